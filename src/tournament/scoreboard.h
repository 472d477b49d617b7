#pragma once

#include <string>
#include <vector>

#include "battleship/tournament/packed_games.h"
#include "battleship/tournament/packed_moves.h"
#include "kit/ratings/ratings.h"

namespace battleship {

/// Counts games, in game order, in memory that does not grow with them. Games from a worker and
/// games from a folder go through this one path, so a resumed or merged run has the same figures.
/// Only the games between the plan's current players are in those figures.
class Scoreboard {
 public:
  explicit Scoreboard(const Plan& plan);

  void add(const GameEntry& game);

  /// All the games are in, or the sequential test is decided.
  [[nodiscard]] bool isComplete() const;
  [[nodiscard]] const TournamentProgress& progress() const { return progress_; }
  /// How often the loser of this forfeit has lost that way.
  [[nodiscard]] std::uint64_t forfeitsLike(const GameRow& row) const;
  [[nodiscard]] TournamentResults results() const;
  /// Each pair's shortest, longest and first forfeited game, without the cause of a forfeit: that
  /// quotes the bot, and everyone sees these games.
  [[nodiscard]] PackedGames highlights() const;

 private:
  struct Counts {
    Standing standing;
    CellCounts cells;
    /// It has fired, or has failed at something later than the greeting.
    bool wasReady = false;
  };

  /// Its `number` is 0 until there is one.
  struct Highlight {
    GameRow row;
    std::string moves;
  };

  /// As the player who is named first sees it.
  struct Pair {
    kit::Score score;
    kit::SeriesScore series;
    Highlight shortest;
    Highlight longest;
    Highlight forfeited;
  };

  [[nodiscard]] std::size_t placeOf(std::size_t player) const { return *plan_.placeOf(player); }
  [[nodiscard]] std::size_t pairIndex(const Pairing& players) const;
  [[nodiscard]] bool isWonByFirstNamed(const GameRow& row) const;
  void addForfeit(const GameEntry& game);
  void addToPair(const GameEntry& game);
  void addToSeries(const GameRow& row);
  [[nodiscard]] kit::SeriesScore seriesOf(const Pairing& players) const;

  const Plan& plan_;
  TournamentProgress progress_;
  std::uint64_t counted_ = 0;
  /// In the order of the roster.
  std::vector<Counts> players_;
  std::vector<Pair> pairs_;
  /// The series in progress, if it has games.
  Pairing openPair_;
  kit::Score openScore_;
};

}  // namespace battleship
