#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "battleship/bots/bot_link.h"
#include "battleship/bots/protocol.h"
#include "battleship/play/player.h"

namespace battleship {

/// An outside program as a `Player`: the referee's side of the bot protocol. A program that has
/// failed is started again for the next game.
class BotPlayer : public Player {
 public:
  /// Starts the program; throws `InputError` if that is not possible.
  BotPlayer(std::vector<std::string> command, BotOptions options);
  ~BotPlayer() override;

  void newGame(const Rules& rules, std::uint64_t seed) override;
  [[nodiscard]] Fleet placeFleet() override;
  [[nodiscard]] Salvo callShots(const OpponentGrid& grid, int count) override;
  void shotAnswered(const Shot& shot) override;
  void shotTaken(const Shot& shot) override;
  void gameOver(bool won, const Fleet& opponent) override;

  /// Makes sure that the program runs and has said `ready`. Each game starts so, with a full time
  /// bank.
  void greet();
  /// For the games that follow.
  void setEncounter(Encounter encounter) { encounter_ = std::move(encounter); }
  /// Between its games: ends a bot that has gone over its memory limit, and it forfeits the next.
  void checkIdleMemory();
  [[nodiscard]] bool hasIdleFault() const { return idleFault_.has_value(); }
  [[nodiscard]] BotLink& link() { return *link_; }
  /// Whether it was stopped with nothing read after the `end` of an earlier game.
  [[nodiscard]] bool failedOnEnd() const { return !link_->isRunning() && link_->isAtEnd(); }

 private:
  [[noreturn]] void reject(std::string_view question, std::string_view answer,
                           std::string_view due);

  std::vector<std::string> command_;
  BotOptions options_;
  std::unique_ptr<BotLink> link_;
  bool isReady_ = false;
  Encounter encounter_;
  Rules rules_;
  std::optional<PlayerFault> idleFault_;
};

}  // namespace battleship
