#pragma once

#include <memory>
#include <string>
#include <vector>

#include "battleship/bots/bot_link.h"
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

  /// Makes sure that the program runs and has said `ready`.
  void greet();
  [[nodiscard]] BotLink& link() { return *link_; }

 private:
  [[noreturn]] void reject(std::string_view question, std::string_view answer,
                           std::string_view due);

  std::vector<std::string> command_;
  BotOptions options_;
  std::unique_ptr<BotLink> link_;
  bool isReady_ = false;
};

}  // namespace battleship
