#pragma once

#include <cstdint>
#include <iosfwd>

#include "battleship/core/rules.h"
#include "battleship/core/ship_names.h"
#include "battleship/strategies/odds.h"
#include "battleship/strategies/odds/shot_list_odds.h"

namespace battleship::app {

struct OddsOptions {
  Rules rules{};
  /// One question gets one answer, unless a seed asks for another sample.
  std::uint64_t seed = 0;
  Effort effort = Effort::Thorough;
  ShipNames names = ShipNames::Classic;
};

/// `oddsAfter`, whose refusal says so if the shots would fit under the other ships' names.
[[nodiscard]] ShotListOdds oddsAfterTyped(const Rules& rules, const ShotList& list,
                                          const OddsOptions& options, OddsCache* cache = nullptr);

/// Answers each line as it comes, a bad one with an `error`. Returns whether all were good.
bool answerOddsQuestions(const OddsOptions& options, std::istream& input, std::ostream& output);

}  // namespace battleship::app
