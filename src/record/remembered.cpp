#include "battleship/record/remembered.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <tuple>

#include "battleship/core/errors.h"
#include "battleship/record/log_json.h"
#include "battleship/record/match_journal.h"
#include "battleship/record/match_log.h"
#include "kit/files/journal.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::string_view kForgottenFile = "forgotten.json";
constexpr std::string_view kForgottenFormat = "battleship-forgotten";

struct PersonsLog {
  std::filesystem::path path;
  LogHeader header;
  Side side;
  std::filesystem::file_time_type written;
};

std::string personKey(std::string_view name) {
  return kit::toLower(kit::printable(kit::trim(name)));
}

/// Latest first. It reads only first lines, since a folder may hold thousands of logs.
std::vector<PersonsLog> logsOfPerson(std::string_view name, const std::filesystem::path& folder) {
  std::vector<PersonsLog> logs;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(folder, ignored)) {
    if (file.path().extension() != ".jsonl" || !file.is_regular_file(ignored)) continue;
    std::array<char, 4096> start{};
    std::ifstream(file.path()).getline(start.data(), start.size());
    try {
      const kit::Journal journal = kit::parseJournal(start.data());
      if (journal.format != kMatchLogFormat) continue;
      const LogHeader header = parseHeader(journal.lines.front().text);
      for (const Side side : kSides) {
        const PlayerInfo& player = header.players[side];
        if (!player.bot.empty() || personKey(player.name) != personKey(name)) continue;
        logs.push_back({file.path(), header, side, file.last_write_time(ignored)});
      }
    } catch (const InputError&) {
      // `stats` and the history name a damaged log.
    }
  }
  std::sort(logs.begin(), logs.end(), [](const PersonsLog& left, const PersonsLog& right) {
    return std::tie(left.header.started, left.written, left.path) >
           std::tie(right.header.started, right.written, right.path);
  });
  return logs;
}

/// `people` has for each name `times` and `logs`.
kit::Json readForgotten(const std::filesystem::path& folder) {
  const auto path = folder / kForgottenFile;
  if (!std::filesystem::exists(path))
    return {{"format", kForgottenFormat}, {"version", 1}, {"people", kit::Json::object()}};
  try {
    kit::Json file = kit::parseJson(kit::readFile(path, kit::kMaxJournalBytes));
    const auto isPerson = [](const kit::Json& person) {
      return person.is_object() && person.value("times", kit::Json()).is_number_unsigned() &&
             person.value("logs", kit::Json()).is_array();
    };
    if (file.is_object() && file["format"] == kForgottenFormat && file["version"] == 1 &&
        file["people"].is_object() &&
        std::all_of(file["people"].begin(), file["people"].end(), isPerson)) {
      return file;
    }
    throw InputError("it is not a list of forgotten matches that this release knows");
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("nobody is remembered or forgotten until {} is mended or deleted: {}",
                    kit::escaped(path.filename()), error.what()));
  }
}

}  // namespace

std::vector<RememberedMatch> rememberedMatches(std::string_view name, const Rules& rules,
                                               const std::filesystem::path& folder,
                                               std::size_t most) {
  const kit::Json forgotten = readForgotten(folder)["people"][personKey(name)]["logs"];
  std::vector<RememberedMatch> matches;
  for (PersonsLog& found : logsOfPerson(name, folder)) {
    found.header.rules.turns = rules.turns;
    const kit::Json file = kit::printable(found.path.filename().string());
    if (found.header.rules != rules ||
        std::find(forgotten.begin(), forgotten.end(), file) != forgotten.end())
      continue;
    try {
      MatchLog log = readMatchLog(found.path);
      if (!log.fault && log.record.end()) matches.push_back({std::move(log.record), found.side});
    } catch (const InputError&) {
      continue;
    }
    if (matches.size() == most) break;
  }
  std::reverse(matches.begin(), matches.end());
  return matches;
}

bool forgetMatches(std::string_view name, const std::filesystem::path& folder) {
  // A server's threads may be asked for two people at once.
  static std::mutex writing;
  const std::lock_guard lock(writing);
  kit::Json file = readForgotten(folder);
  kit::Json logs = kit::Json::array();
  for (const PersonsLog& log : logsOfPerson(name, folder))
    logs.push_back(kit::printable(log.path.filename().string()));
  const int times = timesForgotten(name, folder);
  // A name that never played leaves no trace, so that strangers cannot grow the file.
  if (logs.empty() && times == 0) return false;
  file["people"][personKey(name)] = {{"times", times + 1}, {"logs", logs}};
  kit::replaceFile(folder / kForgottenFile, file.dump(1) + '\n');
  return true;
}

int timesForgotten(std::string_view name, const std::filesystem::path& folder) {
  return readForgotten(folder)["people"]
      .value(personKey(name), kit::Json::object())
      .value("times", 0);
}

}  // namespace battleship
