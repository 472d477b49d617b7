#pragma once

#include <filesystem>
#include <mutex>
#include <optional>

#include "battleship/files/match_journal.h"
#include "battleship/seat/game.h"

namespace battleship::seat {

/// Both sides on this machine: against the computer, or in a hot seat.
class LocalGame final : public Game {
 public:
  /// Starts a series. Throws `InputError` if the log exists.
  LocalGame(const std::filesystem::path& log, const LogHeader& header);
  /// Goes on with the unfinished `record`, read from `log`. Throws `InputError` if that is in use.
  LocalGame(const std::filesystem::path& log, MatchRecord record);

  void send(Side side, const table::Command& command) override;
  void warn(std::string_view text) override;
  void leave() override;

 private:
  void start();
  void store();
  void show();

  std::mutex tableMutex_;
  table::Table table_;
  /// Nothing once the game is closed.
  std::optional<MatchLogWriter> log_;
};

}  // namespace battleship::seat
