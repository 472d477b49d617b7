#include "kit/terminal/qr_picture.h"

#include <array>

namespace kit {

std::vector<std::string> qrPicture(const std::vector<std::string>& modules, int margin) {
  constexpr std::array kBlocks{"█", "▀", "▄", " "};
  const int size = static_cast<int>(modules.size());
  const auto darkness = [&](int row, int column) -> std::size_t {
    if (row < 0 || row >= size || column < 0 || column >= size) return 0;
    return modules[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] == '1' ? 1 : 0;
  };
  std::vector<std::string> lines;
  for (int row = -margin; row < size + margin; row += 2) {
    std::string& line = lines.emplace_back();
    for (int column = -margin; column < size + margin; ++column) {
      line += kBlocks[2 * darkness(row, column) + darkness(row + 1, column)];
    }
  }
  return lines;
}

}  // namespace kit
