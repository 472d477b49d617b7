#include "battleship/core/match.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship {
namespace {

using Due = Expected::Kind;

void requireOnBoard(const Rules& rules, GridPosition cell) {
  if (rules.contains(cell)) return;
  throw IllegalMove(fmt::format("{} is off the board ({})", toString(cell), boardRange(rules)));
}

void requireWellFormed(const Rules& rules, const Shot& shot) {
  const bool needsLength = shot.isSinking() && rules.announcesLength;
  if (needsLength ? rules.fleet[shot.sunkLength] > 0 : shot.sunkLength == 0) return;
  throw IllegalMove(fmt::format("{} is no answer under these rules", quote(toString(shot))));
}

}  // namespace

Expected Match::expected() const {
  if (outcome_) return {Due::Nothing};
  if (!shooter_) return {Due::Start};
  if (!called_.empty()) {
    return {Due::Answer, other(*shooter_), static_cast<int>(unanswered().size())};
  }
  if (rules().turns != Turns::Salvo) return {Due::Call, *shooter_, 1};
  const int unshot = rules().cells() - static_cast<int>(grids_[*shooter_].shots().size());
  return {Due::Call, *shooter_, std::min(shipsAfloat(*shooter_), unshot)};
}

void Match::apply(const Event& event) {
  std::visit([this](const auto& alternative) { apply(alternative); }, event);
}

void Match::apply(const Start& start) {
  if (expected().kind != Due::Start) throw IllegalMove("the match has begun already");
  shooter_ = start.first;
}

void Match::apply(const Call& call) {
  require(Due::Call, call.by);
  const int due = expected().cells;
  if (static_cast<int>(call.cells.size()) != due) {
    throw IllegalMove(
        fmt::format("this turn takes {}, not {}", counted(due, "shot"), call.cells.size()));
  }
  for (const GridPosition& cell : call.cells) {
    requireOnBoard(rules(), cell);
    if (grids_[call.by].isShot(cell)) {
      throw IllegalMove(fmt::format("{} was shot before", toString(cell)));
    }
    if (std::find(call.cells.begin(), &cell, cell) != &cell) {
      throw IllegalMove(fmt::format("{} is in the salvo twice", toString(cell)));
    }
  }
  called_ = call.cells;
}

void Match::apply(const Answer& answer) {
  require(Due::Answer, answer.by);
  const Shot& shot = answer.shot;
  if (shot.position != called_[answered_]) {
    throw IllegalMove(fmt::format("the answer is for {}, but the shot was at {}",
                                  toString(shot.position), toString(called_[answered_])));
  }
  requireWellFormed(rules(), shot);

  OpponentGrid& grid = grids_[*shooter_];
  grid.shotResult(shot);
  if (shot.isSinking() && grid.shipsAfloat() == 0) outcome_ = {*shooter_, Ending::Sunk};
  if (++answered_ < called_.size() && !outcome_) return;

  called_.clear();
  answered_ = 0;
  if (rules().turns != Turns::Again || !shot.isHit()) shooter_ = answer.by;
}

void Match::apply(const Repeat& repeat) {
  require(Due::Call, repeat.by);
  requireOnBoard(rules(), repeat.cell);
  if (!grids_[repeat.by].isShot(repeat.cell)) {
    throw IllegalMove(fmt::format("{} was not shot before", toString(repeat.cell)));
  }
  ++repeats_[repeat.by];
  shooter_ = other(repeat.by);
}

void Match::apply(const Forfeit& forfeit) {
  if (outcome_) throw IllegalMove("the match is over");
  if (forfeit.reason == Ending::Sunk) throw IllegalMove("a sunken fleet is no forfeit");
  outcome_ = {other(forfeit.by), forfeit.reason};
  called_.clear();
  answered_ = 0;
}

Board Match::boardOf(Side side, const Fleet& fleet) const {
  OwnGrid own(rules(), fleet);
  for (const Shot& shot : grids_[other(side)].shots()) own.takeBlow(shot.position);
  return {own, grids_[side]};
}

void Match::require(Due kind, Side side) const {
  const Expected due = expected();
  if (due.is(kind, side)) return;
  if (due.kind == Due::Nothing) throw IllegalMove("the match is over");
  if (due.kind == Due::Start) throw IllegalMove("the match has not begun");
  throw IllegalMove(kind == Due::Call ? "a shot out of turn" : "an answer out of turn");
}

}  // namespace battleship
