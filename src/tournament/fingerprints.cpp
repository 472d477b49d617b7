#include "battleship/tournament/fingerprints.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "battleship/play/referee.h"
#include "battleship/tournament/entry_files.h"
#include "kit/process/command_line.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

namespace fs = std::filesystem;

std::string hashOfPlay(const Registry& registry, const PlayerSpec& spec, const Rules& rules) {
  const auto a = makePlayer(registry, spec);
  const auto b = makePlayer(registry, spec);
  std::string moves;
  for (const std::uint64_t seed : {1U, 2U}) {
    const RefereedGame game = refereeGame(rules, {a.get(), b.get()}, {seed, ~seed});
    for (const Side side : kSides) {
      moves += toString(rules, game.fleets[side]);
      for (const GridPosition cell : game.calls[side]) moves += toString(cell);
    }
  }
  return shortHashOf(moves);
}

/// The files that a command's words may name: `--weights=w.bin`, `-cp a.jar:b.jar`, `sh -c 'x.py'`,
/// `java Bot`, `python3 -m bot`, and the code in a folder such as a class path.
std::set<fs::path> filesNamedBy(const std::vector<std::string>& command,
                                const fs::path& directory) {
  static const std::set<fs::path> code{".class", ".jar", ".js", ".mjs", ".py"};
  std::set<fs::path> files;
  const auto add = [&](std::string_view word) {
    for (const char* ending : {"", ".class", ".js", ".py"})
      files.insert(std::string(word) + ending);
    if (word.empty() || word == ".") return;
    for (const fs::path& child : kit::childrenOf(directory / word)) {
      if (code.contains(child.extension())) files.insert(word / child.filename());
    }
  };
  for (const std::string& word : command) std::ranges::for_each(partsOfWord(word), add);
  // One that is missing is reported when the bot is started.
  const auto program = kit::programIfAny(command.front(), directory);
  if (program && !fs::path(command.front()).has_parent_path()) files.insert(*program);
  return files;
}

/// Not the system's interpreters, which differ between machines, nor what may be the bot's own log.
bool isPartOfBot(const fs::path& path) {
  std::error_code ignored;
  const fs::path real = fs::canonical(path, ignored);
  const fs::file_status status = fs::status(real, ignored);
  for (const char* folder : {"/bin/", "/usr/bin/", "/usr/lib/", "/proc/", "/sys/"}) {
    if (real.native().starts_with(folder)) return false;
  }
  const bool isProgram = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
  return fs::is_regular_file(status) && (isProgram || !mayBeLog(path));
}

}  // namespace

std::string shortHashOf(std::string_view text) {
  return kit::toHex(kit::hashOf(text)).substr(0, 16);
}

std::string hashOfFile(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string hash;
  for (std::string block(1 << 16, '\0'); file.read(block.data(), std::ssize(block)).gcount() > 0;) {
    hash = shortHashOf(hash.append(block, 0, static_cast<std::size_t>(file.gcount())));
  }
  return hash;
}

bool mayBeLog(const fs::path& path) {
  static const std::set<fs::path> logs{"", ".csv", ".jsonl", ".log", ".out", ".txt"};
  return logs.contains(path.extension());
}

Directories directoriesOf(const std::vector<PlayerSpec>& players, const Directories& stored) {
  Directories directories;
  for (const PlayerSpec& player : players) {
    if (!player.isOutside()) continue;
    const auto old = stored.find(player.name);
    const bool isThere = old != stored.end() && kit::isFolder(old->second);
    directories[player.name] = isThere ? old->second : fs::current_path().string();
  }
  return directories;
}

kit::TextMap fingerprintOf(const Registry& registry, const PlayerSpec& player, const Rules& rules,
                           const Directories& directories) {
  if (!player.isOutside()) return {{"play", hashOfPlay(registry, player, rules)}};
  kit::TextMap hashes;
  const fs::path directory = directories.at(player.name);
  for (const fs::path& file : filesNamedBy(player.command, directory)) {
    if (isPartOfBot(directory / file))
      hashes[kit::printable(file.string())] = hashOfFile(directory / file);
  }
  return hashes;
}

std::vector<std::string> changesBetween(const kit::TextMap& before, const kit::TextMap& after) {
  std::vector<std::string> changes;
  for (const auto& [part, hash] : before) {
    const auto now = after.find(part);
    if (now == after.end()) {
      changes.push_back(part + " is missing");
    } else if (now->second != hash) {
      changes.push_back(part == "play" ? "it plays differently" : part + " differs");
    }
  }
  return changes;
}

std::string describeChanges(const std::string& name, std::vector<std::string> changes) {
  constexpr std::size_t kMostNamed = 5;
  if (const std::size_t all = changes.size(); all > kMostNamed) {
    changes.resize(kMostNamed);
    changes.push_back(fmt::format("and {} more", all - kMostNamed));
  }
  return kit::printable(fmt::format("{} has changed ({})", name, kit::joined(changes, ", ")), 1000);
}

}  // namespace battleship
