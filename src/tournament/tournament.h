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
#include "kit/ratings/types.h"

// A whole tournament in two lines:
//
//     auto results = runTournament(registry, {.players = {"mine", "density"}, .games = 1000});
//     std::cout << toString(results);

namespace battleship {

using kit::Elo;
using kit::Sprt;
using kit::SprtState;

/// The `index`-th of `count` parts of a tournament, from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

/// The size that a run had before it was extended.
struct Stage {
  std::size_t players = 0;
  std::uint64_t games = 0;
  /// As in `TournamentSettings`. If it is empty, the players are the first so many entries.
  std::vector<std::size_t> roster{};
  /// The run's last stored game, if the plan was cut off there so that the players could change.
  std::optional<std::uint64_t> lastGame{};
};

/// Whether a run's outside bots play in sandboxes; see docs/contests.md.
enum class Confinement : std::uint8_t {
  /// They are the user's own, and run as the user does.
  NotAsked,
  On,
  /// They do now, but some played before without.
  Partly,
  /// The user gave `--no-sandbox`.
  Off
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
  /// Each pair's games go in runs of so many, to players that start each run with no memory. With
  /// 0, a strategy that learns starts every game afresh.
  std::uint64_t series = 0;
  /// The most that an outside bot and its children may use; 0 for no limit.
  int memoryMegabytes = 0;
  /// After so many forfeits in a row, a player forfeits the rest unplayed; 0 for never.
  std::uint64_t retireAfter = 0;
  /// Like `resume`, but `games` may be more than the run has, and `players` may have more at the
  /// end.
  bool extend = false;
  /// Go on with a run although a player has changed since it began.
  bool allowChanged = false;
  /// Filled in from the folder.
  std::vector<Stage> earlierStages{};
  /// A run that goes on keeps its own, unless this is `Off` or the run's is `NotAsked`.
  Confinement confinement = Confinement::NotAsked;
  /// The files that the players were read from, as absolute paths. No confined bot sees them.
  std::vector<std::string> playersFiles{};
  /// With `extend`, `players` is the whole field, in any order. A player that is not in it leaves
  /// the results, and one that has changed plays its games again.
  bool replacePlayers = false;
  /// Filled in from the folder, once players have left, changed or moved: every version of a player
  /// that the run has had, and the place of each of `players` among them.
  std::vector<std::string> entries{};
  std::vector<std::size_t> roster{};
  /// Filled in from the folder: the last game before a new release changed a strategy, or 0. It
  /// cannot be played again, so it is kept even if it is in the middle of a series.
  std::uint64_t lastKeptGame = 0;
};

/// A player's results in games `first` to `last` of its series, counted from 1.
struct SeriesPart {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  std::uint64_t games = 0;
  std::uint64_t wins = 0;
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
  /// The first forfeit of each kind as `forfeits.log` has it, with the bot's own error output.
  std::map<Ending, std::string> forfeitExamples{};
  /// Empty without `series`.
  std::vector<SeriesPart> inSeries{};
  /// From 1. Players with equal ratings share one, and the next ones are left out: 1, 2, 2, 4.
  std::size_t rank = 0;
  /// It is an outside bot that failed at the greeting whenever it was started.
  bool wasNeverReady = false;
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
  /// The numbers of the games with the fewest and the most shots among those won by sinking, and of
  /// the first forfeit; 0 if there is none.
  std::uint64_t shortest = 0;
  std::uint64_t longest = 0;
  std::uint64_t forfeited = 0;
};

/// How sure it is that the first in the ranking is the strongest.
struct Lead {
  /// The player whom the games tell apart from it least well.
  std::string rival;
  /// The chance of so large a gap, either way, if the two were equally strong.
  double chance = 1;
};

/// By name, the strategies whose games were played by versions that differ, with the releases of
/// those versions, the earliest first.
using MixedReleases = std::map<std::string, std::vector<std::string>>;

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
  Lead lead{};
  /// Stored games that are in no figure, since a player has left or changed.
  std::uint64_t uncountedGames = 0;
  MixedReleases mixedReleases{};
};

struct TournamentProgress {
  /// Those that are stored, whether they count or not.
  std::uint64_t games = 0;
  std::uint64_t total = 0;
  std::uint64_t forfeits = 0;
  std::optional<SprtState> sprt;
};

/// All are optional, and are called on the thread that called `runTournament`.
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

struct MergeOptions {
  /// Join shards although a player differs between them.
  bool allowChanged = false;
};

/// Joins all the shards of one run into the new `folder`. Throws `InputError`, and writes nothing,
/// if one is missing, doubled, unfinished or of another run.
[[nodiscard]] TournamentResults mergeShards(const std::vector<std::filesystem::path>& shards,
                                            const std::filesystem::path& folder,
                                            const MergeOptions& options = {});

/// The ranking, the cross table and the rest, as lines for a terminal.
[[nodiscard]] std::string toString(const TournamentResults& results);

}  // namespace battleship
