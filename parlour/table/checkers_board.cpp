#include <fmt/format.h>

#include <algorithm>

#include "kit/text/text.h"
#include "parlour/rules/pdn.h"
#include "parlour/table/jump_board.h"

namespace parlour {
namespace {

class CheckersBoard final : public JumpBoard {
 public:
  explicit CheckersBoard(const Setup& setup) : JumpBoard(setup, 8, 8) {
    if (!setup.position.empty()) game_ = {parseFen(setup.position)};
    game_.back().isCasual = setup.isCasual;
    skipIfStuck();
  }
  std::unique_ptr<Board> clone() const override { return std::make_unique<CheckersBoard>(*this); }

  std::string rules() const override {
    return fmt::format(
        "Capture all of the other side's pieces. Black (X) starts at the top, and moves first.\n"
        "A man steps diagonally forward, or captures by jumping over a piece to the empty square "
        "beyond, and may then jump again. On the far row it becomes a king (B or W), which ends "
        "the turn. Kings also go backward.\n{}\n"
        "Type the piece's square, then where it goes. Both also fit on one line: 1,5 to 2,4.\n"
        "The dark squares also have the standard numbers, from 1 to 4 in the top row down to 29 to "
        "32. Type 11-15 for a step, and 15x22 or 15x22x31 for a capture.",
        setup.isCasual
            ? "Casual rules: no capture is compulsory, and a chain of jumps may be cut short. A "
              "player who cannot move is skipped."
            : "You must capture if you can, and finish the chain. A player who cannot move loses. "
              "The third time that a position stands is a draw, and so are 40 moves each with no "
              "capture and no move of a man.");
  }

  std::string advice(Level level, kit::Random& random) const override {
    const Move move = checkersBot(level)(game_, random);
    return move == kPass ? "end" : routeOf({squareAt(originOf(move)), squareAt(targetOf(move))});
  }

  int toMove() const override { return now().toMove; }
  bool mayEndTurn() const override { return setup.isCasual && !trace.empty(); }

  std::string result() const override {
    if (!moves().empty()) {
      // Casual rules leave it to people to stop, which two bots would never do.
      if ((setup.isCasual && setup.hasPerson()) || !isDrawn(game_)) return {};
      return now().idlePlies >= Checkers::kMostIdlePlies ? "It is a draw, after 40 idle moves each."
                                                         : "It is a draw by repetition.";
    }
    if (now().finalScore() == 0) return "It is a draw: neither side can move.";
    const int winner = now().finalScore() > 0 ? toMove() : 1 - toMove();
    return victoryOf(winner, turns_.begin()[winner]);
  }

  Prompt prompt() const override {
    if (isUndecided()) return {"jump on with this piece?", "Type yes or no"};
    if (picked) return destinationPrompt();
    return {mustCapture() ? "which piece captures?" : "which piece moves?",
            usesNotation ? "Type a move, as in 11-15" : "Type its square as x,y"};
  }

  Look lookOf(Square square) const override {
    const Bitboard bit = bitAt(square);
    const auto mark =
        markOf(square, (Checkers::kDarkSquares & bit) != 0 ? Look::Shaded : Look::Plain);
    const bool isKing = (now().kings & bit) != 0;
    if ((now().piecesOf(0) & bit) != 0) return {isKing ? "B" : "X", 0, mark};
    if ((now().piecesOf(1) & bit) != 0) return {isKing ? "W" : "O", 1, mark};
    return {"", -1, mark};
  }

  /// A dark square has its number in the line above it.
  Look lookAt(int across, int up) const override {
    const Square below{across / 2, up / 2 - 1};
    if (across % 2 == 0 || up % 2 == 1 || up == 0 || (Checkers::kDarkSquares & bitAt(below)) == 0) {
      return Board::lookAt(across, up);
    }
    const int number = pdnNumber(below);
    return {fmt::format("─{}{}", number, number < 10 ? "─" : "")};
  }

  std::string picture() const override {
    return fmt::format("{}\nTotal number of Black Pieces = {}\nTotal number of White Pieces = {}\n",
                       Board::picture(), countOf(now().piecesOf(0)), countOf(now().piecesOf(1)));
  }

