#pragma once

#include <vector>

#include "battleship/tournament/game_batch.h"
#include "battleship/tournament/ratings.h"
#include "battleship/tournament/statistics.h"

namespace battleship {

/// Counts games, in game order, in memory that does not grow with them. Games from a worker and
/// games from a folder go through this one path, so a resumed or merged run has the same figures.
class Tally {
 public:
  explicit Tally(const Plan& plan);

  void add(const GameEntry& game);

  /// All the games are in, or the sequential test is decided.
  [[nodiscard]] bool isComplete() const;
  [[nodiscard]] const TournamentProgress& progress() const { return progress_; }
  [[nodiscard]] TournamentResults results() const;

 private:
  /// The standing's `fires` and `hides` count games until `results` makes them shares.
  struct Counts {
    Standing standing;
    std::uint64_t gamesWithShots = 0;
    std::uint64_t gamesWithFleet = 0;
  };

  void addMoves(const GameEntry& game);
  [[nodiscard]] Score scoreOf(const Pairing& pairing) const;

  const Plan& plan_;
  TournamentProgress progress_;
  WinTable wins_;
  std::vector<Counts> players_;
};

}  // namespace battleship
