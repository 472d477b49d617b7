#include "battleship/ui/sheet/possible_answers.h"

#include <algorithm>

#include "battleship/core/audit.h"

namespace battleship::ui {
namespace {

std::vector<Shot> answersOfRules(const Rules& rules, GridPosition cell) {
  std::vector<Shot> answers{{cell}};
  const auto add = [&](Shot::Impact impact, int length, int place) {
    answers.push_back(
        {cell, impact, static_cast<std::uint8_t>(length), static_cast<std::uint8_t>(place)});
  };
  if (rules.namesHits()) {
    for (int place = 1; place <= rules.fleet.ships(); ++place) add(Shot::Impact::HIT, 0, place);
    for (int place = 1; place <= rules.fleet.ships(); ++place) {
      add(Shot::Impact::SUNKEN, rules.fleet.lengthAt(place), place);
    }
    return answers;
  }
  add(Shot::Impact::HIT, 0, 0);
  if (!rules.announcesLength()) add(Shot::Impact::SUNKEN, 0, 0);
  for (int length = 1; length <= kMaxShipLength && rules.announcesLength(); ++length) {
    if (rules.fleet[length] > 0) add(Shot::Impact::SUNKEN, length, 0);
  }
  return answers;
}

}  // namespace

PossibleAnswers possibleAnswers(const OpponentGrid& grid, GridPosition cell, ShipNames names) {
  std::vector<Shot> shots(grid.shots().begin(), grid.shots().end());
  if (!grid.isShot(cell)) shots.push_back({cell});
  Shot& tried = *std::ranges::find(shots, cell, &Shot::position);
  PossibleAnswers possible;
  for (const Shot& answer : answersOfRules(grid.rules(), cell)) {
    tried = answer;
    if (verdictOn(grid.rules(), shots) != Verdict::Impossible) {
      possible.answers.push_back(answer);
    } else if (!possible.hasMoreUnderOtherNames) {
      possible.hasMoreUnderOtherNames = fitsUnderOtherNames(grid.rules(), shots, names);
    }
  }
  return possible;
}

}  // namespace battleship::ui
