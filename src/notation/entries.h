#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace battleship::notation {

/// What a table's column or a JSON key holds, going by its name.
enum class Role : std::uint8_t {
  // clang-format off
  Unknown, Note, Ship, Player, Numbering,
  Start, Row, Column, End, EndRow, EndColumn,
  Direction, IsAcross, IsDown, Length,
  Result,  IsHit, IsSunk,
  // clang-format on
};

[[nodiscard]] Role roleOf(std::string_view name);

struct Field {
  Role role;
  std::string name;
  std::string value;
};

/// A line of a file in plain typography, or a value of its JSON.
struct Entry {
  int line = 0;
  /// With its comment, since a row of a grid may look like one.
  std::string whole;
  /// Empty for a comment and for a table's header.
  std::string text;
  /// For a table's row or a JSON object.
  std::vector<Field> fields{};
  /// Tells the lists of a JSON text apart.
  int list = 0;
  bool isHeader = false;
};

/// Throws a `Fault` for malformed JSON, and for far more lines than any board needs.
[[nodiscard]] std::vector<Entry> entriesOf(std::string_view bytes);

/// Adds the entries of the JSON value, if any, that starts at `lines[first]`. Returns the number of
/// its lines, or 0.
std::size_t addJsonEntries(std::span<const std::string_view> lines, std::size_t first,
                           std::vector<Entry>& entries);

[[nodiscard]] std::string_view withoutComment(std::string_view line);

/// The cells in an entry's `Start`, `End`, `Row` and `Column` fields, as one text. Empty if it has
/// no first cell, and so is to be read as a line.
[[nodiscard]] std::string cellsOf(const Entry& entry);

/// `yes`, `TRUE`, `1`, `x` and their opposites.
[[nodiscard]] std::optional<bool> flagOf(std::string_view value);

}  // namespace battleship::notation
