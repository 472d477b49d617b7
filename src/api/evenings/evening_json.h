#pragma once

#include "battleship/api/evenings/evening_state.h"

// What the routes show of an evening. The keys are a promise; docs/web.md lists them.

namespace battleship::api {

/// The part of a view that is the same for all.
[[nodiscard]] kit::Json publicJson(const EveningState& evening);
/// The rest of that viewer's.
[[nodiscard]] kit::Json ownJson(const EveningState& evening, int viewer);
/// The little that a page needs in order to lead that viewer to their matches.
[[nodiscard]] kit::Json nextJson(const EveningState& evening, int viewer);
/// Its entry in a list. `written` is when its file last changed.
[[nodiscard]] kit::Json listedJson(const std::string& id, const EveningState& evening,
                                   Date written);

[[nodiscard]] std::string standingsCsv(const EveningState& evening);
[[nodiscard]] std::string matchesCsv(const EveningState& evening);

}  // namespace battleship::api
