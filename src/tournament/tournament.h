#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "battleship/bots/time_limits.h"
#include "battleship/core/event.h"
#include "battleship/core/rules.h"
#include "battleship/strategies/registry.h"

// A whole tournament in two lines:
//
//     auto results = runTournament(registry, {.players = {"mine", "density"}, .games = 1000});
//     std::cout << toString(results);

namespace battleship {

/// A sequential test of how much stronger the first of two players is: `elo0` or `elo1`.
struct Sprt {
  double elo0 = 0;
  double elo1 = 10;
  /// The chance of accepting `elo1` when `elo0` is true, and the reverse.
  double alpha = 0.05;
  double beta = 0.05;
};

/// The `index`-th of `count` parts of a tournament, from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

struct TournamentSettings {
  /// Each is `STRATEGY`, `STRATEGY/PLACER`, or `NAME=COMMAND` for an outside bot.
  std::vector<std::string> players{};
  Rules rules{};
  /// For each pair of players; with `sprt`, the most that are played.
  std::uint64_t games = 1000;
  /// The first player meets each of the others, and they do not meet one another.
  bool gauntlet = false;
  /// A number, or `0x` and up to 32 hex digits. If empty, 128 random bits or a resumed run's seed.
  std::string seed{};
  std::optional<Sprt> sprt{};
  Shard shard{};
  TimeLimits limits{};
  /// Where the games and reports go. If empty, nothing is written.
  std::filesystem::path folder{};
  /// Whether fleets and shots are kept, for replays and heat maps.
  bool keepMoves = true;
  /// Go on with the run in `folder`, if there is one.
  bool resume = false;
  /// 0 for every core.
  int threads = 0;
};

/// A rating or a difference of two, with its 95% interval. All three are finite.
struct Elo {
  double value = 0;
  double low = 0;
  double high = 0;
};

struct Standing {
  std::string name;
  /// Fitted over all games; the players' mean is 0.
  Elo elo;
  std::uint64_t games = 0;
  std::uint64_t wins = 0;
  std::map<Ending, std::uint64_t> forfeits;
  /// Which game it forfeited first, and how.
  std::string firstForfeit;
  /// Of the games that it won by sinking: how many took each number of shots, and the mean.
  std::vector<std::uint64_t> winsByShots;
  std::optional<double> shotsToWin;
  /// The share of its games in which it fired at, or had a ship on, each cell in reading order.
  /// Empty without `keepMoves`.
  std::vector<double> fires;
  std::vector<double> hides;
};

/// Two players' games against each other, as `a` sees them.
struct HeadToHead {
  std::string a;
  std::string b;
  std::uint64_t wins = 0;
  std::uint64_t losses = 0;
  Elo elo;
  /// The likelihood of superiority, from 0 to 1.
  double los = 0.5;
};

struct SprtState {
  enum class Verdict : std::uint8_t { Undecided, H0, H1 };

  /// The log-likelihood ratio, and the bounds at which `H0` and `H1` are accepted.
  double llr = 0;
  double lower = 0;
  double upper = 0;
  Verdict verdict = Verdict::Undecided;
};

struct TournamentResults {
  /// With the seed filled in.
  TournamentSettings settings;
  std::uint64_t games = 0;
  /// False if the run was stopped early by its observer.
  bool finished = false;
  /// Best first.
  std::vector<Standing> players;
  std::vector<HeadToHead> pairs;
  std::optional<SprtState> sprt;
};

struct TournamentProgress {
  std::uint64_t games = 0;
  std::uint64_t total = 0;
  std::uint64_t forfeits = 0;
  std::optional<SprtState> sprt;
};

/// Both are optional, and are called on the thread that called `runTournament`.
struct TournamentObserver {
  /// Things worth telling a user, such as the seed.
  std::function<void(const std::string&)> onNotice{};
  /// Called before the first game and then many times a second. False stops the run, which can be
  /// resumed.
  std::function<bool(const TournamentProgress&)> onProgress{};
};

/// Throws `InputError` for settings that make no tournament, a bot that cannot be started, or a
/// folder that holds another run.
[[nodiscard]] TournamentResults runTournament(const Registry& registry,
                                              const TournamentSettings& settings,
                                              const TournamentObserver& observer = {});

/// Joins all the shards of one run into the new `folder`. Throws `InputError`, and writes nothing,
/// if one is missing, doubled, unfinished or of another run.
[[nodiscard]] TournamentResults mergeShards(const std::vector<std::filesystem::path>& shards,
                                            const std::filesystem::path& folder);

/// The ranking, the cross table and the rest, as lines for a terminal.
[[nodiscard]] std::string toString(const TournamentResults& results);

}  // namespace battleship
