#include <fmt/format.h>

#include <iostream>

#include "battleship/analysis/json.h"
#include "battleship/app/output_file.h"
#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/html/pages.h"
#include "battleship/tournament/rerun.h"
#include "battleship/tournament/stored_games.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/local_time.h"
#include "battleship/ui/progress_bar.h"
#include "battleship/ui/replay/replay.h"
#include "kit/files/files.h"
#include "kit/process/threads.h"

namespace battleship::cli {
namespace {

/// Plays a stored game again, and prints its bots' traffic. With `saveTo`, that folder gets the
/// same as a file, and each bot's input. Without `maySandbox`, no bot is confined.
void rerunTournamentGame(const std::filesystem::path& folder, std::uint64_t game,
                         const std::optional<std::filesystem::path>& saveTo, bool maySandbox) {
  constexpr std::size_t kMaxSavedBytes = 16'000'000;
  std::string exchange;
  const auto show = [&](const std::string& line) {
    std::cout << line << '\n' << std::flush;
    if (saveTo && exchange.size() < kMaxSavedBytes) exchange += line + '\n';
  };
  const Rerun rerun = rerunGame(Registry::builtIn(), folder, game, show, maySandbox);
  if (!saveTo) {
    if (!rerun.bots.empty())
      std::cerr << "--save DIR keeps each bot's input, to feed it under a debugger\n";
    return;
  }
  const auto save = [&](const std::string& ending, const std::string& text) {
    const auto path = *saveTo / fmt::format("game-{}{}", game, ending);
    app::requireNotReserved(path);
    kit::replaceFile(path, text);
    return kit::escaped(path);
  };
  std::cerr << "wrote " << save(".log", exchange) << '\n';
  for (const Rerun::Bot& bot : rerun.bots) {
    std::cerr << fmt::format("to feed it again: {} < '{}'\n", bot.command,
                             save('-' + bot.fileName + ".in", bot.input));
  }
}

Replay latestFinished() {
  for (const std::filesystem::path& path : recentJournals()) {
    try {
      Replay replay = ui::readReplay(path);
      if (replay.record().outcome()) return replay;
      if (replay.fault())
        std::cerr << "warning: skipped " << kit::escaped(path) << ", " << *replay.fault() << '\n';
    } catch (const InputError&) {
      continue;  // A paper sheet, or someone else's file.
    }
  }
  throw InputError("there is no finished match in " + kit::escaped(dataDirectory()));
}

/// `last` is the latest finished match, unless a file has that name.
Replay openReplay(const std::filesystem::path& path, std::optional<std::uint64_t> game) {
  if (game) return Replay::of(openTournamentGame(path, *game));
  if (isTournamentFolder(path)) {
    throw InputError(kit::escaped(path) + " holds a tournament: say which game, as in --game 1");
  }
  std::error_code ignored;
  const bool isLast = path == "last" && !std::filesystem::is_regular_file(path, ignored);
  return isLast ? latestFinished() : ui::readReplay(path);
}

Review reviewWithProgress(const Replay& replay, int threads) {
  ui::ProgressBar bar;
  const auto progress = [&](auto done, auto count) { bar.update(done, count, "moves"); };
  return reviewMatch(replay.rules(), replay.moves(), kit::onThreads(threads, progress));
}

int listRecent(const Arguments& arguments) {
  for (const char* option : {"verify", "analyze", "html", "game"}) {
    if (!arguments.has(option)) continue;
    throw InputError(std::string("--") + option + " needs a LOG; 'battleship replay' lists them");
  }
  if (arguments.has("json")) {
    std::cout << recentJson(ui::readRecentMatches()) << '\n';
  } else {
    ui::showHistory(displayOf(arguments) == app::Display::FullScreen);
  }
  return kExitDone;
}

int rerun(const Arguments& arguments) {
  const auto game = arguments.number("game", 0, UINT64_MAX);
  if (!arguments.has("rerun") || !game || arguments.operands().empty()) {
    throw InputError(
        "a rerun is: battleship replay DIR --game N --rerun [--save DIR] [--no-sandbox]");
  }
  for (const char* option : {"verify", "analyze", "html", "json"}) {
    if (arguments.has(option))
      throw InputError(std::string("--rerun does not go with --") + option);
  }
  rerunTournamentGame(arguments.operands().front(), *game, arguments.text("save"),
                      !arguments.has("no-sandbox"));
  return kExitDone;
}

int runReplay(const Arguments& arguments) {
  if (arguments.has("rerun") || arguments.has("save") || arguments.has("no-sandbox"))
    return rerun(arguments);
  if (arguments.operands().empty()) return listRecent(arguments);
  const bool analyzes = arguments.has("analyze");
  const bool verifies = arguments.has("verify") || arguments.has("json");
  const int threads = threadsOf(arguments);
  const Replay replay =
      openReplay(arguments.operands().front(), arguments.number("game", 0, UINT64_MAX));
  const auto page = arguments.text("html");
  if (page) app::requirePageMayGoTo(*page);
  const Review review = page || analyzes ? reviewWithProgress(replay, threads) : Review{};
  if (page) {
    kit::replaceFile(*page, html::replayPage(replay, review, ui::isTransposed(), ui::shipNames(),
                                             {}, ui::localTime));
    std::cerr << "wrote " << kit::escaped(*page) << '\n';
  }
  if (arguments.has("json")) {
    std::cout << verdictJson(replay, analyzes ? &review : nullptr) << '\n';
  } else if (analyzes || verifies || arguments.has("html")) {
    if (analyzes) std::cout << ui::reviewText(replay, review);
    if (verifies) std::cout << verdictText(replay);
  } else if (displayOf(arguments) == app::Display::FullScreen) {
    ui::viewReplay(replay);
  } else {
    std::cout << ui::movesText(replay);
  }

  const auto fault = replay.fault();
  if (fault && (arguments.has("json") || !verifies)) {
    std::cout.flush();
    std::cerr << "warning: the log fails verification at " << *fault << '\n';
  }
  return fault && verifies ? kExitFailed : kExitDone;
}

}  // namespace

Command replayCommand() {
  return {
      "replay",
      "[LOG]",
      "show, check, review or export a match; with no LOG, list recent ones",
      "On a terminal it steps through the match; otherwise, or with --plain, it prints the moves "
      "and the final boards. LOG may be 'last', for the latest finished match, or a tournament's "
      "folder, with --game. A fleet stays hidden "
      "while its match can still be resumed.\n\n"
      "--verify and --json give exit status 1 for a log with a fault. A log that is merely "
      "unfinished or cut off has none.",
      {{"verify", "", "check the log against the rules, its hashes and its signatures"},
       {"analyze", "", "rate each shot against the best on offer, and measure the luck"},
       {"html", "FILE", "write one self-contained page with the boards and the review"},
       {"game", "N", "which game of a tournament, as numbered in its games.csv"},
       {"rerun", "", "play that game again, showing each line to and from its outside bots"},
       {"save", "DIR", "with --rerun, keep the exchange and each bot's input there"},
       {"no-sandbox", "", "with --rerun, do not confine the bots of a contest"},
       threadsOption(),
       plainOption(),
       jsonOption()},
      {"battleship replay", "battleship replay last", "battleship replay match.jsonl --verify",
       "battleship replay match.jsonl --analyze", "battleship replay match.jsonl --html match.html",
       "battleship replay results --game 17"},
      runReplay};
}

}  // namespace battleship::cli
