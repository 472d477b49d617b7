#pragma once

#include <string_view>

#include "battleship/record/log_entry.h"
#include "kit/files/journal.h"

namespace battleship {

// The lines of a match log, as docs/logs.md describes them. Both readers throw `InputError`.

[[nodiscard]] kit::Json toJson(const LogHeader& header);
[[nodiscard]] kit::Json toJson(const LogEntry& entry);
/// `chainedLine` of the JSON, for a log that is kept in memory.
[[nodiscard]] std::string logLine(const LogHeader& header, Digest& chain);
[[nodiscard]] std::string logLine(const LogEntry& entry, Digest& chain);
[[nodiscard]] LogHeader parseHeader(std::string_view line);
[[nodiscard]] LogEntry parseEntry(std::string_view line);

}  // namespace battleship
