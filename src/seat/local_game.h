#pragma once

#include <filesystem>
#include <mutex>
#include <optional>

#include "battleship/files/match_journal.h"
#include "battleship/seat/game.h"

namespace battleship {

/// Both sides on this machine: against the computer, or in a hot seat. Side A begins the first
/// round, and the sides take turns to begin after that.
class LocalGame final : public Game {
 public:
  /// Starts a series. Throws `InputError` if the log exists.
  LocalGame(const std::filesystem::path& log, const LogHeader& header);
  /// Goes on from a log. Throws `InputError` if it is damaged or in use.
  explicit LocalGame(const std::filesystem::path& log);

  void place(Side side, const Fleet& fleet) override;
  void fire(Side side, const Salvo& cells) override;
  void forfeit(Side side, Ending reason) override;
  void useHint(Side side) override;
  void say(Side side, std::string_view text) override;
  void offerRematch(Side side) override;
  void leave() override;

 private:
  void act(Side side, const std::function<void()>& action);
  void close();
  void append(const LogEntry& entry);
  void advance();
  void startRematch();
  void publish();

  std::mutex moveMutex_;
  /// Nothing once the game is closed.
  std::optional<MatchLogWriter> log_;
  MatchRecord record_;
  PerSide<bool> wantsRematch_;
};

}  // namespace battleship
