#pragma once

#include <chrono>
#include <set>
#include <variant>
#include <vector>

#include "battleship/table/plan.h"
#include "battleship/table/view.h"

namespace battleship::table {

/// How far a round's log has come. It tells a log that was lost from one that a crash kept from
/// being written.
enum class LogStage : std::uint8_t { Due, Begun, Battle, Finished, Lost };

struct SecondSeated {
  Entrant entrant;
};

/// A log begins only when both players are known, so until then the first one's fleet waits here.
struct PlacedEarly {
  Fleet fleet;
};

struct Said {
  Side by;
  std::string text;
  std::string id;
};

struct RematchWanted {
  Side by;
};

struct RoundBegun {
  std::string log;
  /// The wins before this round.
  PerSide<int> score;
};

struct ClockStarted {
  /// How many events the match had when the turn began; 0 for placing.
  int turn;
  std::chrono::milliseconds left;
};

struct Departed {
  Side by;
  Departure how;
};

/// The match no longer counts in its evening.
struct CalledOff {};

struct LogReached {
  LogStage stage;
};

/// What happens at a table that its matches' logs do not hold. A server stores these, and a
/// terminal lets them go.
using SeriesEntry = std::variant<SecondSeated, PlacedEarly, Said, RematchWanted, RoundBegun,
                                 ClockStarted, Departed, CalledOff, LogReached>;

/// A plan and those entries, folded.
struct Series {
  explicit Series(Plan begun) : plan(std::move(begun)), logs{plan.log}, score(plan.score) {}

  void apply(const SeriesEntry& entry);

  [[nodiscard]] int round() const { return plan.round + static_cast<int>(logs.size()) - 1; }
  [[nodiscard]] bool hasOpenSeat() const { return !plan.seats.a || !plan.seats.b; }
  /// A journal has a greatest size, so chat and rematches come to an end some time.
  [[nodiscard]] bool isFull() const { return changes >= 10'000; }
  /// The first line of this round's log, but for the time. Both seats must be taken.
  [[nodiscard]] LogHeader header() const;
  /// The seed of the bot in that seat, for this round.
  [[nodiscard]] std::uint64_t botSeed(Side side) const;

  /// With the seats as they are now.
  Plan plan;
  /// One for each round from the plan's on.
  std::vector<std::string> logs;
  LogStage logStage = LogStage::Due;
  std::set<int> voidRounds;
  /// The wins before this round.
  PerSide<int> score;
  std::optional<Fleet> earlyFleet;
  PerSide<bool> wantsRematch;
  std::optional<ClockStarted> clock;
  PerSide<std::optional<Departure>> departures;
  bool isCalledOff = false;
  PerSide<std::set<std::string>> chatIds;
  /// How many of the entries have changed what a viewer sees, the plan included.
  int changes = 1;
};

}  // namespace battleship::table
