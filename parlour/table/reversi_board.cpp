#include <fmt/format.h>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/rules/reversi_notation.h"
#include "parlour/table/board.h"

namespace parlour {
namespace {

class ReversiBoard final : public Board {
 public:
  explicit ReversiBoard(const Setup& setup) : Board(setup, 8, 8) {
    if (setup.position.empty()) return;
    position_ = parseReversi(setup.position);
    skipIfStuck();
  }
  std::unique_ptr<Board> clone() const override { return std::make_unique<ReversiBoard>(*this); }

  std::string rules() const override {
    return "Have more discs than the other side at the end. X moves first.\n"
           "Put a disc so that it and another of yours enclose a straight or diagonal run of the "
           "other side's discs. Every such run turns to your side. A player with no such move is "
           "skipped, and the game ends when neither has one.\n"
           "Type the square, as in 4,2, or as Reversi players do: e6 is the same square, and a1 is "
           "the top left.";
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

  Prompt prompt() const override {
    return {"where does your disc go?",
            usesNotation ? "Type a square, as in f5" : "Type a square as x,y"};
  }
  bool hasLetters() const override { return true; }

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

  void takeWord(const std::string& word) override {
    if (word == "pass") throw kit::InputError("you cannot pass: " + objectionTo(position_, kPass));
    const auto move = reversiMove(word);
    if (!move) return Board::takeWord(word);
    usesNotation = true;
    takeSquare(cursor = squareAt(*move));
  }

  std::string notationOf(const std::vector<Square>& route) const override {
    return kit::toLower(reversiName(indexOf(route.front())));
  }

  void takeSquare(Square square) override {
    if (!position_.allows(indexOf(square))) {
      throw kit::InputError(fmt::format("{} is not a valid move: {}", told(square),
                                        objectionTo(position_, indexOf(square))));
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
