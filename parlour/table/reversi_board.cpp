#include <fmt/format.h>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/table/board.h"

namespace parlour {
namespace {

class ReversiBoard final : public Board {
 public:
  explicit ReversiBoard(const Setup& setup) : Board(setup, 8, 8) {}
  std::unique_ptr<Board> clone() const override { return std::make_unique<ReversiBoard>(*this); }

  std::string rules() const override {
    return "Have more discs than the other side at the end. X moves first.\n"
           "Put a disc so that it and another of yours enclose a straight or diagonal run of the "
           "other side's discs. Every such run turns to your side. A player with no such move is "
           "skipped, and the game ends when neither has one.\n"
           "Type the square, as in 4,2.";
  }

  std::string advice(Level level, kit::Random& random) const override {
    return nameOf(squareAt(reversiBot(level)({position_}, random)));
  }

  int toMove() const override { return position_.toMove; }

  std::string result() const override {
    if (!position_.moves().empty()) return {};
    if (discsOf(0) == discsOf(1)) return "It is a draw.";
    return discsOf(0) > discsOf(1) ? victoryOf(0, turns_[0]) : victoryOf(1, turns_[1]);
  }

  Prompt prompt() const override { return {"where does your disc go?", "Type a square as x,y"}; }

  Look lookOf(Square square) const override {
    const Bitboard bit = bitAt(square);
    const Look::Mark mark = square == latest_ ? Look::Latest : Look::Plain;
    if ((position_.discsOf(0) & bit) != 0) return {"X", 0, mark};
    if ((position_.discsOf(1) & bit) != 0) return {"O", 1, mark};
    return {"", -1, (position_.placements() & bit) != 0 ? Look::Target : Look::Plain};
  }

  std::string picture() const override {
    return fmt::format("{}\nTotal number of X = {}\nTotal number of O = {}\n", Board::picture(),
                       discsOf(0), discsOf(1));
  }

  Standing standingOf(int seat) const override {
    return {seat == 0 ? "X" : "O", kit::pluralised(discsOf(seat), "disc")};
  }

  void read(ClassicReader& file) override {
    const auto discs = file.squares(8, "XO");
    for (int& turns : turns_) turns = file.number(0, ClassicReader::kMostTurns);
    const int seat = file.seat(setup.seats[0].name, setup.seats[1].name);
    position_ = {discs.begin()[seat], discs.begin()[1 - seat], seat};
    if (discsOf(0) + discsOf(1) == 0) throw kit::InputError("it has no discs");
    skipIfStuck();
  }

  std::string written() const override {
    return fmt::format("{}{}\n{}\n{}\n", writtenSquares(), turns_[0], turns_[1],
                       setup.seats.begin()[toMove()].name);
  }

 private:
  int discsOf(int seat) const { return countOf(position_.discsOf(seat)); }

  void takeSquare(Square square) override {
    if (!position_.allows(indexOf(square))) {
      const bool isEmpty = (position_.empties() & bitAt(square)) != 0;
      throw kit::InputError(fmt::format("{} is not a valid move: it {}", nameOf(square),
                                        isEmpty ? "turns no disc" : "is taken"));
    }
    note(nameOf(square));
    ++turns_.begin()[toMove()];
    position_ = position_.after(indexOf(square));
    latest_ = square;
    skipIfStuck();
  }

  void skipIfStuck() {
    if (position_.placements() != 0 || position_.empties() == 0) return;
    news.push_back(whoIs(toMove()) + " cannot move, and is skipped.");
    position_ = position_.after(kPass);
  }

  Reversi position_;
  std::array<int, 2> turns_{};
  std::optional<Square> latest_;
};

}  // namespace

std::unique_ptr<Board> reversiBoard(const Setup& setup) {
  return std::make_unique<ReversiBoard>(setup);
}

}  // namespace parlour
