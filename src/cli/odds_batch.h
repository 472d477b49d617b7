#pragma once

#include <cstdint>
#include <iosfwd>

#include "battleship/core/rules.h"
#include "battleship/strategies/odds.h"

namespace battleship::cli {

struct OddsOptions {
  Rules rules{};
  /// One question gets one answer, unless a seed asks for another sample.
  std::uint64_t seed = 0;
  Effort effort = Effort::Thorough;
};

/// Answers each line as it comes, a bad one with an `error`. Returns whether all were good.
bool answerOddsQuestions(const OddsOptions& options, std::istream& input, std::ostream& output);

}  // namespace battleship::cli
