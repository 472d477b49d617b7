#pragma once

#include <string>
#include <vector>

#include "battleship/app/stats/habits.h"
#include "battleship/store/history.h"

namespace battleship::app {

/// With fewer matches than this, nothing is called a habit or a trend.
inline constexpr int kEnoughMatches = 5;

struct RecordAgainst {
  std::string name;
  int wins = 0;
  int losses = 0;
};

struct PlayedMatch {
  std::string started;
  Accuracy accuracy;
};

/// For each cell in reading order, the share of `matches` in which it was chosen.
struct CellShares {
  int matches = 0;
  std::vector<double> cells;
};

struct HabitPrice {
  Habit habit;
  /// Shots a match, with the standard error.
  double shots = 0;
  double error = 0;
};

/// Of finished matches. Every text in it is safe to print.
struct Statistics {
  std::string name;
  bool isOfBots = false;
  int wins = 0;
  int losses = 0;
  int unfinished = 0;
  Accuracy accuracy;
  /// The most played first, and the easiest first.
  std::vector<RecordAgainst> opponents;
  std::vector<RecordAgainst> levels;
  /// Those with a shot, the oldest first.
  std::vector<PlayedMatch> history;
  /// Of the size most played on; its other rules mean nothing.
  Rules board;
  CellShares hides;
  CellShares fires;
  int reviewed = 0;
  double aim = 0;
  /// The costliest first; none with too few matches.
  std::vector<HabitPrice> habits;
  std::vector<store::DamagedLog> damaged;
  /// Why the database could not be used, so that every log was read; empty if it was.
  std::string databaseFault;
};

/// Fills in the record, the accuracy and the maps, from matches with the oldest first.
void addMatches(const std::vector<store::LoggedSide>& finished, Statistics& stats);
/// Fills in the aim and the habits.
void addHabits(const std::vector<ShotCosts>& reviews, Statistics& stats);

}  // namespace battleship::app
