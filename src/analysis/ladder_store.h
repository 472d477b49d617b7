#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "battleship/core/match.h"
#include "kit/ratings/glicko.h"

namespace battleship {

/// Whoever has a rating: a person, one version of a bot, or a level.
struct Contender {
  /// A player's ID, or the name of a level.
  std::string player{};
  /// Each version of a bot has a rating of its own. It is empty for the first.
  std::string version{};
  bool isBot = false;
};

struct RatedPlayer {
  Contender who{};
  /// The player's name today. It is empty for a level.
  std::string name{};
  kit::Rating rating{};
  int games = 0;
  int wins = 0;
};

/// A rated match whose result is not in yet.
struct RatedPairing {
  std::string match;
  PerSide<Contender> sides;
  std::chrono::sys_seconds begun;
};

/// A result, as one of its two players had it.
struct RatedGame {
  std::string match;
  /// Its place among that contender's games, from 1.
  int number;
  std::chrono::sys_seconds ended;
  /// Of these two, only `who.player` and `name` are set, and the first one's `rating` after it.
  RatedPlayer own;
  RatedPlayer opponent;
  bool isWon;
  Ending reason;
  double change;
};

/// The ladder's ratings and results. A change is durable when its method returns, and a failure is
/// a `std::runtime_error`.
class LadderStore {
 public:
  virtual ~LadderStore() = default;

  virtual void addPairing(const RatedPairing& pairing) = 0;
  /// Rates that match and removes its pairing, as one change. So a second call does nothing. With
  /// no `outcome`, the match does not count.
  virtual void closePairing(const std::string& match, const std::optional<Outcome>& outcome,
                            std::chrono::sys_seconds now) = 0;
  [[nodiscard]] virtual std::vector<RatedPairing> pairings() = 0;

  /// Every level, and the version with which each player has played last. The best is first.
  [[nodiscard]] virtual std::vector<RatedPlayer> standings() = 0;
  /// All versions of that player that have played, the latest first.
  [[nodiscard]] virtual std::vector<RatedPlayer> versionsOf(const std::string& player) = 0;
  /// A newcomer's, if they have not played.
  [[nodiscard]] virtual kit::Rating ratingOf(const Contender& who) = 0;
  /// Those of the games with these numbers that there are, in that order.
  [[nodiscard]] virtual std::vector<RatedGame> gamesOf(const Contender& who,
                                                       const std::vector<int>& numbers) = 0;
  /// As their winners had them, the latest first.
  [[nodiscard]] virtual std::vector<RatedGame> latestGames(int most) = 0;
};

}  // namespace battleship
