#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "battleship/core/match.h"

namespace battleship {

/// Two players, by their places in the list of players.
using Pairing = PerSide<std::size_t>;

/// Where a game stands in the schedule.
struct Slot {
  Pairing players;
  /// The number of its series in the run, from 1, and its own in the series, from 0. In a run
  /// without series, each game is alone in series 0.
  std::uint64_t series = 0;
  std::uint64_t place = 0;
  std::uint64_t length = 1;
  /// The number that its seeds come from: its own, or the one that it would have in a fresh run.
  std::uint64_t seedNumber = 0;

  [[nodiscard]] bool endsSeries() const { return place + 1 == length; }
};

/// Who plays which game. Games count from 1 and go round the pairings two at a time, or a series at
/// a time, with the first move swapped after each game, so that any part of a run is fair. A
/// stage's games follow all earlier ones.
class Schedule {
 public:
  Schedule(bool isGauntlet, std::uint64_t seriesLength)
      : isGauntlet_(isGauntlet), seriesLength_(seriesLength) {}

  /// Adds the games that each pair of `roster` lacks of `games`. With `isSeededAsFresh`, they have
  /// the seeds that they would have in a run of this stage alone. Throws `InputError` if `games` is
  /// less than it was.
  void addStage(const std::vector<std::size_t>& roster, std::uint64_t games, bool isSeededAsFresh);
  /// Drops the games after `lastGame`. Throws `InputError` unless that ends a series, or is 0.
  void cutAfter(std::uint64_t lastGame);

  /// Of the last stage, in the order of its roster.
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
  [[nodiscard]] std::uint64_t games() const { return games_; }
  [[nodiscard]] std::uint64_t series() const { return series_; }
  [[nodiscard]] Slot slotOf(std::uint64_t game) const;

 private:
  /// A pair's games so far.
  struct History {
    /// The order in which the two first met, which decides who moves first from then on.
    Pairing players;
    std::uint64_t games = 0;
  };

  struct Member {
    Pairing players;
    /// Among all the pairings of its stage.
    std::size_t place;
  };

  /// So many pairs, which play so many games each.
  struct Shape {
    std::uint64_t pairs = 0;
    std::uint64_t games = 0;
  };

  /// Consecutive games, in which each of the `members` plays `games` more after its `earlier` ones.
  struct Block {
    std::uint64_t firstGame;
    std::uint64_t firstSeries;
    std::vector<Member> members;
    std::uint64_t earlier;
    std::uint64_t games;
    /// The run that it takes its seeds from. It has no pairs if the games have their own.
    Shape fresh;
  };

  [[nodiscard]] History& historyOf(const Pairing& players);
  void addBlock(const std::vector<Member>& members, std::uint64_t earlier, std::uint64_t games,
                const Shape& fresh);
  /// How many games a pairing plays before the next has its turn.
  [[nodiscard]] std::uint64_t turnLength() const { return seriesLength_ > 0 ? seriesLength_ : 2; }
  /// Where game `nth` of `pair` stands among all the games of a `shape`. All three count from 0.
  [[nodiscard]] std::uint64_t indexIn(const Shape& shape, std::uint64_t pair,
                                      std::uint64_t nth) const;
  /// How many of the first `played` games of a `shape` are those of `pair`.
  [[nodiscard]] std::uint64_t shareOf(const Shape& shape, std::uint64_t pair,
                                      std::uint64_t played) const;

  bool isGauntlet_;
  std::uint64_t seriesLength_;
  std::vector<Pairing> pairings_;
  std::vector<Block> blocks_;
  std::map<std::pair<std::size_t, std::size_t>, History> histories_;
  std::uint64_t gamesPerPair_ = 0;
  std::uint64_t games_ = 0;
  std::uint64_t series_ = 0;
};

}  // namespace battleship
