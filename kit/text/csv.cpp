#include "kit/text/csv.h"

#include "kit/text/text.h"

namespace kit {

std::vector<std::string> splitCsv(std::string_view row, char separator) {
  std::vector<std::string> fields(1);
  bool isQuoted = false;
  char previous = '\0';
  for (const char c : row) {
    if (c == '"') {
      isQuoted = !isQuoted;
      if (isQuoted && previous == '"') fields.back() += c;
    } else if (c == separator && !isQuoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
    previous = c;
  }
  for (std::string& field : fields) field = std::string(trim(field));
  return fields;
}

// Text that starts with the guard is guarded too, so that no two texts become one.
std::string withFormulaGuard(std::string_view text) {
  return (text.find_first_of("=+-@'\t\r") == 0 ? "'" : "") + std::string(text);
}

std::string csvField(std::string_view text) {
  if (text.find_first_of(",;\"\t\r\n") == std::string_view::npos) return withFormulaGuard(text);
  std::string field = "\"";
  for (const char c : withFormulaGuard(text)) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

}  // namespace kit
