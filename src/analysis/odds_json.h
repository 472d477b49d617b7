#pragma once

#include <string>
#include <vector>

#include "battleship/core/mend.h"
#include "battleship/core/position.h"
#include "battleship/strategies/odds.h"
#include "kit/data/fields.h"

namespace battleship {

/// Reads `rules`, `misses`, `hits`, `sunk` and `sunk_count`, each optional; `rules` stands in for
/// the first. Throws `InputError` if the position is not well formed, or for any further key that
/// is not among `otherKeys`.
[[nodiscard]] Position readPosition(const kit::Fields& fields, const Rules& rules = {},
                                    const std::vector<std::string>& otherKeys = {});

/// The cell that `text`, a value of `key`, names on the board. Throws `kit::FieldError`.
[[nodiscard]] GridPosition readCell(std::string_view text, std::string_view key,
                                    const Rules& rules);

/// What `odds --json` prints, as one object on one line.
[[nodiscard]] std::string oddsJson(const Rules& rules, const Odds& odds);
/// The same with `afloat`, `summary` and `advice`.
[[nodiscard]] std::string oddsJson(const Position& position, const Odds& odds);
/// `error`, with `mend` and `series` where they were found.
[[nodiscard]] std::string refusalJson(const NoFleetFits& refusal);

}  // namespace battleship
