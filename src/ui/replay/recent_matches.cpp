#include "battleship/ui/replay/recent_matches.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "battleship/files/data_directory.h"
#include "battleship/ui/replay/replay_text.h"
#include "kit/files/files.h"
#include "kit/files/journal_file.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr std::size_t kListedMatches = 20;

std::string resultOf(const Replay& replay) {
  const auto outcome = replay.record().outcome();
  const bool caughtCheat = replay.verification().fairPlay == FairPlay::Violated;
  if (replay.fault() && !caughtCheat) return "damaged";
  if (!outcome) return "unfinished";
  if (!replay.record().header().owner) return replay.name(outcome->winner) + " won";
  return outcome->winner == replay.home() ? "won" : "lost";
}

std::string presetOf(const Rules& rules) {
  const std::string_view name = presetName(rules);
  return std::string(name.empty() ? "custom" : name);
}

void add(RecentMatches& recent, const std::filesystem::path& path, const Replay& replay) {
  const RecentMatch match{path,
                          replay.date(),
                          replay.localDate(),
                          {replay.name(Side::A), replay.name(Side::B)},
                          presetOf(replay.rules()),
                          resultOf(replay),
                          accuracyOf(replay.moves(), replay.home())};
  recent.matches.push_back(match);
  if (match.result != "won" && match.result != "lost") return;
  const bool isBot = !replay.record().header().players[replay.home()].bot.empty();
  WinRecord& record = isBot ? recent.bots : recent.person;
  ++(match.result == "won" ? record.wins : record.losses);
  record.accuracy.shots += match.accuracy.shots;
  record.accuracy.hits += match.accuracy.hits;
}

std::string recordLine(std::string_view whose, const WinRecord& record) {
  return fmt::format("{} record: {}, {} {}, {} accuracy", whose,
                     kit::pluralised(record.wins, "win"), record.losses,
                     record.losses == 1 ? "loss" : "losses", percent(record.accuracy.share()));
}

std::string describeMatch(const RecentMatch& match) {
  const std::size_t verb = match.result.rfind(" won");
  const std::string result = verb == std::string::npos
                                 ? match.result
                                 : kit::printable(match.result.substr(0, verb), 10) + " won";
  return fmt::format("{:<16}  {:<27}  {:<7}  {:<10}  {}",
                     kit::printable(match.localDate.substr(0, 16)), shortTitle(match, 27),
                     match.rules, result, formatAccuracy(match.accuracy));
}

}  // namespace

RecentMatches readRecentMatches() {
  RecentMatches recent;
  for (const std::filesystem::path& path : recentJournals()) {
    if (recent.matches.size() == RecentMatches::kMaxLogs) break;
    try {
      add(recent, path, Replay::open(path));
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
  return kit::printable(fmt::format("{}{}{}", first, kJoint, match.names.b), width);
}

std::vector<std::string> describeRecord(const RecentMatches& recent) {
  std::vector<std::string> lines{recordLine("Your", recent.person)};
  if (recent.bots.wins + recent.bots.losses > 0)
    lines.push_back(recordLine("Your bots'", recent.bots));
  return lines;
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
    text += fmt::format("{}\n    {}\n", describeMatch(match), kit::escaped(match.path));
  }
  if (recent.matches.size() > kListedMatches) {
    text += fmt::format("... and {} more\n", recent.matches.size() - kListedMatches);
  }
  text += '\n';
  for (const std::string& line : describeRecord(recent)) text += line + '\n';
  return text;
}

}  // namespace battleship::ui
