#include "battleship/core/match.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

using Due = Expected::Kind;

bool hasRightLength(const Rules& rules, const Shot& shot) {
  const bool needsLength = shot.isSinking() && rules.announcesLength();
  return needsLength ? rules.fleet[shot.sunkLength] > 0 : shot.sunkLength == 0;
}

bool hasRightName(const Rules& rules, const Shot& shot) {
  if (!rules.namesHits() || !shot.isHit()) return shot.ship == 0;
  const int length = rules.fleet.lengthAt(shot.ship);
  return shot.isSinking() ? length == shot.sunkLength : length != 0;
}

std::string explainNoAnswer(const Rules& rules, const Shot& shot) {
  std::string why = fmt::format("{} is no answer under these rules", kit::quote(toString(shot)));
  if (!hasRightLength(rules, shot)) return why;
  if (!rules.namesHits() || !shot.isHit()) return why + ": it may not name a ship";
  const int length = rules.fleet.lengthAt(shot.ship);
  if (length != 0) return fmt::format("{}: ship {} has length {}", why, shot.ship, length);
  return fmt::format("{}: it must end with ship=N, from 1 to {}", why, rules.fleet.ships());
}

}  // namespace

std::optional<std::string> whyNoAnswer(const Rules& rules, const Shot& shot) {
  if (hasRightLength(rules, shot) && hasRightName(rules, shot)) return std::nullopt;
  return explainNoAnswer(rules, shot);
}

int Match::shotsDue(Side shooter) const {
  const int unshot = rules().cells() - static_cast<int>(grids_[shooter].shots().size());
  return std::min(rules().shotsATurn(shipsAfloat(shooter)), unshot);
}

void Match::apply(const Event& event) {
  std::visit([this](const auto& alternative) { apply(alternative); }, event);
}

void Match::apply(const Start& start) {
  if (expected().kind != Due::Start) throw IllegalMove("the match has begun already");
  shooter_ = start.first;
}

void Match::check(const Call& call) const {
  require(Due::Call, call.by);
  const int due = expected().cells;
  if (static_cast<int>(call.cells.size()) != due) {
    throw IllegalMove(
        fmt::format("this turn takes {}, not {}", kit::pluralised(due, "shot"), call.cells.size()));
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
}

void Match::apply(const Call& call) {
  check(call);
  called_ = call.cells;
}

void Match::apply(const Answer& answer) {
  require(Due::Answer, answer.by);
  const Shot& shot = answer.shot;
  if (shot.position != called_[answered_]) {
    throw IllegalMove(fmt::format("the answer is for {}, but the shot was at {}",
                                  toString(shot.position), toString(called_[answered_])));
  }
  if (!hasRightLength(rules(), shot) || !hasRightName(rules(), shot)) {
    throw IllegalMove(explainNoAnswer(rules(), shot));
  }

  record(shot);
  if (++answered_ < called_.size() && !outcome_) return;

  called_.clear();
  answered_ = 0;
  passTurnAfter(shot);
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
