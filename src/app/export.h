#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <vector>

namespace battleship::app {

enum class ExportFormat : std::uint8_t { Csv, JsonLines };

struct ExportOptions {
  /// Tournaments' folders, logs, and folders of logs.
  std::vector<std::filesystem::path> sources;
  ExportFormat format = ExportFormat::Csv;
};

/// Writes a row for each shot, holding one game at a time. A source that cannot be read is named on
/// standard error, and the rest still go out. Returns whether all could be read.
[[nodiscard]] bool exportShots(const ExportOptions& options, std::ostream& output);

}  // namespace battleship::app
