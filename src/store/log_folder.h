#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/record/log_entry.h"
#include "kit/files/files.h"

namespace battleship::store {

/// A hash of a file's place, size and times, which changes whenever the file does.
using Stamp = std::int64_t;
/// For a file that changed so lately that it could change again and keep its times.
inline constexpr Stamp kUnsettled = 0;
inline constexpr Stamp kMissing = -1;

/// The schema knows these by their numbers.
enum class LogKind : std::uint8_t { Unknown, Terminal, Served, NoMatch };

/// What a file's first line tells.
struct LogStart {
  std::string file;
  Stamp stamp = kMissing;
  /// When it was last written, in nanoseconds.
  std::int64_t written = 0;
  LogKind kind = LogKind::Unknown;
  std::optional<LogHeader> header{};
};

/// The folder of the logs as it is on the disk, read as cheaply as can be.
class LogFolder {
 public:
  explicit LogFolder(std::filesystem::path path);

  /// Calls `visit` with the name of each `.jsonl` entry.
  void list(const std::function<void(std::string_view)>& visit) const;
  /// `.` is the folder itself, whose stamp changes when an entry comes or goes.
  [[nodiscard]] Stamp stampOf(const std::string& file) const;
  [[nodiscard]] bool isUnchanged(const std::string& file, Stamp known) const {
    return known != kUnsettled && stampOf(file) == known;
  }
  [[nodiscard]] LogStart readStart(const std::string& file) const;

  [[nodiscard]] std::filesystem::path pathOf(const std::string& file) const { return path_ / file; }

 private:
  std::filesystem::path path_;
  kit::Descriptor folder_;
};

[[nodiscard]] inline bool isLogName(std::string_view name) { return name.ends_with(".jsonl"); }

/// FNV-1a. It is stored, so it must be the same everywhere, which `std::hash` is not.
[[nodiscard]] constexpr std::uint64_t quickHash(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace battleship::store
