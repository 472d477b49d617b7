#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/bots/puzzles.h"
#include "parlour/table/board.h"

namespace parlour {
namespace {

class MagicBoard final : public Board {
 public:
  explicit MagicBoard(const Setup& setup)
      : Board(setup, setup.rows, setup.rows), square_(setup.rows) {}
  std::unique_ptr<Board> clone() const override { return std::make_unique<MagicBoard>(*this); }

  std::string rules() const override {
    return fmt::format(
        "Place each number from 1 to {} so that every row, every column and both diagonals add up "
        "to {}.\nType a square and a number, as in 1,1 5. To take a number off again, choose its "
        "square, or type 1,1 clear.",
        square_.cells.size(), square_.sum());
  }

  std::string advice(Level, kit::Random&) const override {
    const auto agrees = [](int placed, int planned) { return placed == 0 || placed == planned; };
    const std::vector<int>& cells = square_.cells;
    if (!std::equal(cells.begin(), cells.end(), plan_->begin(), plan_->end(), agrees)) {
      const auto [found, isImpossible] = completeMagic(square_);
      if (!found) {
        throw kit::InputError(isImpossible
                                  ? "there is no solution from here: take a number off"
                                  : "no solution was found from here, but there may be one");
      }
      *plan_ = found->cells;
    }
    const int gap = static_cast<int>(std::find(cells.begin(), cells.end(), 0) - cells.begin());
    return fmt::format("{},{} {}", gap % square_.order, gap / square_.order, plan_->begin()[gap]);
  }

  std::string result() const override { return square_.isSolved() ? solvedIn(turns_) : ""; }

  Prompt prompt() const override {
    if (pending == "clear") return {"take this number off? An arrow keeps it.", "Type clear"};
    if (picked) return {fmt::format("which number goes on {}?", nameOf(*picked)), "Type it"};
    return {"which square gets a number?", "Type both, as in 1,1 3"};
  }

  Look lookOf(Square square) const override {
    const int number = square_.cells[square_.cellAt(square)];
    if (square == picked) return {number == 0 ? pending : std::to_string(number), -1, Look::Chosen};
    return number == 0 ? Look{} : Look{std::to_string(number), 0};
  }

  std::string picture() const override {
    return fmt::format("{}\nAvailable pieces: {}\n", Board::picture(), fmt::join(tray(), " "));
  }

  Standing standingOf(int) const override { return {"#", fmt::format("sum {}", square_.sum())}; }

  std::string remark() const override {
    const auto lines = square_.hopelessLines();
    if (lines.empty()) return {};
    return kit::sentence(fmt::format("{}{}{} cannot be completed to {}",
                                     fmt::join(lines.begin(), lines.end() - 1, ", "),
                                     lines.size() > 1 ? " and " : "", lines.back(), square_.sum()));
  }

  std::vector<std::string> tray() const override {
    std::vector<std::string> numbers;
    for (const int number : square_.available()) numbers.push_back(std::to_string(number));
    return numbers;
  }

  void read(ClassicReader& file) override {
    const std::size_t size = file.distanceTo("AVP");
    const int order = static_cast<int>(std::lround(std::sqrt(size)));
    square_ = Magic(std::clamp(order, Magic::kLeastOrder, Magic::kGreatestOrder));
    setup.rows = setup.columns = square_.order;
    const int greatest = square_.order * square_.order;
    std::vector<int> numbers;
    for (int read = 0; read < greatest; ++read) {
      if (file.accept("E")) continue;
      const Square square{read % square_.order, square_.order - 1 - read / square_.order};
      square_.cells[square_.cellAt(square)] = numbers.emplace_back(file.number(1, greatest));
      ++turns_;
    }
    for (file.expect("AVP START"); !file.accept("AVP END");)
      numbers.push_back(file.number(1, greatest));
    std::sort(numbers.begin(), numbers.end());
    if (numbers != Magic(square_.order).available()) {
      throw kit::InputError(
          fmt::format("it does not have each number from 1 to {} once", greatest));
    }
  }

  std::string written() const override {
    std::string text = writtenSquares() + "AVP START\n";
    for (const std::string& number : tray()) text += number + '\n';
    return text + "AVP END\n";
  }

 private:
  void takeSquare(Square square) override {
    picked = square;
    pending = square_.cells[square_.cellAt(square)] == 0 ? tray().front() : "clear";
  }

  void takeWord(const std::string& word) override {
    if (!picked) return Board::takeWord(word);
    int& cell = square_.cells[square_.cellAt(*picked)];
    const std::string place = nameOf(*picked);
    const auto numbers = tray();
    if ((word == "clear") != (cell != 0)) {
      throw kit::InputError(cell == 0
                                ? place + " is empty"
                                : fmt::format("{} is taken: '{} clear' frees it", place, place));
    }
    if (cell == 0 && std::find(numbers.begin(), numbers.end(), word) == numbers.end()) {
      throw kit::InputError(kit::quote(word) + " is not one of the available numbers");
    }
    cell = cell == 0 ? std::stoi(word) : 0;
    turns_ += cell == 0 ? 0 : 1;
    note(place + ' ' + word);
  }

  void steer(Button button) override {
    const auto numbers = tray();
    if (pending == "clear") return cancel();
    const int stride = button == Button::Up || button == Button::Down ? square_.order : 1;
    const auto at = std::find(numbers.begin(), numbers.end(), pending) - numbers.begin();
    const auto to = button == Button::Up || button == Button::Right ? at + stride : at - stride;
    pending = numbers.begin()[std::clamp<std::ptrdiff_t>(to, 0, std::ssize(numbers) - 1)];
  }

  Magic square_;
  int turns_ = 0;
  /// The last solution found. Hints keep to it while they can, as a new one takes long to find.
  std::shared_ptr<std::vector<int>> plan_ = std::make_shared<std::vector<int>>();
};

}  // namespace

std::unique_ptr<Board> magicBoard(const Setup& setup) {
  return std::make_unique<MagicBoard>(setup);
}

}  // namespace parlour
