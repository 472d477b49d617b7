#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "battleship/bots/player_spec.h"
#include "battleship/core/match.h"
#include "battleship/tournament/run_seed.h"
#include "battleship/tournament/schedule.h"
#include "battleship/tournament/tournament.h"

namespace battleship {

inline constexpr std::size_t kMaxPlayers = 100;
inline constexpr std::uint64_t kMaxGamesPerPair = 1'000'000'000'000;
inline constexpr std::uint64_t kMaxSeries = 100'000;
inline constexpr std::size_t kMaxExtensions = 1000;
inline constexpr int kMaxMemoryMegabytes = 1'000'000;
inline constexpr int kMaxShards = 1'000'000;
inline constexpr double kMaxSprtElo = 2000;

/// A row of `games.csv`. Side `A` moved first.
struct GameRow {
  std::uint64_t number = 0;
  Pairing players;
  Outcome outcome{};
  PerSide<int> shots;

  [[nodiscard]] bool isForfeit() const { return outcome.reason != Ending::Sunk; }
  [[nodiscard]] std::size_t winner() const { return players[outcome.winner]; }
  [[nodiscard]] std::size_t loser() const { return players[other(outcome.winner)]; }
};

/// The players that `texts` name. A second one of a name becomes `NAME#2`.
[[nodiscard]] std::vector<PlayerSpec> uniquelyNamed(const std::vector<std::string>& texts);

/// A run's settings, checked, with its players and its schedule.
class Plan {
 public:
  /// Draws a seed if there is none. Throws `InputError` for settings that make no tournament.
  explicit Plan(TournamentSettings settings);

  [[nodiscard]] const TournamentSettings& settings() const { return settings_; }
  [[nodiscard]] const Rules& rules() const { return settings_.rules; }
  [[nodiscard]] const RunSeed& seed() const { return seed_; }
  /// Every player that the run has had. Only the versions of one entry share a name.
  [[nodiscard]] const std::vector<PlayerSpec>& players() const { return players_; }
  /// Those of them who are in the run now, in the order in which they were last named.
  [[nodiscard]] const std::vector<std::size_t>& roster() const { return roster_; }
  [[nodiscard]] std::vector<PlayerSpec> currentPlayers() const;
  /// A player's place in the roster, unless it has been withdrawn or replaced.
  [[nodiscard]] std::optional<std::size_t> placeOf(std::size_t player) const {
    return identities_[player].place;
  }
  [[nodiscard]] const std::string& nameOf(std::size_t player) const {
    return players_[player].name;
  }
  /// From 1. All versions of an entry have the same.
  [[nodiscard]] std::size_t numberOf(std::size_t player) const {
    return identities_[player].number;
  }
  /// From 1.
  [[nodiscard]] std::size_t versionOf(std::size_t player) const {
    return identities_[player].version;
  }
  /// `3-name`, for the files that are about one entry.
  [[nodiscard]] std::string fileNameOf(std::size_t player) const;
  /// Those of the current players.
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return schedule_.pairings(); }
  /// Whether the games of these two are part of the results.
  [[nodiscard]] bool counts(const Pairing& players) const {
    const auto a = placeOf(players.a);
    const auto b = placeOf(players.b);
    return a && b && (!settings_.gauntlet || *a == 0 || *b == 0);
  }
  [[nodiscard]] bool hasOutsideBots() const;

  /// This shard's games are those from `firstGame` up to, but without, `endGame`.
  [[nodiscard]] std::uint64_t firstGame() const { return firstGameOf(settings_.shard.index); }
  [[nodiscard]] std::uint64_t endGame() const { return firstGameOf(settings_.shard.index + 1); }
  [[nodiscard]] std::uint64_t games() const { return endGame() - firstGame(); }
  [[nodiscard]] Slot slotOf(std::uint64_t game) const { return schedule_.slotOf(game); }
  [[nodiscard]] Pairing playersOf(std::uint64_t game) const { return slotOf(game).players; }
  [[nodiscard]] PerSide<std::uint64_t> seedsOf(std::uint64_t game) const {
    return seed_.seedsOfGame(slotOf(game).seedNumber);
  }

 private:
  struct Identity {
    std::size_t number = 0;
    std::size_t version = 0;
    std::optional<std::size_t> place{};
  };

  void namePlayers(const std::vector<Stage>& stages);
  [[nodiscard]] std::uint64_t firstGameOf(int shard) const;

  TournamentSettings settings_;
  RunSeed seed_;
  std::vector<PlayerSpec> players_;
  std::vector<Identity> identities_;
  std::vector<std::size_t> roster_;
  Schedule schedule_{settings_.gauntlet, settings_.series};
};

/// Reads `I/N`. Throws `InputError`.
[[nodiscard]] Shard parseShard(std::string_view text);
[[nodiscard]] std::string toString(const Shard& shard);

}  // namespace battleship
