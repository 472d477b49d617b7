#include "battleship/ui/replay/recent_matches.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/record/journal.h"
#include "battleship/ui/replay/replay_text.h"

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

void add(RecentMatches& recent, const std::filesystem::path& path, const Replay& replay) {
  const std::string rules = toString(replay.rules());
  const RecentMatch match{path,
                          replay.date(),
                          {replay.name(Side::A), replay.name(Side::B)},
                          rules.find(',') == std::string::npos ? rules : "custom",
                          resultOf(replay),
                          accuracyOf(replay.moves(), replay.home())};
  recent.matches.push_back(match);
  if (match.result != "won" && match.result != "lost") return;
  const bool isBot = !replay.record().header().players[replay.home()].bot.empty();
  Tally& tally = isBot ? recent.bots : recent.person;
  ++(match.result == "won" ? tally.wins : tally.losses);
  tally.accuracy.shots += match.accuracy.shots;
  tally.accuracy.hits += match.accuracy.hits;
}

std::string tell(std::string_view whose, const Tally& tally) {
  return fmt::format("{} record: {}, {} {}, {} accuracy", whose, counted(tally.wins, "win"),
                     tally.losses, tally.losses == 1 ? "loss" : "losses",
                     percent(tally.accuracy.share()));
}

std::string tellMatch(const RecentMatch& match) {
  return fmt::format("{:<16}  {:<27}  {:<7}  {:<10}  {}", printable(match.date, 16),
                     shortTitle(match, 27), match.rules, printable(match.result, 18),
                     tellAccuracy(match.accuracy));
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
      printable(match.names.a, room - std::min(match.names.b.size(), room / 2));
  return printable(fmt::format("{}{}{}", first, kJoint, match.names.b), width);
}

std::vector<std::string> tellRecord(const RecentMatches& recent) {
  std::vector<std::string> lines{tell("Your", recent.person)};
  if (recent.bots.wins + recent.bots.losses > 0) lines.push_back(tell("Your bots'", recent.bots));
  return lines;
}

std::string recentText(const RecentMatches& recent) {
  if (recent.matches.empty()) {
    return fmt::format("No matches yet in {}. Try 'battleship play' or 'battleship demo'.\n",
                       shown(dataDirectory()));
  }
  std::string text = fmt::format("{:<16}  {:<27}  {:<7}  {:<10}  {}\n", "Started (UTC)", "Players",
                                 "Rules", "Result", "Hits/shots");
  for (std::size_t index = 0; index < std::min(recent.matches.size(), kListedMatches); ++index) {
    const RecentMatch& match = recent.matches[index];
    text += fmt::format("{}\n    {}\n", tellMatch(match), shown(match.path));
  }
  if (recent.matches.size() > kListedMatches) {
    text += fmt::format("... and {} more\n", recent.matches.size() - kListedMatches);
  }
  text += '\n';
  for (const std::string& line : tellRecord(recent)) text += line + '\n';
  return text;
}

}  // namespace battleship::ui
