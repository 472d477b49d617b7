#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/bots/protocol.h"
#include "battleship/play/strategy_player.h"

namespace battleship {

/// A strategy as an outside program: the bot's side of the bot protocol.
class BotServer {
 public:
  /// Beyond so many, the one that was met longest ago is forgotten.
  static constexpr std::size_t kMaxOpponents = 256;

  /// `spec` is `STRATEGY` or `STRATEGY/PLACER`; throws `InputError` if `registry` lacks it. `seed`,
  /// if given, is mixed into each game's seed, and stands in for a missing one.
  BotServer(const Registry& registry, std::string spec, std::optional<std::uint64_t> seed = {});

  /// Answers `input` until `quit` or its end. A result that makes no sense is passed over with a
  /// line to `warnings`. A question that has no answer throws `InputError`, naming the line, since
  /// silence would leave the referee waiting.
  void serve(std::istream& input, std::ostream& output, std::ostream& warnings);

 private:
  /// A player is its own memory of one opponent.
  struct Memory {
    Encounter encounter;
    std::unique_ptr<StrategyPlayer> player;
  };

  [[nodiscard]] std::optional<std::string> react(std::string_view word, std::string_view rest);
  void startGame(std::string_view keys);
  void recall(const Encounter& encounter);
  [[nodiscard]] std::string shoot(std::string_view rest);
  void recordShot(std::string_view word, std::string_view text);
  void endGame(std::string_view rest);
  void requireGame() const;
  [[nodiscard]] StrategyPlayer& player() { return *memories_.back().player; }

  Registry registry_;
  std::string spec_;
  bool learns_;
  /// The latest last.
  std::vector<Memory> memories_;
  std::optional<std::uint64_t> seed_;
  std::uint64_t games_ = 0;
  std::string rulesText_;
  Rules rules_;
  bool hasNotedTightRules_ = false;
  std::optional<OpponentGrid> grid_;
  /// The cells that the opponent has shot at.
  Area incoming_;
  bool hasEnded_ = false;
};

}  // namespace battleship
