#pragma once

#include <filesystem>
#include <string>

#include "battleship/play/review.h"
#include "battleship/ui/replay/replay.h"

namespace battleship::ui {

/// One self-contained page: both boards, a slider, the heat map and the review. A page is made to
/// be passed on, so it shows no fleet of a match that can still go on.
[[nodiscard]] std::string replayPage(const Replay& replay, const Review& review);

/// Throws `InputError` if writing a page to `path` would destroy a log or a sheet.
void requireNoLogAt(const std::filesystem::path& path);

}  // namespace battleship::ui
