#include "battleship/ui/replay/replay.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/percent.h"
#include "battleship/files/data_directory.h"
#include "battleship/files/sheet_log.h"
#include "battleship/record/log_json.h"
#include "kit/files/files.h"
#include "kit/files/journal_file.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr std::size_t kReadMatches = 1000;
constexpr std::size_t kListedMatches = 20;

std::string describeMatch(const RecentMatch& match) {
  const std::size_t verb = match.result.rfind(" won");
  const std::string result = verb == std::string::npos
                                 ? match.result
                                 : kit::printable(match.result.substr(0, verb), 10) + " won";
  return fmt::format("{:<45}  {:<7}  {:<10}  {:>3}/{:<3} {:>4}", shortTitle(match, 27), match.rules,
                     result, match.accuracy.hits, match.accuracy.shots,
                     percent(match.accuracy.share()));
}

}  // namespace

Replay readReplay(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw InputError(kit::escaped(path) + " is a folder, and holds no tournament");
  }
  const kit::Journal journal = kit::readJournal(path);
  if (journal.format == kSheetFormat) {
    throw InputError(kit::escaped(path) +
                     " is a paper sheet, not a match: 'battleship resume' opens it");
  }
  return readAt(kit::escaped(path), [&] { return Replay(parseMatchLog(journal)); });
}

RecentMatches readRecentMatches() {
  RecentMatches recent;
  for (const std::filesystem::path& path : recentJournals()) {
    if (recent.matches.size() == kReadMatches) break;
    try {
      recent.add(path, readReplay(path));
    } catch (const InputError&) {
      continue;  // A paper sheet, or someone else's file.
    }
  }
  return recent;
}

std::string shortTitle(const RecentMatch& match, std::size_t width) {
  constexpr std::string_view kJoint = " v ";
  const std::size_t room = width - kJoint.size();
  const std::string first =
      kit::printable(match.names.a, room - std::min(match.names.b.size(), room / 2));
  return fmt::format("{:<16}  {}", kit::printable(localDate(match.started).substr(0, 16)),
                     kit::printable(fmt::format("{}{}{}", first, kJoint, match.names.b), width));
}

std::string recentText(const RecentMatches& recent) {
  if (recent.matches.empty()) {
    return fmt::format("No matches yet in {}. Try 'battleship play' or 'battleship demo'.\n",
                       kit::escaped(dataDirectory()));
  }
  std::string text = fmt::format("{:<16}  {:<27}  {:<7}  {:<10}  {}\n", "Started", "Players",
                                 "Rules", "Result", "Hits/shots");
  for (std::size_t index = 0; index < std::min(recent.matches.size(), kListedMatches); ++index) {
    const RecentMatch& match = recent.matches[index];
    text += fmt::format("{}\n    {}\n", describeMatch(match), kit::escaped(match.log));
  }
  if (recent.matches.size() > kListedMatches) {
    text += fmt::format("... and {} more\n", recent.matches.size() - kListedMatches);
  }
  text += '\n';
  for (const std::string& line : recent.describeRecord()) text += line + '\n';
  return text;
}

}  // namespace battleship::ui
