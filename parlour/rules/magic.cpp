#include "parlour/rules/magic.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace parlour {

std::vector<Magic::Line> Magic::lines() const {
  std::vector<Line> lines;
  const auto add = [&](std::string name, Square start, int across, int up) {
    Line& line = lines.emplace_back(Line{std::move(name)});
    for (int step = 0; step < order; ++step) {
      line.cells.push_back(cellAt({start.x + step * across, start.y + step * up}));
    }
  };
  add("the rising diagonal", {0, 0}, 1, 1);
  add("the falling diagonal", {0, order - 1}, 1, -1);
  for (int index = 0; index < order; ++index) {
    add("row " + std::to_string(index), {0, index}, 1, 0);
    add("column " + std::to_string(index), {index, 0}, 0, 1);
  }
  return lines;
}

std::vector<int> Magic::available() const {
  std::vector<int> numbers;
  for (int number = 1; number <= order * order; ++number) {
    if (std::find(cells.begin(), cells.end(), number) == cells.end()) numbers.push_back(number);
  }
  return numbers;
}

std::vector<std::string> Magic::hopelessLines() const {
  // Bit s of sums[n] says that some n of the available numbers add up to s.
  std::array<std::bitset<384>, kGreatestOrder + 1> sums{1};
  for (const int number : available()) {
    for (std::size_t count = kGreatestOrder; count > 0; --count) {
      sums[count] |= sums[count - 1] << static_cast<std::size_t>(number);
    }
  }
  std::vector<std::string> names;
  for (const Line& line : lines()) {
    int missing = sum();
    std::size_t gaps = 0;
    for (const std::size_t cell : line.cells) {
      missing -= cells[cell];
      if (cells[cell] == 0) ++gaps;
    }
    if (missing < 0 || !sums[gaps][static_cast<std::size_t>(missing)]) names.push_back(line.name);
  }
  return names;
}

}  // namespace parlour
