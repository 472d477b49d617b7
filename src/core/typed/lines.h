#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace battleship::typed {

/// The lines of a file in plain typography. A spreadsheet's row that a quoted field spreads over
/// several is joined on the first, and leaves the others empty.
[[nodiscard]] std::vector<std::string> plainLines(std::string_view bytes);

[[nodiscard]] std::string_view withoutComment(std::string_view line);

/// `line 7: ` and the problem, for the line at index 6.
[[nodiscard]] std::string atLine(std::size_t index, std::string_view problem);

}  // namespace battleship::typed
