#include "battleship/core/typed/lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"

namespace battleship::typed {
namespace {

constexpr std::size_t kMaxLinesInField = 8;

bool hasOddQuotes(std::string_view line) {
  return std::count(line.begin(), line.end(), '"') % 2 == 1;
}

/// Whether a field's edge is next to it: a delimiter, or an end of the line.
bool isFieldEdge(std::string_view line, std::size_t index) {
  return index >= line.size() || line[index] == ',' || line[index] == ';' || line[index] == '\t';
}

void joinQuotedField(std::vector<std::string>& lines, std::size_t first) {
  if (!hasOddQuotes(lines[first]) || !isFieldEdge(lines[first], lines[first].rfind('"') - 1)) {
    return;
  }
  const std::size_t end = std::min(lines.size(), first + kMaxLinesInField);
  std::size_t last = first + 1;
  while (last < end && !hasOddQuotes(lines[last])) ++last;
  if (last == end || !isFieldEdge(lines[last], lines[last].find('"') + 1)) return;
  for (std::size_t index = first + 1; index <= last; ++index) {
    lines[first] += ' ' + lines[index];
    lines[index].clear();
  }
}

/// `Destroyer #2` numbers a ship, and `#REF!` is what a spreadsheet makes of a broken formula.
bool startsComment(std::string_view afterHash) {
  constexpr std::array kErrors{"N/A",   "REF!", "DIV/0!", "VALUE!",
                               "NAME?", "NUM!", "NULL!",  "ERROR!"};
  const auto follows = [&](const char* error) { return afterHash.starts_with(error); };
  const std::size_t digits = std::min(afterHash.find_first_not_of("0123456789"), afterHash.size());
  const bool isNumber = digits > 0 && (digits == afterHash.size() ||
                                       afterHash.find_first_of(" \t.,;:)-\"") == digits);
  return !isNumber && std::none_of(kErrors.begin(), kErrors.end(), follows);
}

}  // namespace

std::vector<std::string> plainLines(std::string_view bytes) {
  std::vector<std::string> lines = decodeLines(bytes);
  for (std::string& line : lines) line = plainTypography(line);
  for (std::size_t index = 0; index < lines.size(); ++index) joinQuotedField(lines, index);
  return lines;
}

std::string_view withoutComment(std::string_view line) {
  const std::string_view text = trim(line);
  for (const std::string_view opener : {"/*", "<!--", "% ", "REM ", "rem "}) {
    if (text.starts_with(opener)) return {};
  }
  // More semicolons would make it a spreadsheet's row with an empty first field.
  if (text.starts_with("; ") && text.find(';', 1) == std::string_view::npos) return {};
  line = line.substr(0, line.find("//"));
  for (auto at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
    if (startsComment(line.substr(at + 1, 8))) return line.substr(0, at);
  }
  return line;
}

std::string atLine(std::size_t index, std::string_view problem) {
  return fmt::format("line {}: {}", index + 1, problem);
}

}  // namespace battleship::typed
