#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "battleship/core/board.h"

namespace battleship {

/// The owner's ships are now these: a legal fleet, or the start of one.
struct ShipsArranged {
  Fleet ships;
};

struct TheirShot {
  GridPosition cell;
};

struct MyShot {
  Shot shot;
};

/// The opponent takes back the answer to an earlier shot, and gives this one.
struct AnswerCorrected {
  Shot shot;
};

/// Takes back the last step that still stands.
struct Undo {};

using SheetEntry = std::variant<ShipsArranged, TheirShot, MyShot, AnswerCorrected, Undo>;

/// One player's side of a game against someone with real paper. The players keep the turns.
class Sheet {
 public:
  static constexpr std::size_t kMaxSteps = 5000;

  explicit Sheet(const Rules& rules) : board_(rules) {}

  /// Throws `IllegalMove`, and changes nothing, if the entry cannot come next. An answer that no
  /// fleet allows is taken, since it is what the opponent said.
  void apply(const SheetEntry& entry);

  [[nodiscard]] const Rules& rules() const { return board_.rules(); }
  [[nodiscard]] const Board& board() const { return board_; }
  /// The entries that have not been undone.
  [[nodiscard]] const std::vector<SheetEntry>& steps() const { return steps_; }
  /// The opponent's shots, with the answers that they got.
  [[nodiscard]] const std::vector<Shot>& theirShots() const { return theirShots_; }

  [[nodiscard]] bool hasWholeFleet() const {
    return static_cast<int>(board_.ownGrid().ships().size()) == rules().fleet.ships();
  }
  [[nodiscard]] bool isWon() const { return board_.opponentGrid().shipsAfloat() == 0; }
  [[nodiscard]] bool isLost() const {
    return hasWholeFleet() && board_.ownGrid().shipsAfloat() == 0;
  }
  [[nodiscard]] bool isOver() const { return isWon() || isLost(); }

 private:
  void take(const ShipsArranged& arranged);
  void take(const TheirShot& theirs);
  void take(const MyShot& mine);
  void take(const AnswerCorrected& corrected);
  void take(const Undo& undo);
  void requireWellFormed(const Shot& shot) const;

  Board board_;
  std::vector<Shot> theirShots_;
  std::vector<SheetEntry> steps_;
};

}  // namespace battleship
