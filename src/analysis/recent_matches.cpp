#include "battleship/analysis/recent_matches.h"

#include <fmt/format.h>

#include "battleship/core/percent.h"
#include "battleship/core/wording.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

std::string resultOf(const Replay& replay) {
  const auto outcome = replay.record().outcome();
  const bool caughtCheat = replay.verification().fairPlay == FairPlay::Violated;
  if (replay.fault() && !caughtCheat) return "damaged";
  if (!outcome) return "unfinished";
  if (!replay.record().header().owner) return replay.name(outcome->winner) + " won";
  return outcome->winner == replay.home() ? "won" : "lost";
}

std::string recordLine(std::string_view whose, const WinRecord& record) {
  return fmt::format("{} record: {}, {} {}, {} accuracy", whose,
                     kit::pluralised(record.wins, "win"), record.losses,
                     record.losses == 1 ? "loss" : "losses", percent(record.accuracy.share()));
}

}  // namespace

void RecentMatches::add(std::string log, const Replay& replay) {
  const std::string_view preset = presetName(replay.rules());
  matches.push_back({std::move(log),
                     replay.started(),
                     {replay.name(Side::A), replay.name(Side::B)},
                     std::string(preset.empty() ? "custom" : preset),
                     resultOf(replay),
                     accuracyOf(replay.moves(), replay.home())});
  const RecentMatch& match = matches.back();
  if (match.result != "won" && match.result != "lost") return;
  WinRecord& record = replay.record().header().players[replay.home()].bot.empty() ? person : bots;
  ++(match.result == "won" ? record.wins : record.losses);
  record.accuracy.shots += match.accuracy.shots;
  record.accuracy.hits += match.accuracy.hits;
}

std::vector<std::string> RecentMatches::describeRecord() const {
  std::vector<std::string> lines{recordLine("Your", person)};
  if (bots.wins + bots.losses > 0) lines.push_back(recordLine("Your bots'", bots));
  return lines;
}

}  // namespace battleship
