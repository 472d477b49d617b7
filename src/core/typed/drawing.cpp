#include "battleship/core/typed/drawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "battleship/core/text.h"
#include "battleship/core/typed/drawn_row.h"
#include "battleship/core/typed/lines.h"

namespace battleship::typed {
namespace {

/// Bounds on the work that a file of junk can cause. A real one stays below them.
constexpr std::size_t kMaxDrawings = 64;
constexpr std::size_t kMaxMargins = 8;
constexpr std::size_t kMaxLines = 2000;

bool isBlank(const std::string& symbol) { return symbol.empty(); }

/// `# note` and `// note`. A row can start with `#` too, but has no words.
bool isComment(std::string_view line) {
  line = trim(line);
  if (line.starts_with("//")) return line.find_first_not_of("/.~ ") != std::string_view::npos;
  const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto areLetters = [&](char left, char right) {
    return isLetter(left) && isLetter(right) && left != right;
  };
  return line.starts_with('#') &&
         std::adjacent_find(line.begin(), line.end(), areLetters) != line.end();
}

class DrawingFinder {
 public:
  DrawingFinder(std::span<const std::string> lines, const Rules& rules)
      : lines_(lines), rules_(rules) {
    for (std::size_t line = 0; line < lines.size() && content_.size() < kMaxLines; ++line) {
      if (!lines[line].empty() && !isComment(lines[line])) content_.push_back(line);
    }
  }

  FoundDrawings find() {
    for (const std::size_t line : content_) {
      if (isHeader(line)) {
        header_ = header_.value_or(line);
      } else if (isLetterHeader(line)) {
        return {{},
                atLine(line,
                       "the grid has letters on its columns, but rows are letters and "
                       "columns are numbers")};
      }
    }
    for (const Spacing spacing : kSpacings) {
      findLabelled(isDelimited(spacing), [&](auto& line) { return splitRow(line, spacing); });
    }
    if (found_.drawings.empty() && header_) {
      findLabelled(false, [&](auto& line) { return alignUnder(lines_[*header_], line); });
    }
    if (found_.drawings.empty() && closeness_ < rows()) {
      for (const Spacing spacing : kSpacings) findUnlabelled(spacing);
    }
    return found_;
  }

 private:
  [[nodiscard]] std::size_t rows() const { return static_cast<std::size_t>(rules_.rows); }
  [[nodiscard]] std::size_t columns() const { return static_cast<std::size_t>(rules_.columns); }

  /// Ships that are numbered and lie side by side count columns too, but on more than one line.
  [[nodiscard]] bool isHeader(std::size_t line) const {
    const auto counts = [&](std::size_t index) {
      return index < lines_.size() && countsColumns(lines_[index], rules_.columns, '1');
    };
    return counts(line) && !counts(line - 1) && !counts(line + 1);
  }

  [[nodiscard]] bool isLetterHeader(std::size_t line) const {
    if (!countsColumns(lines_[line], rules_.columns, 'a')) return false;
    const auto below = lines_.subspan(line + 1);
    const auto row = std::find_if_not(below.begin(), below.end(), isRule);
    return row != below.end() && row->find('1') == row->find_first_not_of(" \t|\"0");
  }

  /// Keeps the complaint about the attempt with the most rows of the right width.
  void complain(std::size_t goodRows, std::size_t line, std::string_view problem) {
    if (goodRows <= closeness_ || goodRows * 2 < rows()) return;
    closeness_ = goodRows;
    found_.problem = atLine(line, problem);
  }

  /// Drops empty cells past the board's edge, and fills up a row whose empty end was cut off.
  [[nodiscard]] Symbols fitted(Symbols symbols, bool isElastic) const {
    if (!isElastic) return symbols;
    while (symbols.size() > columns() && symbols.back().empty()) symbols.pop_back();
    if (symbols.size() < columns()) symbols.resize(columns());
    return symbols;
  }

  void offer(const Drawing& drawing) {
    const auto isWrong = [&](const Symbols& row) { return row.size() != columns(); };
    const auto& symbols = drawing.symbols;
    const auto wrong = std::find_if(symbols.begin(), symbols.end(), isWrong);
    const auto good = symbols.size() - static_cast<std::size_t>(
                                           std::count_if(symbols.begin(), symbols.end(), isWrong));
    if (wrong != symbols.end()) {
      complain(good, drawing.lines[static_cast<std::size_t>(wrong - symbols.begin())],
               fmt::format("this row of the grid has {}, but the board has {}",
                           counted(std::ssize(*wrong), "cell"), counted(rules_.columns, "column")));
    } else if (symbols.size() != rows()) {
      complain(good, drawing.lines.back(),
               fmt::format("the grid has {}, but the board has {}",
                           counted(std::ssize(symbols), "row"), rules_.rows));
    } else if (const std::size_t top = drawing.lines.front();
               top > 0 && shufflesColumns(lines_[top - 1], rules_.columns)) {
      complain(good, top - 1, "the grid's columns must count up from 1");
    } else if (found_.drawings.size() < kMaxDrawings) {
      found_.drawings.push_back(drawing);
    }
  }

