#include "battleship/tournament/entry_files.h"

#include <algorithm>

#include "kit/process/command_line.h"
#include "kit/process/interpreter.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

namespace fs = std::filesystem;

struct Mention {
  /// As the command has it, made absolute.
  fs::path path;
  std::size_t word;
};

bool isInterpreterAt(const fs::path& path) {
  const fs::path program = kit::resolvePath(path, kit::LastLink::Keep).real;
  const fs::path folder = program.parent_path();
  return folder == "/usr/bin" || folder == "/bin" || folder == "/usr/local/bin" ||
         kit::isInstalledInterpreter(program);
}

/// What `part` stands for in `folder`: a path, the jars of `lib/*`, a module, or a class with its
/// inner classes.
std::vector<fs::path> pathsMeantBy(std::string part, const fs::path& folder) {
  if (part.ends_with("/*")) part.pop_back();
  if (part.empty()) return {};
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(folder / part, ignored))) return {folder / part};
  std::ranges::replace(part, '.', '/');
  if (part.starts_with('/')) return {};
  const fs::path module = folder / part;
  const std::string name = module.filename();
  std::vector<fs::path> paths = kit::childrenOf(module.parent_path());
  std::erase_if(paths, [&](const fs::path& path) {
    const std::string file = path.filename();
    return file != name && file != name + ".py" && file != name + ".js" &&
           file != name + ".class" && !file.starts_with(name + '$');
  });
  std::ranges::sort(paths);
  return paths;
}

std::vector<Mention> mentionsIn(const std::vector<std::string>& command,
                                const fs::path& directory) {
  std::vector<Mention> mentions;
  std::vector<fs::path> folders{directory};
  for (std::size_t word = 0; word < command.size(); ++word) {
    // Such a program is found in `PATH`.
    if (word == 0 && command[0].find('/') == std::string::npos) continue;
    std::vector<std::string> parts = partsOfWord(command[word]);
    if (kit::pathExists(directory / command[word])) parts.resize(1);
    for (const std::string& part : parts) {
      std::vector<fs::path> paths;
      for (std::size_t index = 0; index < folders.size() && paths.empty(); ++index) {
        paths = pathsMeantBy(part, folders[index]);
      }
      for (const fs::path& path : paths) {
        if (isInterpreterAt(path)) continue;
        mentions.push_back({path, word});
        if (kit::isFolder(path)) folders.push_back(path);
      }
    }
  }
  return mentions;
}

bool liesBelow(const fs::path& path, const fs::path& directory) {
  return kit::isWithin(path.lexically_normal(), directory) ||
         kit::isWithin(kit::resolvePath(path, kit::LastLink::Keep).real, directory);
}

}  // namespace

std::vector<std::string> partsOfWord(const std::string& word) {
  std::string spaced = word;
  std::ranges::replace_if(
      spaced, [](char c) { return c == '=' || c == ':' || c == ';'; }, ' ');
  std::vector<std::string> parts{word};
  for (const auto part : kit::splitWords(spaced)) {
    if (part != word) parts.emplace_back(part);
  }
  return parts;
}

EntryFiles entryFilesOf(const std::vector<std::string>& command, const fs::path& directory) {
  EntryFiles entry{kit::resolvePath(directory).real};
  const std::vector<Mention> mentions = mentionsIn(command, entry.directory);
  if (mentions.empty()) {
    if (command.front().find('/') != std::string::npos) {
      entry.first = kit::resolvePath(entry.directory / command.front(), kit::LastLink::Keep);
    } else if (const auto found = kit::programIfAny(command.front(), entry.directory);
               found && !isInterpreterAt(*found)) {
      // The program is then the bot itself, even where a rival lies beside it.
      entry.first = kit::resolvePath(*found, kit::LastLink::Keep);
      entry.namedElsewhere = {entry.first};
    }
    return entry;
  }
  const auto isBelow = [&](const Mention& mention) {
    return liesBelow(mention.path, entry.directory);
  };
  const auto own = std::ranges::find_if(mentions, isBelow);
  const Mention& first = own != mentions.end() ? *own : mentions.front();
  // A link to a folder is followed only if the bot's code is in there, as in `java -cp LINK Bot`.
  // It then gives the entrant nothing but a folder that they could write to.
  const bool holdsCode =
      kit::isFolder(first.path) && std::ranges::all_of(mentions, [&](const Mention& mention) {
        return kit::isWithin(mention.path, first.path);
      });
  entry.first =
      kit::resolvePath(first.path, holdsCode ? kit::LastLink::Follow : kit::LastLink::Keep);
  if (own != mentions.end()) {
    std::error_code ignored;
    const bool isFolder = fs::is_directory(fs::symlink_status(entry.first.real, ignored));
    entry.folder = isFolder ? entry.first.real : entry.first.real.parent_path();
  }
  for (const Mention& mention : mentions) {
    kit::ResolvedPath path = kit::resolvePath(mention.path, kit::LastLink::Keep);
    if (isBelow(mention)) {
      if (std::ranges::includes(entry.first.links, path.links))
        entry.named.push_back(std::move(path));
    } else if (own == mentions.end() || mention.word <= own->word) {
      entry.namedElsewhere.push_back(std::move(path));
    }
  }
  return entry;
}

}  // namespace battleship
