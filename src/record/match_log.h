#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "battleship/record/match_record.h"

namespace battleship {

/// Something wrong at a line of a log.
struct LogFault {
  int line;
  std::string message;
};

/// A log as read.
struct MatchLog {
  /// Every entry up to the first that cannot be read or cannot come next.
  MatchRecord record;
  /// The line of each entry in `record`.
  std::vector<int> lines;
  /// The hash of the line before the end, which the end's seal signs.
  Digest sealedHash{};
  /// The first line that is unreadable, out of order or not what was written.
  std::optional<LogFault> fault;
};

/// Throws `InputError`, naming the file, unless it is a match log that this release knows.
[[nodiscard]] MatchLog readMatchLog(const std::filesystem::path& path);

}  // namespace battleship
