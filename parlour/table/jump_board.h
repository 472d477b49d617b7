#pragma once

#include <algorithm>
#include <utility>

#include "kit/errors.h"
#include "parlour/table/board.h"

namespace parlour {

/// A game in which a piece goes from square to square, and a turn may be a chain of jumps.
class JumpBoard : public Board {
 public:
  void cancel() override { picked = trace.empty() ? std::nullopt : std::optional(trace.back()); }

 protected:
  using Board::Board;

  [[nodiscard]] virtual MoveList moves() const = 0;
  /// Throws unless the player to move may pick it up. False if it is no piece of theirs.
  [[nodiscard]] virtual bool mayPick(Square square) const = 0;
  /// `kPass` ends the turn.
  virtual void make(Move move) = 0;

  void takeSquare(Square square) override {
    const bool isDestination = std::exchange(hasSaidTo_, false) && picked;
    if (!isDestination && mayPick(square)) {
      picked = square;
    } else if (!picked) {
      throw kit::InputError("there is no piece of yours on " + told(square));
    } else if (!isTarget(square)) {
      throw kit::InputError(told(routeOf({*picked, square})) + " is not a valid move");
    } else {
      play(moveBetween(indexOf(*picked), indexOf(square)), routeOf({*picked, square}));
    }
  }

  void takeWord(const std::string& word) override {
    const bool goesOn = word == "continue" || word == "yes";
    hasSaidTo_ = word == "to" && picked;
    if (hasSaidTo_) return;
    if (!goesOn && word != "end" && word != "no") return Board::takeWord(word);
    if (trace.empty()) throw kit::InputError("no chain of jumps has begun");
    if (!goesOn && !mayEndTurn()) throw kit::InputError("a chain of jumps must be finished");
    isGoingOn = goesOn;
    goesOn ? cancel() : play(kPass, "end");
  }

  [[nodiscard]] bool isTarget(Square square) const {
    const MoveList list = moves();
    return picked &&
           std::count(list.begin(), list.end(), moveBetween(indexOf(*picked), indexOf(square))) > 0;
  }
  /// Whether the player has yet to say if the chain goes on.
  [[nodiscard]] bool isUndecided() const {
    return mayEndTurn() && !isGoingOn && picked == trace.back();
  }
  [[nodiscard]] Prompt destinationPrompt() const {
    return {"where does the piece on " + told(*picked) + " go?",
            usesNotation ? "Type its number" : "Type a square as x,y"};
  }
  [[nodiscard]] Look::Mark markOf(Square square, Look::Mark otherwise) const {
    if (square == picked) return Look::Chosen;
    return isTarget(square) ? Look::Target : square == latest_ ? Look::Latest : otherwise;
  }

  /// The squares of the chain so far; empty between turns.
  std::vector<Square> trace;
  bool isGoingOn = false;

 private:
  void play(Move move, std::string words) {
    note(std::move(words));
    make(move);
    if (move != kPass) latest_ = squareAt(targetOf(move));
    isGoingOn = false;
    cancel();
  }

  std::optional<Square> latest_;
  bool hasSaidTo_ = false;
};

}  // namespace parlour
