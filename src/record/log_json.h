#pragma once

#include <string_view>

#include "battleship/record/match_log.h"
#include "kit/data/journal.h"

namespace battleship {

inline constexpr std::string_view kMatchLogFormat = "battleship-match";
/// New logs have this version. Older ones lack some keys, and are read and added to as they are.
inline constexpr int kMatchLogVersion = 3;

/// Throws `InputError` if the journal has no header of a match log that this release knows.
[[nodiscard]] MatchLog parseMatchLog(const kit::Journal& journal);

// The lines of a match log, as docs/logs.md describes them. Both readers throw `InputError`.

[[nodiscard]] kit::Json toJson(const LogHeader& header);
[[nodiscard]] kit::Json toJson(const LogEntry& entry);
[[nodiscard]] LogHeader parseHeader(std::string_view line);
[[nodiscard]] LogEntry parseEntry(std::string_view line);

}  // namespace battleship
