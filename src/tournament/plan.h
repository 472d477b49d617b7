#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "battleship/bots/player_spec.h"
#include "battleship/core/match.h"
#include "battleship/tournament/run_seed.h"
#include "battleship/tournament/tournament.h"

namespace battleship {

inline constexpr std::size_t kMaxPlayers = 100;
inline constexpr std::uint64_t kMaxGamesPerPair = 1'000'000'000'000;
inline constexpr std::uint64_t kMaxSeries = 100'000;
inline constexpr std::size_t kMaxExtensions = 1000;
inline constexpr int kMaxMemoryMegabytes = 1'000'000;
inline constexpr int kMaxShards = 1'000'000;
inline constexpr double kMaxSprtElo = 2000;

/// Two players, by their places in the list of players.
using Pairing = PerSide<std::size_t>;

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

/// Where a game stands in the plan.
struct Slot {
  Pairing players;
  /// The number of its series in the run, from 1, and its own in the series, from 0. In a run
  /// without series, each game is alone in series 0.
  std::uint64_t series = 0;
  std::uint64_t place = 0;
  std::uint64_t length = 1;

  [[nodiscard]] bool endsSeries() const { return place + 1 == length; }
};

/// Who plays which game. Games count from 1 and go round the pairings two at a time, or a series at
/// a time, with the first move swapped after each game, so that any part of a run is fair. An
/// extension's games follow all earlier ones.
class Plan {
 public:
  /// Draws a seed if there is none. Throws `InputError` for settings that make no tournament.
  explicit Plan(TournamentSettings settings);

  [[nodiscard]] const TournamentSettings& settings() const { return settings_; }
  [[nodiscard]] const Rules& rules() const { return settings_.rules; }
  [[nodiscard]] const RunSeed& seed() const { return seed_; }
  /// No two have one name.
  [[nodiscard]] const std::vector<PlayerSpec>& players() const { return players_; }
  [[nodiscard]] const std::string& nameOf(std::size_t player) const {
    return players_[player].name;
  }
  /// `3-name`, for the files that are about one player.
  [[nodiscard]] std::string fileNameOf(std::size_t player) const;
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
  [[nodiscard]] bool hasOutsideBots() const;

  /// This shard's games are those from `firstGame` up to, but without, `endGame`.
  [[nodiscard]] std::uint64_t firstGame() const { return firstGameOf(settings_.shard.index); }
  [[nodiscard]] std::uint64_t endGame() const { return firstGameOf(settings_.shard.index + 1); }
  [[nodiscard]] std::uint64_t games() const { return endGame() - firstGame(); }
  [[nodiscard]] Slot slotOf(std::uint64_t game) const;
  [[nodiscard]] Pairing playersOf(std::uint64_t game) const { return slotOf(game).players; }

 private:
  /// Consecutive games, in which each of the `pairings` plays `games` more after its `earlier`
  /// ones.
  struct Block {
    std::uint64_t firstGame;
    std::uint64_t firstSeries;
    std::vector<Pairing> pairings;
    std::uint64_t earlier;
    std::uint64_t games;
  };

  void addStage(const Stage& before, const Stage& after);
  void addBlock(const std::vector<Pairing>& pairings, std::uint64_t earlier, std::uint64_t games);
  /// How many games a pairing plays before the next has its turn.
  [[nodiscard]] std::uint64_t turnLength() const {
    return settings_.series > 0 ? settings_.series : 2;
  }
  [[nodiscard]] std::uint64_t firstGameOf(int shard) const;

  TournamentSettings settings_;
  RunSeed seed_;
  std::vector<PlayerSpec> players_;
  std::vector<Pairing> pairings_;
  std::vector<Block> blocks_;
  std::uint64_t totalGames_ = 0;
  std::uint64_t totalSeries_ = 0;
};

/// Reads `I/N`. Throws `InputError`.
[[nodiscard]] Shard parseShard(std::string_view text);
[[nodiscard]] std::string toString(const Shard& shard);

}  // namespace battleship
