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

/// How a bot comes by each game's seed. The caller supplies the system's randomness and the hash,
/// so that the Python package can serve a bot without libsodium.
struct BotSeeds {
  /// If given, it is mixed into each game's seed, and stands in for a missing one.
  std::optional<std::uint64_t> own{};
  /// Otherwise, the games that have no seed take theirs from this.
  std::uint64_t spare = 0;
  /// Turns a `seed=` that is no number into one.
  std::uint64_t (*hash)(std::string_view) = [](std::string_view text) {
    std::uint64_t seed = 0;
    for (const char byte : text) seed = Random::derive(seed, static_cast<unsigned char>(byte));
    return seed;
  };
};

/// A strategy as an outside program: the bot's side of the bot protocol.
class BotServer {
 public:
  /// Beyond so many, the one that was met longest ago is forgotten.
  static constexpr std::size_t kMaxOpponents = 256;

  struct Reaction {
    /// A line for the referee, and whole lines for standard error.
    std::optional<std::string> answer{};
    std::string warnings{};
    bool quits = false;
  };

  /// `spec` is `STRATEGY` or `STRATEGY/PLACER`; throws `InputError` if `registry` lacks it.
  BotServer(const Registry& registry, std::string spec, BotSeeds seeds = {});

  /// Takes the referee's next line. A result that makes no sense is passed over with a warning. A
  /// question that has no answer throws `InputError`, naming the line, since silence would leave
  /// the referee waiting.
  [[nodiscard]] Reaction hear(std::string_view line);
  /// Answers `input` until `quit` or its end.
  void serve(std::istream& input, std::ostream& output, std::ostream& warnings);

 private:
  /// A player is its own memory of one opponent.
  struct Memory {
    Encounter encounter;
    std::unique_ptr<StrategyPlayer> player;
  };

  [[nodiscard]] std::optional<std::string> react(std::string_view word, std::string_view rest);
  void startGame(std::string_view keys);
  [[nodiscard]] std::uint64_t seedOfGame(const std::optional<std::string>& sent) const;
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
  BotSeeds seeds_;
  std::uint64_t lines_ = 0;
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