  Standing standingOf(int seat) const override {
    return {seat == 0 ? "X" : "O", kit::pluralised(countOf(now().piecesOf(seat)), "piece")};
  }

  void read(ClassicReader& file) override {
    const auto sets = file.squares(8, "XOBW");
    for (int& turns : turns_) turns = file.number(0, ClassicReader::kMostTurns);
    Checkers& start = game_.back();
    start.toMove = file.seat(setup.seats[0].name, setup.seats[1].name);
    start.own = sets[0] | sets[2];
    start.other = sets[1] | sets[3];
    if (start.toMove == 1) std::swap(start.own, start.other);
    start.kings = sets[2] | sets[3] | (sets[0] & kBottomRow) | (sets[1] & kTopRow);
    if (const Bitboard astray = (start.own | start.other) & ~Checkers::kDarkSquares) {
      throw kit::InputError("it has a piece on the light square " +
                            nameOf(squareAt(firstOf(astray))));
    }
    if (std::max(countOf(start.own), countOf(start.other)) > 12 || (start.own | start.other) == 0) {
      throw kit::InputError("it has no pieces, or more than 12 of one side");
    }
    if (file.distanceTo("TRACE") == 1) trace = file.trace(8);
    cancel();
    start.jumper = picked ? bitAt(*picked) & start.own : 0;
    if (picked && (start.jumper == 0 || start.jumps().empty())) {
      throw kit::InputError("its trace ends where no piece can jump on");
    }
    skipIfStuck();
  }

  std::string written() const override {
    return fmt::format("{}{}\n{}\n{}\n{}", writtenSquares(), turns_[0], turns_[1],
                       setup.seats.begin()[toMove()].name,
                       trace.empty() ? "" : writtenTrace(trace));
  }

 private:
  const Checkers& now() const { return game_.back(); }
  MoveList moves() const override { return now().moves(); }
  bool mustCapture() const { return !setup.isCasual && !now().jumps().empty(); }

  bool takeNotation(std::string_view line) override {
    const bool isSquare = kit::parseUnsigned(line).has_value();
    const bool isMove = line.front() >= '0' && line.front() <= '9' &&
                        line.find(',') == std::string_view::npos &&
                        line.find_first_not_of("0123456789. ") != std::string_view::npos;
    if (!isSquare && !isMove) return false;
    usesNotation = true;
    const auto route = isSquare ? std::vector{pdnSquare(line)} : pdnRoute(now(), line);
    for (const Square square : route) takeSquare(cursor = square);
    return true;
  }

  std::string notationOf(const std::vector<Square>& route) const override {
    const auto isDark = [](Square square) { return (Checkers::kDarkSquares & bitAt(square)) != 0; };
    if (!std::all_of(route.begin(), route.end(), isDark)) return routeOf(route);
    return route.size() == 1 ? std::to_string(pdnNumber(route.front())) : pdnName(route);
  }

  bool mayPick(Square square) const override {
    if ((now().own & bitAt(square)) == 0) return false;
    for (const Move move : moves()) {
      if (originOf(move) == indexOf(square)) return true;
    }
    if (!trace.empty())
      throw kit::InputError("only the piece on " + told(trace.back()) + " may jump on");
    throw kit::InputError(
        fmt::format("the piece on {} cannot {}", told(square),
                    mustCapture() ? "capture, and a capture is compulsory" : "move"));
  }

  void make(Move move) override {
    const int mover = toMove();
    game_.push_back(now().after(move));
    if (toMove() == mover) {
      if (trace.empty()) trace = {squareAt(originOf(move))};
      trace.push_back(squareAt(targetOf(move)));
    } else {
      trace.clear();
      ++turns_.begin()[mover];
      skipIfStuck();
    }
  }

  void skipIfStuck() {
    if (moves().size() != 1 || moves()[0] != kPass) return;
    news.push_back(whoIs(toMove()) + " cannot move, and is skipped.");
    game_.push_back(now().after(kPass));
  }

  std::vector<Checkers> game_{Checkers{}};
  std::array<int, 2> turns_{};
};

}  // namespace

std::unique_ptr<Board> checkersBoard(const Setup& setup) {
  return std::make_unique<CheckersBoard>(setup);
}

}  // namespace parlour
