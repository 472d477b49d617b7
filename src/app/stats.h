#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "battleship/analysis/statistics.h"

namespace battleship::app {

struct StatsOptions {
  /// Whose. If empty, the user's own; or, if they have played none, their bots'.
  std::string name{};
  int threads = 1;
  /// Told now and then how much is done, of how much, and its unit.
  std::function<void(std::size_t, std::size_t, std::string_view)> onProgress;
  /// Told why the database cannot be used, so that every log is read.
  std::function<void(const std::string&)> onWarning;
};

/// From the terminal's logs in the data folder. The logs are the truth, so a database that is
/// damaged or cannot be written costs only time.
[[nodiscard]] Statistics gatherStatistics(const StatsOptions& options);

}  // namespace battleship::app
