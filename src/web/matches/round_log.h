#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "battleship/seat/local_game.h"
#include "battleship/web/storage/group_commit.h"

namespace battleship::web {

/// The log of a table's latest round, and while that round is on, the game that writes it. It
/// reports each write to the table's `GroupCommit`. A failure to read or write is a
/// `std::runtime_error`, and leaves the log as it was and closed.
class RoundLog {
 public:
  explicit RoundLog(GroupCommit& commit) : commit_(commit) {}

  [[nodiscard]] GameState begin(const std::filesystem::path& path, const LogHeader& header);
  /// Nothing if the log is gone, empty or damaged, or if what it holds is not `isWhole`. Such a log
  /// is left as it is.
  [[nodiscard]] std::optional<GameState> open(const std::filesystem::path& path,
                                              const std::function<bool(const GameState&)>& isWhole);
  /// Only while it is open. It closes when the round ends.
  [[nodiscard]] GameState play(const std::function<void(Game&)>& move);
  void close() { game_.reset(); }

  [[nodiscard]] bool isOpen() const { return game_.has_value(); }
  /// Whether it is open, and something else has changed or removed the file.
  [[nodiscard]] bool isStale() const { return game_ && currentStamp() != stamp_; }

 private:
  /// A file's size, and when it was written.
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

  [[nodiscard]] Stamp currentStamp() const;
  [[nodiscard]] GameState afterWriting();

  GroupCommit& commit_;
  std::filesystem::path path_;
  std::optional<LocalGame> game_;
  Stamp stamp_;
};

}  // namespace battleship::web
