#include "battleship/ui/replay/replay.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/ship_names.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/local_time.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

std::string heading(const Replay& replay) {
  const std::string date = localDate(replay.started());
  return fmt::format("{}{}{}\nRules: {}\n\n", replay.title(), date.empty() ? "" : ", ", date,
                     toString(replay.rules()));
}

std::string finalGrid(const Replay& replay, Side owner) {
  const Match& match = replay.record().match();
  const auto fleet = replay.fleet(owner);
  if (!fleet) return gridText(match.gridOf(other(owner)), replay.name(owner) + " (fleet hidden)");
  return gridText(match.boardOf(owner, *fleet).ownGrid(), replay.name(owner) + "'s fleet");
}

std::size_t nameWidth(const Replay& replay) {
  return std::max({replay.name(Side::A).size(), replay.name(Side::B).size(), std::size_t{6}});
}

}  // namespace

std::string localDate(const std::string& started) {
  return localTime(started).value_or(utcDate(started));
}

std::string movesText(const Replay& replay) {
  std::string text = heading(replay);
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    text += fmt::format("{:>4}. {}\n", index + 1, describeMove(replay, index, shipNames()));
  }
  text +=
      fmt::format("\n{}{}\n\n", sideBySide(finalGrid(replay, Side::A), finalGrid(replay, Side::B)),
                  kGridLegend);
  for (const Side side : kSides) {
    const Accuracy accuracy = accuracyOf(replay.moves(), side);
    text +=
        fmt::format("{}: {}, {} ({})\n", replay.name(side), kit::pluralised(accuracy.shots, "shot"),
                    kit::pluralised(accuracy.hits, "hit"), percent(accuracy.share()));
  }
  for (const std::string& note : replay.notes()) text += "Note: " + note + '\n';
  return text + replay.result() + '\n';
}

std::string reviewText(const Replay& replay, const Review& review) {
  const std::size_t width = nameWidth(replay);
  std::string text = heading(replay);
  text += fmt::format("Move  {:<{}}  Shot        Chance  Best on offer\n", "Player", width);
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    const Move& move = replay.moves()[index];
    text += fmt::format("{:>4}  {:<{}}  {:<10}  ", index + 1, replay.name(move.by), width,
                        plainShot(move.shot));
    const auto& rating = review.ratings[index];
    text += !rating ? "not rated: no fleet gives the answers before it\n"
                    : fmt::format("{:>6}  {:<3} {:>4}  {}{}\n", percent(rating->chance),
                                  toString(rating->best), percent(rating->bestChance),
                                  toString(rating->grade), move.isHinted ? ", with a hint" : "");
    if (const std::string ship = struckShip(replay.rules(), move.shot, shipNames());
        !ship.empty()) {
      text.insert(text.size() - 1, " (" + ship + ")");
    }
  }
  text += fmt::format("\n{:<14}  {:>{}}  {:>{}}\n", "", replay.name(Side::A), width,
                      replay.name(Side::B), width);
  for (const auto& [label, values] : summaryRows(replay, review)) {
    text += fmt::format("{:<14}  {:>{}}  {:>{}}\n", label, values.a, width, values.b, width);
  }
  text += "Aim is the share of the best chances on offer that the shots took.\n";
  if (!review.exact) text += "Some chances are estimates, from sampled layouts.\n";

  text += review.worstMisses.empty() ? "\nWorst misses: none had a better choice.\n"
                                     : "\nWorst misses\n";
  for (const std::size_t index : review.worstMisses) {
    text += fmt::format("{:>4}. {}, {}\n", index + 1, describeMove(replay, index, shipNames()),
                        describeRating(review.ratings[index].value()));
  }
  text += "\nLuck\n";
  for (const std::string& line : describeLuck(replay, review)) text += "  " + line + '\n';
  return text + '\n' + replay.result() + '\n';
}

}  // namespace battleship::ui
