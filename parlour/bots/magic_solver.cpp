#include <algorithm>
#include <cstdlib>

#include "kit/random.h"
#include "parlour/bots/puzzles.h"

namespace parlour {
namespace {

/// A square, with what each of its lines still lacks.
class Tally {
 public:
  struct Lack {
    int sum;
    int numbers;
  };

  explicit Tally(const Magic& start)
      : square(start.order),
        lines(start.lines()),
        lacks(lines.size(), {start.sum(), start.order}),
        linesThrough(start.cells.size()) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (const std::size_t cell : lines[line].cells) linesThrough[cell].push_back(line);
    }
    for (std::size_t cell = 0; cell < start.cells.size(); ++cell) put(cell, start.cells[cell]);
  }

  void put(std::size_t cell, int number) {
    const int old = square.cells[cell];
    square.cells[cell] = number;
    for (const std::size_t line : linesThrough[cell]) {
      Lack& lack = lacks[line];
      error -= std::abs(lack.sum);
      lack.sum += old - number;
      lack.numbers += (old != 0 ? 1 : 0) - (number != 0 ? 1 : 0);
      error += std::abs(lack.sum);
    }
  }

  Magic square;
  std::vector<Magic::Line> lines;
  std::vector<Lack> lacks;
  std::vector<std::vector<std::size_t>> linesThrough;
  /// How far all the lines together are from their sum.
  int error = square.sum() * static_cast<int>(lines.size());
};

/// Tries every way, always in the line with the fewest gaps, where the last number is forced.
class Backtracking {
 public:
  Backtracking(const Magic& start, std::uint64_t steps, std::uint64_t wanted)
      : stepsLeft(steps), tally_(start), wanted_(wanted), isFree_(start.cells.size() + 1) {
    for (const int number : start.available()) isFree_[static_cast<std::size_t>(number)] = 1;
    fill();
  }

  std::uint64_t stepsLeft;
  std::uint64_t count = 0;
  std::optional<Magic> first;

 private:
  void fill() {
    const int greatest = static_cast<int>(tally_.square.cells.size());
    const Tally::Lack* tightest = nullptr;
    for (const Tally::Lack& lack : tally_.lacks) {
      if (lack.sum < lack.numbers || lack.sum > lack.numbers * greatest) return;
      if (lack.numbers > 0 && (!tightest || lack.numbers < tightest->numbers)) tightest = &lack;
    }
    if (tightest == nullptr) {
      if (count++ == 0) first = tally_.square;
      return;
    }
    const auto& cells = tally_.lines.begin()[tightest - tally_.lacks.data()].cells;
    const std::size_t cell = *std::find_if(
        cells.begin(), cells.end(), [&](std::size_t at) { return tally_.square.cells[at] == 0; });
    const int least = std::max(1, tightest->sum - (tightest->numbers - 1) * greatest);
    const int most = std::min(greatest, tightest->sum - (tightest->numbers - 1));
    for (int number = least; number <= most && stepsLeft > 0 && count < wanted_; ++number) {
      char& isFree = isFree_[static_cast<std::size_t>(number)];
      if (isFree == 0) continue;
      --stepsLeft;
      isFree = 0;
      tally_.put(cell, number);
      fill();
      tally_.put(cell, 0);
      isFree = 1;
    }
  }

  Tally tally_;
  std::uint64_t wanted_;
  std::vector<char> isFree_;
};

/// Fills the gaps anyhow, then swaps pairs. A swap that does harm is kept now and then, the more
/// seldom the more harm it does, so that the search gets out of dead ends.
std::optional<Magic> swapUntilMagic(const Magic& start, int swaps) {
  Tally tally(start);
  kit::Random random(0);
  const std::vector<int> numbers = start.available();
  std::vector<std::size_t> places;  // Of each of those numbers.
  for (std::size_t cell = 0; cell < start.cells.size(); ++cell) {
    if (start.cells[cell] == 0) places.push_back(cell);
  }
  random.shuffle(places);
  for (std::size_t rank = 0; rank < numbers.size(); ++rank) tally.put(places[rank], numbers[rank]);
  const auto swap = [&](std::size_t one, std::size_t other) {
    std::swap(places[one], places[other]);
    tally.put(places[one], numbers[one]);
    tally.put(places[other], numbers[other]);
  };
  for (; swaps > 0 && tally.error > 0; --swaps) {
    // Near a solution only numbers that are nearly equal can help, so half of the pairs are such.
    const std::size_t reach = swaps % 2 == 0 ? 3 : numbers.size();
    const std::size_t one = random.below(numbers.size());
    const std::size_t other = (one + 1 + random.below(reach)) % numbers.size();
    const int tolerated = tally.error + firstOf(random.next()) / 2;
    swap(one, other);
    if (tally.error > tolerated) swap(one, other);
  }
  return tally.error == 0 ? std::optional(tally.square) : std::nullopt;
}

}  // namespace

std::uint64_t countMagic(const Magic& start) {
  return Backtracking(start, UINT64_MAX, UINT64_MAX).count;
}

MagicCompletion completeMagic(const Magic& start) {
  if (!start.hopelessLines().empty()) return {std::nullopt, true};
  // Backtracking settles a square with few gaps. One with many has so many solutions that swapping
  // stumbles on one.
  const Backtracking search(start, 2'000'000, 1);
  if (search.first || search.stepsLeft > 0) return {search.first, !search.first};
  return {swapUntilMagic(start, 20'000'000)};
}

}  // namespace parlour
