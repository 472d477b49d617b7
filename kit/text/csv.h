#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kit {

/// The trimmed fields of a row, empty ones too. Quotes protect a separator, and `""` is a quote.
[[nodiscard]] std::vector<std::string> splitCsv(std::string_view row, char separator);

/// Text with a `'` before it if a spreadsheet would run it as a formula.
[[nodiscard]] std::string withFormulaGuard(std::string_view text);

/// Someone's text as one field: `withFormulaGuard`, and in quotes where it needs them.
[[nodiscard]] std::string csvField(std::string_view text);

}  // namespace kit
