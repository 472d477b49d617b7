#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string_view>

#include "battleship/tournament/folder_writer.h"

namespace battleship {

/// The outside bots' standard error, safe to print: a file for each player, with a mark wherever
/// the game changes.
class ErrorLogs {
 public:
  /// For each player. Past it, output is still drained, and a forfeit still shows its last lines.
  static constexpr std::uint64_t kMaxBytes = 4'000'000;

  /// Keeps nothing if the plan has no folder.
  explicit ErrorLogs(const Plan& plan) : plan_(plan) {}

  /// For any thread.
  void add(std::size_t player, std::uint64_t game, std::string_view text);
  /// Adds the logs of another folder of the same run.
  void addAllOf(const std::filesystem::path& folder);

 private:
  struct Log {
    GrowingFile file;
    std::uint64_t size = 0;
    std::uint64_t game = 0;
    bool isInsideLine = false;
  };

  [[nodiscard]] std::filesystem::path pathIn(const std::filesystem::path& folder,
                                             std::size_t player) const;
  [[nodiscard]] Log& logOf(std::size_t player);
  static void append(Log& log, std::string_view output);

  const Plan& plan_;
  std::mutex mutex_;
  std::map<std::size_t, Log> logs_;
};

}  // namespace battleship
