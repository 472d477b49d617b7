#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/play/strategy_player.h"

namespace battleship {

/// A strategy as an outside program: the bot's side of the bot protocol. Strategies have no use
/// for `incoming` and `end`, so those are not passed on.
class BotServer {
 public:
  /// `seed`, if given, is mixed into each game's seed, and stands in for a missing one.
  BotServer(StrategyPlayer& player, std::string name, std::optional<std::uint64_t> seed = {});

  /// Answers `input` until `quit` or its end. A result that makes no sense is passed over with a
  /// line to `warnings`. A question that has no answer throws `InputError`, naming the line, since
  /// silence would leave the referee waiting.
  void serve(std::istream& input, std::ostream& output, std::ostream& warnings);

 private:
  [[nodiscard]] std::optional<std::string> react(std::string_view word, std::string_view rest);
  void startGame(std::string_view keys);
  [[nodiscard]] std::string shoot(std::string_view rest);
  void recordResult(std::string_view text);
  void requireGame() const;

  StrategyPlayer& player_;
  std::string name_;
  std::optional<std::uint64_t> seed_;
  std::uint64_t games_ = 0;
  std::string rulesText_;
  Rules rules_;
  bool hasNotedTightRules_ = false;
  std::optional<OpponentGrid> grid_;
};

}  // namespace battleship