  /// The cells of a row that is labelled as row `index`, on its left and perhaps its right too.
  [[nodiscard]] std::optional<Symbols> afterLabel(Symbols symbols, std::size_t index) const {
    const auto isLabel = [&](std::string_view symbol) {
      if (symbol.ends_with(':') || symbol.ends_with(')') || symbol.ends_with('|')) {
        symbol.remove_suffix(1);
      }
      return toLower(symbol) == std::string(1, static_cast<char>('a' + index)) ||
             (header_ && parseUnsigned(symbol) == index + 1);
    };
    const auto label = std::find_if_not(symbols.begin(), symbols.end(), isBlank);
    if (label == symbols.end() || !isLabel(*label)) return std::nullopt;
    symbols.erase(symbols.begin(), label + 1);
    if (symbols.size() > columns() && (symbols[0] == ":" || symbols[0] == ")")) {
      symbols.erase(symbols.begin());
    }
    if (symbols.size() == columns() + 1 && isLabel(symbols.back())) symbols.pop_back();
    return symbols;
  }

  template <typename Split>
  void findLabelled(bool isElastic, Split split) {
    Drawing drawing;
    for (const std::size_t line : content_) {
      if (isRule(lines_[line]) || line == header_) continue;
      const auto symbols = split(lines_[line]);
      auto cells = symbols ? afterLabel(*symbols, drawing.symbols.size()) : std::nullopt;
      if (!cells && !drawing.symbols.empty()) {
        offer(std::exchange(drawing, {}));
        if (symbols) cells = afterLabel(*symbols, 0);
      }
      if (!cells) continue;
      drawing.symbols.push_back(fitted(*cells, isElastic));
      drawing.lines.push_back(line);
    }
    if (!drawing.symbols.empty()) offer(drawing);
  }

  void findUnlabelled(Spacing spacing) {
    Drawing block;
    const auto finish = [&] { offerBlock(std::exchange(block, {}), isDelimited(spacing)); };
    for (const std::size_t line : content_) {
      auto symbols = splitRow(lines_[line], spacing);

      if (isRule(lines_[line]) && (!symbols || symbols->size() < columns() ||
                                   (!isDelimited(spacing) && symbols->size() > columns()))) {
        continue;
      }
      if (!symbols || isHeader(line)) {
        finish();
        continue;
      }
      block.symbols.push_back(std::move(*symbols));
      block.lines.push_back(line);
    }
    finish();
  }

  /// A spreadsheet may have an empty column to the left of the grid, as well as to its right.
  void offerBlock(Drawing block, bool isElastic) {
    auto& symbols = block.symbols;
    const auto isFullWidth = [&](const Symbols& row) { return row.size() >= columns(); };
    const auto startsBlank = [](const Symbols& row) { return !row.empty() && row.front().empty(); };
    while (std::any_of(symbols.begin(), symbols.end(), isFullWidth)) {
      Drawing cut = block;
      for (Symbols& row : cut.symbols) row = fitted(row, isElastic);
      offerWindows(cut);
      if (!isElastic || !std::all_of(symbols.begin(), symbols.end(), startsBlank)) return;
      if (++marginsTried_ > kMaxMargins) return;
      for (Symbols& row : symbols) row.erase(row.begin());
    }
  }

  /// A title can be as wide as the board, so every run of rows in `block` is tried. One is no grid
  /// if the line next to it is drawn with its symbols too.
  void offerWindows(const Drawing& block) {
    if (block.symbols.size() <= rows()) return offer(block);
    for (std::size_t top = 0; top + rows() <= block.symbols.size(); ++top) {
      const auto first = static_cast<std::ptrdiff_t>(top);
      const auto last = first + rules_.rows;
      Drawing window{{block.symbols.begin() + first, block.symbols.begin() + last},
                     {block.lines.begin() + first, block.lines.begin() + last}};
      std::set<std::string_view> used;
      for (const Symbols& row : window.symbols) used.insert(row.begin(), row.end());
      const auto isRow = [&](std::size_t index) {
        if (index >= block.symbols.size()) return false;
        const Symbols& row = block.symbols[index];
        const auto known = std::count_if(row.begin(), row.end(),
                                         [&](auto& symbol) { return used.contains(symbol); });
        return !std::all_of(row.begin(), row.end(), isBlank) && known * 4 > rules_.columns * 3;
      };
      if (isRow(top + rows())) {
        const auto fits = [&](const Symbols& row) { return row.size() == columns(); };
        if (!std::all_of(window.symbols.begin(), window.symbols.end(), fits)) continue;
        complain(rows(), block.lines[top + rows()],
                 fmt::format("the grid has more than the board's {}", counted(rules_.rows, "row")));
      } else if (top == 0 || !isRow(top - 1)) {
        offer(window);
      }
    }
  }

  std::span<const std::string> lines_;
  const Rules& rules_;
  /// The lines that are neither empty nor comments.
  std::vector<std::size_t> content_;
  /// The line that numbers the columns.
  std::optional<std::size_t> header_;
  FoundDrawings found_;
  std::size_t closeness_ = 0;
  std::size_t marginsTried_ = 0;
};

}  // namespace

FoundDrawings findDrawings(std::span<const std::string> lines, const Rules& rules) {
  return DrawingFinder(lines, rules).find();
}

}  // namespace battleship::typed
