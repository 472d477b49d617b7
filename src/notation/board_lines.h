#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "battleship/notation/entries.h"
#include "battleship/notation/marks.h"

namespace battleship::notation {

/// How many columns the line labels `A B C`; 0 if it does not.
[[nodiscard]] int lettersCountedBy(std::string_view line);
/// Whether the line starts an alphabet, and so may be meant to put letters on the columns.
[[nodiscard]] bool mayLabelColumns(std::string_view line);

/// Tells the text around a drawn position from its rows, whose marks may well spell words.
class BoardLines {
 public:
  BoardLines(std::span<const Entry> entries, Marks marks);

  /// Whether the line is a title, a date, a legend or some other remark.
  [[nodiscard]] bool isTitle(std::string_view line) const;
  /// As `notation::isRule`, but where `-` is a mark, a line of single ones is a row.
  [[nodiscard]] bool isRule(std::string_view line) const;
  /// Whether a line beside the board could be meant as a part of it. A board `floats` if nothing
  /// tells its edge from a margin.
  [[nodiscard]] bool mayBeRow(std::string_view line, bool floats) const;

 private:
  [[nodiscard]] bool hasProse(std::string_view line) const;

  Marks marks_;
  /// Words that stand so often that they are symbols, such as `empty`.
  std::set<std::string> symbolWords_;
  /// The grid reader asks about a line again for each spacing and each size.
  mutable std::map<std::string, bool, std::less<>> titles_;
};

}  // namespace battleship::notation
