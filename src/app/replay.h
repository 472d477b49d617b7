#pragma once

#include "battleship/analysis/replay.h"
#include "battleship/analysis/review.h"
#include "battleship/app/match.h"

namespace battleship::app {

struct ReplayOptions {
  /// A log, or a tournament's folder with `game`. `last` is the latest finished match, unless a
  /// file has that name.
  std::filesystem::path path;
  std::optional<std::uint64_t> game{};
  bool analyze = false;
  /// Where to write the replay as a page.
  std::optional<std::filesystem::path> page{};
  int threads = 1;
};

struct ReviewedReplay {
  Replay replay;
  /// Empty unless an analysis or a page was asked for.
  Review review{};
};

[[nodiscard]] ReviewedReplay openReplay(const ReplayOptions& options);
/// The recent matches: to choose from on a full screen, or else as a list.
void showHistory(Display display);

}  // namespace battleship::app
