#include "battleship/app/replay.h"

#include <iostream>

#include "battleship/app/output_file.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/html/pages.h"
#include "battleship/tournament/stored_games.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/progress_bar.h"
#include "battleship/ui/replay/recent_matches.h"
#include "battleship/ui/replay/replay_viewer.h"
#include "kit/files/files.h"
#include "kit/process/threads.h"

namespace battleship::app {
namespace {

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

Replay replayOf(const ReplayOptions& options) {
  if (options.game) return Replay::of(openTournamentGame(options.path, *options.game));
  if (isTournamentFolder(options.path)) {
    throw InputError(kit::escaped(options.path) +
                     " holds a tournament: say which game, as in --game 1");
  }
  std::error_code ignored;
  const bool isLast =
      options.path == "last" && !std::filesystem::is_regular_file(options.path, ignored);
  return isLast ? latestFinished() : ui::readReplay(options.path);
}

}  // namespace

ReviewedReplay openReplay(const ReplayOptions& options) {
  ReviewedReplay opened{replayOf(options)};
  if (options.page) requirePageMayGoTo(*options.page);
  if (options.page || options.analyze) {
    ui::ProgressBar bar;
    const auto progress = [&](auto done, auto count) { bar.update(done, count, "moves"); };
    opened.review = reviewMatch(opened.replay.rules(), opened.replay.moves(),
                                kit::onThreads(options.threads, progress));
  }
  if (options.page) {
    kit::replaceFile(*options.page,
                     html::replayPage(opened.replay, opened.review, ui::isTransposed()));
    std::cerr << "wrote " << kit::escaped(*options.page) << '\n';
  }
  return opened;
}

void showHistory(Display display) {
  const RecentMatches recent = ui::readRecentMatches();
  if (display == Display::FullScreen) {
    ui::browseMatches(recent);
  } else {
    std::cout << ui::recentText(recent);
  }
}

}  // namespace battleship::app
