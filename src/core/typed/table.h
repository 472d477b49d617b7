#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace battleship::typed {

/// Cuts a line at `delimiter`, minding quotes, and trims each field. A blank cuts at any blanks.
[[nodiscard]] std::vector<std::string> splitFields(std::string_view line, char delimiter);

/// The fields of a table's row that mean something to us; those it lacks are empty.
struct TableRow {
  std::string start;
  std::string end;
  std::string direction;
  std::string length;
  std::string answer;
};

/// A header row, which lets columns come in any order and with any others between them.
class TableHeader {
 public:
  enum class Role : std::uint8_t {
    None,
    Start,
    StartRow,
    StartColumn,
    End,
    EndRow,
    EndColumn,
    Direction,
    Length,
    Answer,
  };

  /// Nothing unless `line` names a column of cells, or one of rows and one of columns.
  [[nodiscard]] static std::optional<TableHeader> parse(std::string_view line);

  /// Nothing if the line has no cell where the header says. Throws `InputError` if its row is no
  /// letter or its column no number.
  [[nodiscard]] std::optional<TableRow> read(std::string_view line) const;

 private:
  TableHeader(char delimiter, std::vector<Role> roles)
      : delimiter_(delimiter), roles_(std::move(roles)) {}

  [[nodiscard]] bool has(Role role) const;

  char delimiter_;
  std::vector<Role> roles_;
};

}  // namespace battleship::typed
