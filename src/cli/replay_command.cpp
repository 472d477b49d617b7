#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/record/files.h"
#include "battleship/tournament/stored_games.h"
#include "battleship/ui/progress_bar.h"
#include "battleship/ui/replay/replay_json.h"
#include "battleship/ui/replay/replay_page.h"
#include "battleship/ui/replay/replay_text.h"
#include "battleship/ui/replay/replay_viewer.h"

namespace battleship::cli {
namespace {

int listRecent(const Arguments& arguments) {
  for (const char* option : {"verify", "analyze", "html", "game"}) {
    if (!arguments.has(option)) continue;
    throw InputError(std::string("--") + option + " needs a LOG; 'battleship replay' lists them");
  }
  const ui::RecentMatches recent = ui::readRecentMatches();
  if (arguments.has("json")) {
    printJson(ui::recentJson(recent));
  } else if (wantsFullScreen(arguments)) {
    ui::browseMatches(recent);
  } else {
    std::cout << ui::recentText(recent);
  }
  return kExitDone;
}

ui::Replay openReplay(const std::filesystem::path& path, const Arguments& arguments) {
  const auto game = arguments.number("game", 0, std::numeric_limits<std::uint64_t>::max());
  if (game) return ui::Replay::of(openTournamentGame(path, *game));
  if (isTournamentFolder(path)) {
    throw InputError(shown(path) + " holds a tournament: say which game, as in --game 1");
  }
  return ui::Replay::open(path);
}

Review reviewOf(const ui::Replay& replay, const Arguments& arguments) {
  ui::ProgressBar bar(std::ssize(replay.moves()), "moves");
  return reviewMatch(replay.rules(), replay.moves(), threadsOf(arguments),
                     [&](std::size_t done) { bar.update(static_cast<std::int64_t>(done)); });
}

int runReplay(const Arguments& arguments) {
  if (arguments.operands().empty()) return listRecent(arguments);
  const ui::Replay replay = openReplay(arguments.operands().front(), arguments);
  const auto page = arguments.text("html");
  const bool analyzes = arguments.has("analyze");
  const bool verifies = arguments.has("verify") || arguments.has("json");
  if (page) ui::requireNoLogAt(*page);
  const Review review = page || analyzes ? reviewOf(replay, arguments) : Review{};

  if (page) {
    replaceFile(*page, ui::replayPage(replay, review));
    std::cerr << "wrote " << shown(*page) << '\n';
  }
  if (arguments.has("json")) {
    Json object = ui::verdictJson(replay);
    if (analyzes) object["review"] = ui::reviewJson(replay, review);
    printJson(object);
  } else if (analyzes || verifies || page) {
    if (analyzes) std::cout << ui::reviewText(replay, review);
    if (verifies) std::cout << ui::verdictText(replay);
  } else if (wantsFullScreen(arguments)) {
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
      "and the final boards. LOG may be a tournament's folder, with --game. A fleet stays hidden "
      "while its match can still be resumed.\n\n"
      "--verify and --json give exit status 1 for a log with a fault. A log that is merely "
      "unfinished or cut off has none.",
      {{"verify", "", "check the log against the rules, its hashes and its signatures"},
       {"analyze", "", "rate each shot against the best on offer, and measure the luck"},
       {"html", "FILE", "write one self-contained page with the boards and the review"},
       {"game", "N", "which game of a tournament, as numbered in its games.csv"},
       threadsOption(),
       plainOption(),
       jsonOption()},
      {"battleship replay", "battleship replay match.jsonl --verify",
       "battleship replay match.jsonl --analyze", "battleship replay match.jsonl --html match.html",
       "battleship replay results --game 17"},
      runReplay};
}

}  // namespace battleship::cli
