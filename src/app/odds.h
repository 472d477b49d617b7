#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>

#include "battleship/strategies/odds/shot_list_odds.h"
#include "kit/data/json.h"

namespace battleship::app {

struct OddsOptions {
  Rules rules{};
  /// One question gets one answer, unless a seed asks for another sample.
  std::uint64_t seed = 0;
  Effort effort = Effort::Thorough;
};

/// After the shots in a file, or else on the empty board.
[[nodiscard]] ShotListOdds oddsOf(const OddsOptions& options,
                                  const std::optional<std::filesystem::path>& shots);
[[nodiscard]] kit::Json toJson(const ShotListOdds& answer);

/// Answers each line of `input` as it comes, a bad one with an `error`. Returns whether all were
/// good.
[[nodiscard]] bool answerOddsQuestions(const OddsOptions& options, std::istream& input,
                                       std::ostream& output);

}  // namespace battleship::app
