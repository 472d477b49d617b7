#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battleship/tournament/plan.h"

namespace battleship {

/// The lines of `games.csv`. They hold no timings, so equal runs give equal files.
class GamesCsv {
 public:
  explicit GamesCsv(const Plan& plan);

  /// Without a line end.
  [[nodiscard]] std::string_view header() const;
  /// With its line end.
  void appendRow(std::string& text, const GameRow& row) const;

  // These read a line as we or a spreadsheet saved it, and throw `InputError`.

  /// Learns the separator.
  void parseHeader(std::string_view line);
  /// The row must be game `number`, between the players that the plan has for it.
  [[nodiscard]] GameRow parseRow(std::string_view line, std::uint64_t number) const;

 private:
  [[nodiscard]] bool isNameOf(std::size_t player, std::string_view field) const;

  const Plan& plan_;
  std::vector<std::string> nameFields_;
  char separator_ = ',';
};

}  // namespace battleship
