#pragma once

#include <cassert>
#include <optional>
#include <span>
#include <string>

#include "battleship/core/board.h"
#include "battleship/core/event.h"
#include "battleship/core/opponent_grid.h"
#include "battleship/core/side.h"

namespace battleship {

struct Outcome {
  Side winner;
  Ending reason;

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// What a match waits for.
struct Expected {
  enum class Kind : std::uint8_t { Start, Call, Answer, Nothing };

  Kind kind;
  /// Who must call or answer.
  Side from = Side::A;
  /// How many cells to call, or how many are left to answer.
  int cells = 0;

  [[nodiscard]] bool is(Kind wanted, Side side) const { return kind == wanted && from == side; }
};

/// Why the rules have no such answer, whatever the fleet; nothing if they do.
[[nodiscard]] std::optional<std::string> whyNoAnswer(const Rules& rules, const Shot& shot);

/// The public facts of a match: it knows the rules and the answers, and neither fleet. Network
/// play, hot seat, replay, resume and tournaments all fold the same events into it.
class Match {
 public:
  explicit Match(const Rules& rules = {}) : grids_{OpponentGrid(rules), OpponentGrid(rules)} {}

  [[nodiscard]] Expected expected() const {
    using Due = Expected::Kind;
    if (outcome_) return {Due::Nothing};
    if (!shooter_) return {Due::Start};
    if (!called_.empty())
      return {Due::Answer, other(*shooter_), static_cast<int>(unanswered().size())};
    return {Due::Call, *shooter_, rules().turns == Turns::Salvo ? shotsDue(*shooter_) : 1};
  }

  /// Each throws `IllegalMove`, and changes nothing, if the rules do not allow the event now.
  void apply(const Event& event);
  void apply(const Start& start);
  void apply(const Call& call);
  void apply(const Answer& answer);
  void apply(const Repeat& repeat);
  void apply(const Forfeit& forfeit);
  /// Throws what `apply` would.
  void check(const Call& call) const;
  /// Where one cell is due, its `Call` and the `Answer` of `target` in one step, for a referee's
  /// inner loop. A cell that is refused leaves `target` as it was too.
  Shot fire(GridPosition cell, OwnGrid& target) {
    assert(expected().kind == Expected::Kind::Call && expected().cells == 1);
    const Shot shot = rules().contains(cell) ? target.takeBlow(cell) : Shot{cell};
    record(shot);
    passTurnAfter(shot);
    return shot;
  }

  [[nodiscard]] const Rules& rules() const { return grids_.a.rules(); }
  /// What `shooter` has learnt about the other fleet.
  [[nodiscard]] const OpponentGrid& gridOf(Side shooter) const { return grids_[shooter]; }
  /// The called cells that still wait for their answers, in order.
  [[nodiscard]] std::span<const GridPosition> unanswered() const {
    return std::span<const GridPosition>(called_).subspan(answered_);
  }
  /// Answered shots, repeats included.
  [[nodiscard]] int shotsBy(Side shooter) const {
    return static_cast<int>(grids_[shooter].shots().size()) + repeats_[shooter];
  }
  [[nodiscard]] int moves() const { return shotsBy(Side::A) + shotsBy(Side::B); }
  [[nodiscard]] int shipsAfloat(Side owner) const { return grids_[other(owner)].shipsAfloat(); }
  /// How many cells `shooter` would have to call if it were their turn now.
  [[nodiscard]] int shotsDue(Side shooter) const;
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }

  /// The sheet of `side`, who has `fleet`.
  [[nodiscard]] Board boardOf(Side side, const Fleet& fleet) const;

 private:
  void require(Expected::Kind kind, Side side) const;

  void record(const Shot& shot) {
    OpponentGrid& grid = grids_[*shooter_];
    grid.shotResult(shot);
    if (grid.shipsAfloat() == 0) outcome_ = {*shooter_, Ending::Sunk};
  }
  void passTurnAfter(const Shot& shot) {
    if (rules().turns != Turns::Again || !shot.isHit()) shooter_ = other(*shooter_);
  }

  PerSide<OpponentGrid> grids_;
  PerSide<int> repeats_;
  std::optional<Side> shooter_;
  Salvo called_;
  std::size_t answered_ = 0;
  std::optional<Outcome> outcome_;
};

}  // namespace battleship
