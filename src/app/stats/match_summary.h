#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "battleship/app/stats/habits.h"

namespace battleship::app {

/// The shots that show where someone likes to look, before the answers lead them.
inline constexpr std::size_t kOpeningShots = 20;

struct SideSummary {
  std::string name;
  /// Empty for a person or a peer.
  std::string bot;
  Accuracy accuracy;
  /// Cells by their place in reading order. No ships if the fleet is unknown.
  std::vector<int> ships;
  std::vector<int> opening;
  /// Once it has been reviewed.
  std::optional<ShotCosts> costs;
};

/// All that the statistics need of a log. Its texts are safe to print.
struct MatchSummary {
  /// False for a paper sheet.
  bool isMatch = false;
  std::string started;
  int rows = 0;
  int columns = 0;
  /// The same in both sides' logs of a proved match; otherwise empty.
  std::string fingerprint;
  std::optional<Side> owner;
  /// Nothing while it is unfinished.
  std::optional<Side> winner;
  PerSide<SideSummary> sides;
};

/// Throws `InputError`, with the line where there is one, if the log is damaged.
[[nodiscard]] MatchSummary summarizeLog(std::string_view bytes);

/// On one line, for the cache. `parseSummary` gives nothing for a line that is not one of these.
[[nodiscard]] std::string toLine(const MatchSummary& summary);
[[nodiscard]] std::optional<MatchSummary> parseSummary(std::string_view line);

}  // namespace battleship::app
