#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "battleship/notation/fault.h"
#include "battleship/notation/grid.h"
#include "battleship/notation/marks.h"

namespace battleship::notation {

/// A board of the rules' size, whose symbols have no meaning yet.
struct FoundBoard {
  std::vector<GridRow> rows;
  bool hasLettersOnTop = false;
  /// How many cells have each symbol that is no mark, the blank too.
  std::map<std::string, int> others{};
  /// It has blank cells and no labels on its columns, so nothing tells its edge from a margin.
  bool floats = false;
  /// It has blank cells, and rows of different lengths.
  bool isRagged = false;
  /// The lines around it that are no comments. They belong to the finder.
  std::vector<const Entry*> beside{};
};

/// Finds the one board of a position among a file's lines. A fleet that is read wrongly is illegal,
/// but nothing checks a position, so this refuses more than the grid reader does.
class BoardFinder {
 public:
  /// Throws a `Fault` if there is far more than a board.
  BoardFinder(std::vector<Entry> entries, Marks marks, bool hasLettersOnTop);

  /// Throws a `Fault`, which gives both sizes if the board has another size than the rules.
  [[nodiscard]] FoundBoard find(const Rules& rules) const;

 private:
  [[nodiscard]] bool isTitle(std::string_view line) const;
  [[nodiscard]] FoundBoard read(const Rules& rules) const;
  [[nodiscard]] FoundBoard read(std::span<const Entry> lines, const Rules& rules,
                                bool hasLettersOnTop) const;
  /// Whether a line beside the board could be meant as a part of it.
  [[nodiscard]] bool mayBeRow(std::string_view line, const FoundBoard& board) const;
  [[nodiscard]] std::optional<Fault> faultOfSize(const Rules& rules) const;

  std::vector<Entry> entries_;
  Marks marks_;
  bool hasLettersOnTop_;
  /// Words that stand so often that they are symbols, such as `empty`.
  std::set<std::string> symbolWords_;
  /// The entries from the last title above the board to the first one below it.
  std::vector<Entry> drawing_;
  std::optional<std::vector<Entry>> byFields_;
  std::optional<std::vector<Entry>> byEye_;
};

}  // namespace battleship::notation
