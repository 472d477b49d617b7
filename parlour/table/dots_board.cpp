#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/table/board.h"

namespace parlour {
namespace {

/// In the order of `Dots::kSides`, and of the arrows.
constexpr std::array<std::string_view, 4> kSideNames{"top", "bottom", "left", "right"};

class DotsBoard final : public Board {
 public:
  explicit DotsBoard(const Setup& setup)
      : Board(setup, setup.columns, setup.rows),
        dots_(setup.rows, setup.columns, static_cast<int>(setup.seats.size())) {}
  std::unique_ptr<Board> clone() const override { return std::make_unique<DotsBoard>(*this); }

  std::string rules() const override {
    return "Take turns to draw an edge between two dots. Whoever draws the fourth edge of a box "
           "takes it, and must draw again. The player with the most boxes wins.\n"
           "Choose a box with the arrows and Enter, then one of its edges in the same way. Line by "
           "line, those five are the words up, down, left, right and enter.\n"
           "You can also type a box and top, bottom, left or right, as in 0,0 top.";
  }

  std::string advice(Level level, kit::Random& random) const override {
    return nameOfEdge((level == Level::Expert ? expert_ : dotsBot(level))({dots_}, random));
  }

  int toMove() const override { return dots_.toMove; }

  std::string result() const override {
    if (!dots_.moves().empty()) return {};
    int most = 0;
    std::vector<std::string> leaders;
    for (int seat = 0; seat < dots_.players; ++seat) {
      if (dots_.boxesOf(seat) > most) leaders.clear();
      most = std::max(most, dots_.boxesOf(seat));
      if (dots_.boxesOf(seat) == most) leaders.push_back(whoIs(seat));
    }
    if (leaders.size() == 1)
      return fmt::format("{} is the winner, with {}.", leaders[0], boxes(most));
    return fmt::format("It is a draw between {}, with {} each.", fmt::join(leaders, " and "),
                       boxes(most));
  }

  Prompt prompt() const override {
    if (picked) return {"which edge of this box?", "Type up, down, left, right, enter"};
    return {"which box?", "Type a move such as 0,0 top"};
  }

  Look lookOf(Square square) const override {
    const int owner = dots_.ownerOf(Dots::boxAt(square));
    if (owner >= 0) return {standingOf(owner).symbol, owner};
    return {"", -1, square == picked ? Look::Chosen : Look::Plain};
  }

  Look lookAt(int across, int up) const override {
    if (across % 2 == up % 2) return up % 2 == 1 ? Board::lookAt(across, up) : Look{"•"};
    const Move edge = Dots::boxAt({0, 0}) + (up - 1) * Dots::kStride + across - 1;
    const bool isFlat = up % 2 == 0;
    if (picked && edge == edgeOf(pending))
      return {isFlat ? "===" : "#", -1, Look::Chosen, nameOfEdge(edge)};
    if (!dots_.isDrawn(edge)) return {"", -1, Look::Plain, nameOfEdge(edge)};
    return {isFlat ? "───" : "│", drawnBy_.at(edge), edge == latest_ ? Look::Latest : Look::Plain};
  }

  std::string picture() const override {
    std::string text;
    for (int up = 2 * setup.rows; up >= 0; --up) {
      std::string line = up % 2 == 1 ? fmt::format("{} ", up / 2) : "  ";
      for (int across = 0; across <= 2 * setup.columns; ++across) line += sketchAt(across, up);
      text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    text += 'X';
    for (int x = 0; x < setup.columns; ++x) text += fmt::format("{:4}", x);
    text += "\n\n";
    for (int seat = 0; seat < dots_.players; ++seat) {
      text += fmt::format("{}: {}\n", whoIs(seat), standingOf(seat).tally);
    }
    return text;
  }

  Standing standingOf(int seat) const override {
    return {{static_cast<char>('A' + seat)}, boxes(dots_.boxesOf(seat))};
  }

 private:
  static std::string boxes(int count) {
    return fmt::format("{} box{}", count, count == 1 ? "" : "es");
  }

  /// `lookAt` in ASCII, with the cursor.
  std::string sketchAt(int across, int up) const {
    const Look look = lookAt(across, up);
    if (across % 2 == 1 && up % 2 == 1) {
      const bool isAtCursor = cursor == Square{across / 2, up / 2} && !dots_.moves().empty();
      return isAtCursor ? fmt::format("[{:1}]", look.text) : fmt::format(" {:1} ", look.text);
    }
    if (look.mark == Look::Chosen) return look.text;
    if (across % 2 == 1) return look.text.empty() ? "   " : "---";
    return up % 2 == 0 ? "+" : look.text.empty() ? " " : "|";
  }

  std::string nameOfEdge(Move edge) const {
    const Square beyond{(edge % Dots::kStride - 2) / 2, (edge / Dots::kStride - 2) / 2};
    const Square box{std::min(beyond.x, setup.columns - 1), std::min(beyond.y, setup.rows - 1)};
    const auto* side = std::find(Dots::kSides.begin(), Dots::kSides.end(), edge - Dots::boxAt(box));
    return fmt::format("{} {}", nameOf(box), kSideNames.begin()[side - Dots::kSides.begin()]);
  }

  /// Of the box that is picked.
  Move edgeOf(std::string_view side) const {
    const auto* found = std::find(kSideNames.begin(), kSideNames.end(), side);
    if (found == kSideNames.end())
      throw kit::InputError(kit::quote(side) + " is not top, bottom, left or right");
    return Dots::boxAt(*picked) + Dots::kSides.begin()[found - kSideNames.begin()];
  }

  void takeSquare(Square square) override {
    if (dots_.sidesOf(Dots::boxAt(square)) == 4)
      throw kit::InputError("the box " + nameOf(square) + " is taken");
    picked = square;
    pending = *std::find_if(kSideNames.begin(), kSideNames.end(),
                            [&](std::string_view side) { return !dots_.isDrawn(edgeOf(side)); });
  }

  void takeWord(const std::string& word) override {
    if (!picked) return Board::takeWord(word);
    const Move edge = edgeOf(word);
    if (dots_.isDrawn(edge)) throw kit::InputError("that edge is already drawn");
    note(nameOf(*picked) + ' ' + word);
    drawnBy_[latest_ = edge] = toMove();
    dots_.draw(edge);
  }

  void steer(Button button) override { pending = kSideNames[static_cast<std::size_t>(button)]; }

  Dots dots_;
  std::map<Move, int> drawnBy_;
  Move latest_ = kPass;
  /// Kept, since it remembers the board that it has solved.
  Player<Dots> expert_ = dotsBot(Level::Expert);
};

}  // namespace

std::unique_ptr<Board> dotsBoard(const Setup& setup) { return std::make_unique<DotsBoard>(setup); }

}  // namespace parlour
