#include <fmt/format.h>

#include "kit/text/text.h"
#include "parlour/bots/puzzles.h"
#include "parlour/table/jump_board.h"

namespace parlour {
namespace {

class AlmondsBoard final : public JumpBoard {
 public:
  explicit AlmondsBoard(const Setup& setup) : JumpBoard(setup, Almonds::kSide, Almonds::kSide) {}
  std::unique_ptr<Board> clone() const override { return std::make_unique<AlmondsBoard>(*this); }

  std::string rules() const override {
    return "Leave one almond, on the centre square, in as few turns as you can.\n"
           "An almond jumps over a neighbour, straight or diagonally, to the empty square beyond. "
           "The almond that it jumps over is taken away. A turn is any number of jumps by one "
           "almond.\n"
           "Type the almond's square, then where it lands, then continue or end. A whole chain "
           "also fits on one line: 2,2 to 2,0 to 4,2.";
  }

  std::string advice(Level, kit::Random&) const override {
    const auto turns =
        solveAlmonds(position_, trace.empty() ? std::nullopt : std::optional(trace.back()));
    if (!turns) throw kit::InputError("there is no solution from here: undo a jump");
    return routeOf(turns->front());
  }

  std::string result() const override { return position_.isSolved() ? solvedIn(turns()) : ""; }
  bool mayEndTurn() const override { return !trace.empty(); }

  Prompt prompt() const override {
    if (isUndecided())
      return {"jump on with this almond, or end the turn?", "Type continue or end"};
    return picked ? destinationPrompt() : Prompt{"which almond jumps?", "Type its square as x,y"};
  }

  Look lookOf(Square square) const override {
    const Look::Mark mark = markOf(square, square == Square{2, 2} ? Look::Shaded : Look::Plain);
    return holds(square) ? Look{"A", 0, mark} : Look{"", -1, mark};
  }

  Standing standingOf(int) const override { return {"A", kit::pluralised(turns(), "turn")}; }

  std::string remark() const override {
    if (position_.isSolved() || !moves().empty()) return routeOf(trace);
    return std::string(kit::trim(routeOf(trace) + "\nNo jump is left: undo, or quit."));
  }

  void read(ClassicReader& file) override {
    position_.almonds = file.squares(Almonds::kSide, "A")[0];
    if (const int count = countOf(position_.almonds); count < 1 || count > Almonds::kMost) {
      throw kit::InputError(fmt::format("it has {} almonds", count));
    }
    finishedTurns_ = file.number(0, ClassicReader::kMostTurns);
    trace = file.trace(Almonds::kSide);
    cancel();
    if (picked && !holds(*picked)) throw kit::InputError("its trace ends on an empty square");
  }

  std::string written() const override {
    return fmt::format("{}{}\n{}", writtenSquares(), finishedTurns_, writtenTrace(trace));
  }

 private:
  bool holds(Square square) const { return (position_.almonds & bitAt(square)) != 0; }
  int turns() const { return finishedTurns_ + (trace.empty() ? 0 : 1); }
  MoveList moves() const override { return position_.moves(); }

  bool mayPick(Square square) const override {
    return holds(square) && (!isGoingOn || square == picked);
  }

  void make(Move move) override {
    if (move == kPass || (!trace.empty() && indexOf(trace.back()) != originOf(move))) {
      ++finishedTurns_;
      trace.clear();
    }
    if (move == kPass) return;
    if (trace.empty()) trace = {squareAt(originOf(move))};
    trace.push_back(squareAt(targetOf(move)));
    position_ = position_.after(move);
  }

  Almonds position_;
  int finishedTurns_ = 0;
};

}  // namespace

std::unique_ptr<Board> almondsBoard(const Setup& setup) {
  return std::make_unique<AlmondsBoard>(setup);
}

}  // namespace parlour
