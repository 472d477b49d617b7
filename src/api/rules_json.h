#pragma once

#include "battleship/core/rules.h"
#include "kit/data/json.h"

namespace battleship::api {

/// The rules object of docs/web.md: each key's value, and the words that a page shows for them.
[[nodiscard]] kit::Json rulesJson(const Rules& rules);
/// The table of the rules, from which a page makes a control for each key.
[[nodiscard]] kit::Json ruleKeysJson();

}  // namespace battleship::api
