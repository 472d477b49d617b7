#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <iostream>

#include "battleship/cli/common_options.h"
#include "battleship/cli/run_folder.h"
#include "battleship/core/errors.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/manifest.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/stored_games.h"
#include "battleship/tournament/tournament.h"
#include "battleship/ui/progress_bar.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::cli {
namespace {

std::atomic<bool> tournamentIsInterrupted = false;

/// The first signal ends the run in good order. A second ends it at once, which is safe too.
void catchTournamentInterrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { tournamentIsInterrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

std::string noteOn(const TournamentProgress& progress) {
  std::string note = progress.sprt ? fmt::format("LLR {:.2f}  ", progress.sprt->llr) : "";
  if (progress.forfeits > 0) {
    note += kit::pluralised(static_cast<std::int64_t>(progress.forfeits), "forfeit");
  }
  return std::string(kit::trim(note));
}

/// Runs it with notices and a progress bar on standard error. Ctrl-C stops it in good order.
TournamentResults playTournament(const TournamentSettings& settings) {
  ui::ProgressBar bar;
  bool hasBegun = false;
  TournamentObserver observer;
  observer.onNotice = [&](const std::string& notice) {
    bar.clear();
    std::cerr << notice << '\n';
  };
  observer.onProgress = [&](const TournamentProgress& progress) {
    if (!std::exchange(hasBegun, true)) catchTournamentInterrupts();
    bar.update(progress.games, progress.total, "games", noteOn(progress));
    return !tournamentIsInterrupted;
  };
  return runTournament(Registry::builtIn(), settings, observer);
}

constexpr std::uint64_t kDefaultSprtGames = 1'000'000;
// With --players, where the bots are other people's.
constexpr std::uint64_t kContestRetireAfter = 10;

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

/// What the options change: the defaults, or the settings of the run that goes on.
TournamentSettings baseSettings(const Arguments& arguments, const std::filesystem::path& folder,
                                bool namesPlayers) {
  for (const char* option : {"extend", "resume"}) {
    if (!arguments.has(option)) continue;
    if (!arguments.has("out"))
      throw InputError(fmt::format("--{} needs the run's folder: --out DIR", option));
    if (isTournamentFolder(folder) || !namesPlayers || arguments.has("extend")) {
      return Manifest::read(folder).settings;
    }
  }
  TournamentSettings settings;
  if (arguments.has("sprt")) settings.games = kDefaultSprtGames;
  if (arguments.has("players")) {
    settings.memoryMegabytes = kContestMemory;
    settings.retireAfter = kContestRetireAfter;
  }
  return settings;
}

std::vector<std::string> playersOf(const Arguments& arguments) {
  std::vector<std::string> players = arguments.operands();
  if (const auto file = arguments.text("players")) {
    for (const PlayerSpec& player : readPlayers(Registry::builtIn(), *file))
      players.push_back(player.text);
  }
  return players;
}

/// Those who are in the run already are passed over, so the same command or file can be given
/// again.
void addNewPlayers(std::vector<std::string>& players, const std::vector<std::string>& named) {
  std::vector<PlayerSpec> unmatched;
  std::ranges::transform(players, std::back_inserter(unmatched), PlayerSpec::parse);
  for (const std::string& text : named) {
    const PlayerSpec player = PlayerSpec::parse(text);
    const auto known = std::ranges::find(unmatched, player.name, &PlayerSpec::name);
    if (known == unmatched.end()) {
      players.push_back(text);
    } else if (known->command == player.command) {
      unmatched.erase(known);
    } else {
      throw InputError(
          fmt::format("{} is in this run as {}; give the other bot another name, or replace it "
                      "with --players FILE",
                      player.name, kit::quote(known->text)));
    }
  }
}

TournamentSettings settingsOf(const Arguments& arguments) {
  const auto folder = outFolderOf(arguments);
  const std::vector<std::string> named = playersOf(arguments);
  TournamentSettings settings = baseSettings(arguments, folder, !named.empty());
  settings.extend = arguments.has("extend");
  settings.replacePlayers = settings.extend && arguments.has("players");
  if (settings.extend && !settings.replacePlayers) {
    addNewPlayers(settings.players, named);
  } else if (!named.empty()) {
    settings.players = named;
  }
  if (arguments.has("rules")) settings.rules = rulesOf(arguments);
  if (arguments.has("gauntlet")) settings.gauntlet = true;
  if (arguments.has("no-moves")) settings.keepMoves = false;
  if (const auto games = arguments.number("games", 1, kMaxGamesPerPair)) settings.games = *games;
  if (const auto seed = arguments.text("seed")) settings.seed = RunSeed::parse(*seed).text();
  if (const auto shard = arguments.text("shard")) settings.shard = parseShard(*shard);
  if (arguments.has("threads")) settings.threads = threadsOf(arguments);
  settings.series = arguments.number("series", 1, kMaxSeries).value_or(settings.series);
  settings.retireAfter =
      arguments.number("retire-after", 0, kMaxGamesPerPair).value_or(settings.retireAfter);
  settings.memoryMegabytes = memoryOf(arguments).value_or(settings.memoryMegabytes);
  if (const auto file = arguments.text("players")) {
    settings.confinement = Confinement::On;
    settings.playersFiles = {std::filesystem::absolute(*file)};
  }
  if (arguments.has("no-sandbox")) settings.confinement = Confinement::Off;
  settings.allowChanged = arguments.has("allow-changed");
  settings.sprt = sprtOf(arguments, settings.sprt);
  settings.limits = timeLimitsOf(arguments, settings.limits);
  settings.folder = folder;
  settings.resume = arguments.has("resume");
  return settings;
}

int runTournamentCommand(const Arguments& arguments) {
  const TournamentResults results = playTournament(settingsOf(arguments));
  printResults(arguments, results);
  if (results.finished) return kExitDone;
  std::cerr << fmt::format("stopped early; to go on: battleship tournament --resume --out {}\n",
                           kit::shellWord(kit::escaped(results.settings.folder)));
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
          "bot protocol. A command runs without a shell. With --players, every outside bot is "
          "confined: it sees the system, its interpreter and its own folder, read-only, and has no "
          "network. Otherwise bots run as you do.\n\n"
          "Every two players meet, in pairs of games with the first move swapped. The folder gets "
          "games.csv, report.html, a page for each player, and the moves for 'battleship replay "
          "DIR --game N'. With "
          "deterministic bots, one seed gives the same games at any thread count, in shards, and "
          "after --resume.\n\n"
          "With --extend and --players, the file is the whole field. An entry that has gone from "
          "it "
          "leaves the results, and one whose command or folder has changed plays its games again. "
          "Old games stay stored.",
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
           {"extend", "",
            "add players to the run in --out, raise its --games, or update it from --players"},
           {"allow-changed", "",
            "resume or extend, and rate a changed bot as one with its old self"},
           {"players", "FILE",
            fmt::format("a player a line; implies a sandbox, --memory {} and --retire-after {}",
                        kContestMemory, kContestRetireAfter)},
           noSandboxOption(),
           {"series", "N", "play each pair's games in runs of N, each begun with no memory"},
           moveTimeOption(),
           timeBankOption(),
           startTimeOption(),
           memoryOption(),
           {"retire-after", "N",
            "after N forfeits in a row, a bot forfeits the rest unplayed (0: never)"},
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
                   "battleship tournament --resume --out league",
                   "battleship tournament --extend --out league --games 2000 expert",
                   "battleship tournament --players class.txt --games 20 --out contest",
                   "battleship tournament --extend --players class.txt --out contest"},
      .run = runTournamentCommand,
  };
}

}  // namespace battleship::cli
