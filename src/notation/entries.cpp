#include "battleship/notation/entries.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "battleship/notation/fault.h"
#include "battleship/notation/tokens.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

constexpr int kMaxEntries = 5000;
/// Stands for two or more blanks, which line up a typed table whose names have single ones.
constexpr char kWideGap = '\v';

struct Header {
  char separator;
  std::vector<Field> columns;
};

std::vector<std::string> valuesOf(std::string_view line, char separator) {
  if (separator != ' ' && separator != kWideGap) return kit::splitCsv(line, separator);
  std::vector<std::string> values;
  for (line = kit::trim(withoutComment(line)); !line.empty();) {
    values.emplace_back(line.substr(0, line.find(separator == ' ' ? " " : "  ")));
    line = kit::trim(line.substr(values.back().size()));
  }
  return values;
}

/// Whether a line gives a value, as `row 2 col 7 miss` does. A header's only numbers tell columns
/// of one name apart, and count up: `Row 1, Row 2`, or `x1, y1, x2, y2`.
bool hasValue(Tokens tokens) {
  constexpr words::List kPlaces = "cell position pos square row col column";
  std::map<std::string, int> uses;
  std::set<std::string> numbered;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool followsPlace = at > 0 && tokens[at - 1].is(kPlaces);
    const int use = ++uses[token.letters];
    if (followsPlace && token.gap == " " && token.is(words::kSpeltNumber)) return true;
    if (token.is(Token::Kind::Number)) {
      if (!followsPlace || token.number != uses[tokens[at - 1].letters]) return true;
      numbered.insert(tokens[at - 1].letters);
    } else if (token.is(Token::Kind::Cell)) {
      const bool isAxis = token.letters == "x" || token.letters == "y";
      if (!isAxis || GridPosition(token.text).columnNumber() != use) return true;
      numbered.insert(token.letters);
    }
  }
  return std::any_of(numbered.begin(), numbered.end(),
                     [&](const std::string& name) { return uses[name] < 2; });
}

/// A header names a column of cells, or one of rows and one of columns, and has no value itself.
std::optional<Header> headerIn(std::string_view line) {
  if (hasValue(tokenize(line))) return std::nullopt;
  for (const char separator : {'\t', ';', '|', ',', kWideGap, ' '}) {
    Header header{separator, {}};
    for (const std::string& name : valuesOf(line, separator)) {
      header.columns.push_back({roleOf(name), name, {}});
    }
    const auto count = [&](Role role) {
      return std::count_if(header.columns.begin(), header.columns.end(),
                           [&](const Field& column) { return column.role == role; });
    };
    // Blanks also separate the words of a title, so it takes two known names to trust them.
    const auto names = std::ssize(header.columns) - (separator == ' ' ? count(Role::Unknown) : 0);
    const bool hasCells = count(Role::Start) > 0 || count(Role::Row) * count(Role::Column) > 0;
    if (hasCells && names > 1) return header;
  }
  return std::nullopt;
}

std::vector<Field> fieldsOf(std::string_view line, const Header& header) {
  std::vector<std::string> values = valuesOf(line, header.separator);
  std::vector<Field> fields = header.columns;
  // Blanks cannot show which field is empty.
  const bool isSpaced = header.separator == ' ' || header.separator == kWideGap;
  if (values.size() < 2 || (isSpaced && values.size() != fields.size())) return {};
  fields.resize(std::max(fields.size(), values.size()), {Role::Unknown, {}, {}});
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (values[index] != "-") fields[index].value = kit::trim(withoutComment(values[index]));
  }
  return fields;
}

Entry entryOf(std::string_view line, int number, std::optional<Header>& header) try {
  // No encoding has so many in a row, but a power cut leaves them in place of what was saved.
  if (line.find(std::string(4, '\0')) != std::string_view::npos) {
    throw Fault("it has zero bytes in place of text, so the file is damaged");
  }
  Entry entry{number, kit::plainTypography(line), {}};
  const std::string_view text = withoutComment(entry.whole);
  // A lone `#` may head the column that numbers the rows.
  const bool isHeaded = entry.whole.find_first_of(",;\t|", text.size()) == text.size() + 1 ||
                        entry.whole.find("# |") == text.size();
  if (auto found = headerIn(isHeaded ? entry.whole : text)) {
    header = std::move(found);
    entry.isHeader = true;
  } else if (text.find_first_not_of(" \t,;\"") != std::string_view::npos) {
    entry.text = kit::trim(text);
    if (header) entry.fields = fieldsOf(entry.whole, *header);
  }
  return entry;
} catch (const Fault& fault) {
  throw fault.at(number);
}

}  // namespace

std::vector<Entry> entriesOf(std::string_view bytes) {
  const std::string text = kit::Decoder().decode(bytes);
  std::vector<std::string_view> lines;
  for (std::string_view rest = text; !rest.empty();) lines.push_back(kit::takeLine(rest));

  std::vector<Entry> entries;
  std::optional<Header> header;
  int filled = 0;
  for (std::size_t index = 0, size = 1; index < lines.size(); index += size) {
    const std::size_t before = entries.size();
    size = lines[index].empty() ? 1 : addJsonEntries(lines, index, entries);
    if (size == 0) {
      // A quoted field of a table may have line breaks.
      std::string row(lines[index + size++]);
      while (header && size < 8 && index + size < lines.size() &&
             std::count(row.begin(), row.end(), '"') % 2 == 1) {
        row.append(" ").append(lines[index + size++]);
      }
      entries.push_back(entryOf(row, static_cast<int>(index) + 1, header));
    }
    for (const Entry& entry : std::span(entries).subspan(before)) filled += !entry.text.empty();
    if (filled > kMaxEntries) throw Fault("it is too long: over 5,000 lines that are no comments");
  }
  return entries;
}

std::string_view withoutComment(std::string_view line) {
  constexpr std::array kErrors{"N/A", "REF", "DIV/0", "VALUE", "NAME", "NUM", "NULL", "ERROR"};
  constexpr std::array kBlocks{std::pair{"/*", "*/"}, std::pair{"<!--", "-->"}};
  if (line.starts_with("% ")) return {};
  for (const auto& [opener, closer] : kBlocks) {
    if (!line.starts_with(opener)) continue;
    // What follows the comment's end may be a shot or a ship.
    const std::size_t end = line.find(closer);
    if (end == std::string_view::npos || kit::trim(line.substr(end)) == closer) return {};
  }
  line = line.substr(0, line.find("//"));
  for (auto at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
    // `Destroyer #2` numbers a ship, and `#REF!` is what a spreadsheet makes of a broken formula.
    const std::string_view rest = line.substr(at + 1, 8);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t.,;:)-\"!?"));
    const bool isError = std::count(kErrors.begin(), kErrors.end(), word) > 0;
    if (!kit::parseUnsigned(word) && !isError) return line.substr(0, at);
  }
  return line;
}

}  // namespace battleship::notation
