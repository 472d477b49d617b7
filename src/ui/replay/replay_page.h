#pragma once

#include <filesystem>
#include <string>

#include "battleship/analysis/replay.h"
#include "battleship/analysis/review.h"

namespace battleship::ui {

/// One self-contained page: both boards, a slider, the heat map and the review. A page is made to
/// be passed on, so it shows no fleet of a match that can still go on. With an empty
/// `review` it has the boards and the totals alone.
[[nodiscard]] std::string replayPage(const Replay& replay, const Review& review,
                                     bool lettersOnColumns = false);

/// Throws `InputError` if writing a page to `path` would destroy anything but an old page.
void requirePageMayReplace(const std::filesystem::path& path);

}  // namespace battleship::ui
