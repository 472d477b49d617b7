#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battleship/tournament/plan.h"

namespace battleship {

/// A name as a CSV field: quoted where needed, and after a `'` if a spreadsheet would take it for
/// a formula.
[[nodiscard]] std::string csvField(std::string_view name);

/// The lines of `games.csv`. They hold no timings, so equal runs give equal files.
class GamesCsv {
 public:
  static constexpr std::string_view kHeader = "game,a,b,winner,shots_a,shots_b,reason";

  explicit GamesCsv(const Plan& plan);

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
