#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace battleship::app {

struct ExportOptions {
  /// Tournaments' folders, folders of logs, and logs.
  std::vector<std::string> sources{};
  /// Otherwise each row is a JSON object.
  bool isCsv = true;
  bool hasFleets = false;
};

/// Writes a row for each shot. A source that cannot be read is named on standard error, and the
/// rest still go out. Returns whether all could be read.
[[nodiscard]] bool exportShots(const ExportOptions& options, std::ostream& output);

}  // namespace battleship::app
