#include "battleship/record/sheet.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/match.h"
#include "battleship/core/wording.h"

namespace battleship {

void Sheet::apply(const SheetEntry& entry) {
  const bool isStep = !std::holds_alternative<Undo>(entry);
  if (isStep && steps_.size() == kMaxSteps) {
    throw IllegalMove(fmt::format("a sheet holds at most {} steps", kMaxSteps));
  }
  std::visit([this](const auto& alternative) { take(alternative); }, entry);
  if (isStep) steps_.push_back(entry);
}

void Sheet::take(const ShipsArranged& arranged) {
  if (!theirShots_.empty()) throw IllegalMove("your ships cannot move once they have been shot at");
  OwnGrid grid(rules());
  for (const Ship& ship : arranged.ships) {
    if (const auto why = grid.placeShip(ship)) throw IllegalMove(*why);
  }
  board_.ownGrid() = grid;
}

void Sheet::take(const TheirShot& theirs) {
  requireOnBoard(rules(), theirs.cell);
  if (const auto why = whyIllegal(rules(), board_.ownGrid().ships())) {
    throw IllegalMove("place all of your ships first: " + *why);
  }
  if (board_.ownGrid().shotAt().contains(theirs.cell)) {
    throw IllegalMove(fmt::format("{} was shot before", toString(theirs.cell)));
  }
  theirShots_.push_back(board_.ownGrid().takeBlow(theirs.cell));
}

void Sheet::take(const MyShot& mine) {
  requireWellFormed(mine.shot);
  if (board_.opponentGrid().isShot(mine.shot.position)) {
    throw IllegalMove(fmt::format("you have already fired at {0}; 'fix {1}' changes its answer",
                                  toString(mine.shot.position), toString(mine.shot)));
  }
  board_.opponentGrid().shotResult(mine.shot);
}

void Sheet::take(const AnswerCorrected& corrected) {
  const GridPosition cell = corrected.shot.position;
  requireWellFormed(corrected.shot);
  if (!board_.opponentGrid().isShot(cell)) {
    throw IllegalMove(fmt::format("you have not fired at {}", toString(cell)));
  }
  OpponentGrid grid(rules());
  for (const Shot& shot : board_.opponentGrid().shots()) {
    grid.shotResult(shot.position == cell ? corrected.shot : shot);
  }
  board_.opponentGrid() = grid;
}

void Sheet::take(const Undo& /*undo*/) {
  if (steps_.empty()) throw IllegalMove("there is nothing to undo");
  Sheet earlier(rules());
  steps_.pop_back();
  for (const SheetEntry& step : steps_) earlier.apply(step);
  *this = std::move(earlier);
}

void Sheet::requireWellFormed(const Shot& shot) const {
  requireOnBoard(rules(), shot.position);
  // A saved sheet may hold a sinking of up to five cells, whatever its fleet.
  constexpr int kAlwaysTaken = 5;
  if (shot.sunkLength > std::max(kAlwaysTaken, rules().fleet.longest())) {
    throw IllegalMove(fmt::format("no ship has length {}", shot.sunkLength));
  }
  if (shot.ship == 0) return;
  Shot whole = shot;
  if (shot.isSinking() && shot.sunkLength == 0)
    whole.sunkLength = static_cast<std::uint8_t>(rules().fleet.lengthAt(shot.ship));
  if (const auto why = whyNoAnswer(rules(), whole)) throw IllegalMove(*why);
}

}  // namespace battleship
