#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <iostream>

#include "battleship/cli/common_options.h"
#include "battleship/cli/time_limit_options.h"
#include "battleship/cli/tournament_output.h"
#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/tournament/manifest.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/stored_games.h"
#include "battleship/ui/progress_bar.h"

namespace battleship::cli {
namespace {

constexpr std::uint64_t kDefaultSprtGames = 1'000'000;

std::atomic<bool> isInterrupted = false;

/// The first signal ends the run in good order. A second ends it at once, which is safe too.
void catchInterrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { isInterrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

std::optional<Sprt> sprtOf(const Arguments& arguments, std::optional<Sprt> sprt) {
  if (arguments.has("sprt") && !sprt) sprt.emplace();
  const auto read = [&](std::string_view option, double Sprt::*field, double least, double most) {
    const auto value = arguments.real(option, least, most);
    if (value && !sprt) throw InputError(fmt::format("--{} goes with --sprt", option));
    if (value) (*sprt).*field = *value;
  };
  read("elo0", &Sprt::elo0, -kMaxSprtElo, kMaxSprtElo);
  read("elo1", &Sprt::elo1, -kMaxSprtElo, kMaxSprtElo);
  read("alpha", &Sprt::alpha, 0, 0.5);
  read("beta", &Sprt::beta, 0, 0.5);
  return sprt;
}

/// What the options change: the defaults, or the settings of the run that is resumed.
TournamentSettings baseSettings(const Arguments& arguments, const std::filesystem::path& folder) {
  if (arguments.has("resume")) {
    if (!arguments.has("out")) throw InputError("--resume needs the run's folder: --out DIR");
    if (isTournamentFolder(folder) || arguments.operands().empty()) {
      return Manifest::read(folder).settings;
    }
  }
  TournamentSettings settings;
  if (arguments.has("sprt")) settings.games = kDefaultSprtGames;
  return settings;
}

TournamentSettings settingsOf(const Arguments& arguments) {
  const auto folder = outFolderOf(arguments);
  TournamentSettings settings = baseSettings(arguments, folder);
  if (!arguments.operands().empty()) settings.players = arguments.operands();
  if (arguments.has("rules")) settings.rules = rulesOf(arguments);
  if (arguments.has("gauntlet")) settings.gauntlet = true;
  if (arguments.has("no-moves")) settings.keepMoves = false;
  if (const auto games = arguments.number("games", 1, kMaxGamesPerPair)) settings.games = *games;
  if (const auto seed = arguments.text("seed")) settings.seed = RunSeed::parse(*seed).text();
  if (const auto shard = arguments.text("shard")) settings.shard = parseShard(*shard);
  if (arguments.has("threads")) settings.threads = threadsOf(arguments);
  settings.sprt = sprtOf(arguments, settings.sprt);
  settings.limits = timeLimitsOf(arguments, settings.limits);
  settings.folder = folder;
  settings.resume = arguments.has("resume");
  return settings;
}

std::string noteOn(const TournamentProgress& progress) {
  std::string note = progress.sprt ? fmt::format("LLR {:.2f}  ", progress.sprt->llr) : "";
  if (progress.forfeits > 0) {
    note += counted(static_cast<std::int64_t>(progress.forfeits), "forfeit");
  }
  return std::string(trim(note));
}

TournamentResults runWithProgress(const TournamentSettings& settings) {
  std::optional<ui::ProgressBar> bar;
  TournamentObserver observer;
  observer.onNotice = [](const std::string& notice) { std::cerr << notice << '\n'; };
  observer.onProgress = [&](const TournamentProgress& progress) {
    const auto games = static_cast<std::int64_t>(progress.games);
    if (!bar) {
      bar.emplace(static_cast<std::int64_t>(progress.total), "games", games);
      catchInterrupts();
    }
    bar->update(games, noteOn(progress));
    return !isInterrupted;
  };
  return runTournament(Registry::builtIn(), settings, observer);
}

int runTournamentCommand(const Arguments& arguments) {
  const TournamentResults results = runWithProgress(settingsOf(arguments));
  printResults(arguments, results);
  if (results.finished) return kExitDone;
  std::cerr << fmt::format("stopped early; to go on: battleship tournament --resume --out '{}'\n",
                           shown(results.settings.folder));
  return kExitFailed;
}

}  // namespace

Command tournamentCommand() {
  const Sprt sprt;
  return {
      .name = "tournament",
      .operands = "[PLAYER...]",
      .summary = "rate strategies and outside bots against each other",
      .details =
          "A player is STRATEGY, STRATEGY/PLACER, or NAME=COMMAND for a program that speaks the "
          "bot protocol. A command runs without a shell, and is not sandboxed.\n\n"
          "Every two players meet, in pairs of games with the first move swapped. The folder gets "
          "games.csv, report.html, and the moves for 'battleship replay DIR --game N'. With "
          "deterministic bots, one seed gives the same games at any thread count, in shards, and "
          "after --resume.",
      .options =
          {{"games", "N",
            fmt::format("games for each pair (default: {}; with --sprt, at most {})",
                        TournamentSettings{}.games, kDefaultSprtGames)},
           rulesOption(),
           outOption(),
           {"gauntlet", "", "the first player meets each of the others, who do not meet"},
           {"seed", "N", "a number, or a seed that a run printed (default: 128 random bits)"},
           threadsOption(),
           {"shard", "I/N", "play part I of N, from 1; all parts need the same --seed"},
           {"resume", "", "go on with the run in --out, whose settings need not be repeated"},
           moveTimeOption(),
           startTimeOption(),
           {"sprt", "", "stop as soon as it is decided whether the first of two players is better"},
           {"elo0", "ELO",
            fmt::format("the lead that should fail --sprt (default: {})", sprt.elo0)},
           {"elo1", "ELO",
            fmt::format("the lead that should pass --sprt (default: {})", sprt.elo1)},
           {"alpha", "P", fmt::format("the chance of a false pass (default: {})", sprt.alpha)},
           {"beta", "P", fmt::format("the chance of a false fail (default: {})", sprt.beta)},
           {"no-moves", "", "keep no fleets or shots: smaller, but no replays or heat maps"},
           jsonOption()},
      .examples = {"battleship tournament density parity dfs --games 1000 --out league",
                   "battleship tournament 'mine=python3 examples/bot.py' dfs --sprt --out test",
                   "battleship tournament density dfs --seed 7 --shard 1/2 --out part1",
                   "battleship tournament --resume --out league"},
      .run = runTournamentCommand,
  };
}

}  // namespace battleship::cli
