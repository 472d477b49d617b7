#pragma once

#include <optional>
#include <string>

#include "battleship/record/match_log.h"

namespace battleship {

struct Verification {
  /// The first thing wrong: a line that was changed, a broken rule, a false answer or commitment.
  std::optional<LogFault> fault;
  /// Whether the log has its end.
  bool finished = false;
  /// As found now, whatever the log's end says.
  FairPlay fairPlay = FairPlay::Unchecked;
  /// The match's short name, if both sides signed it.
  std::string fingerprint;
  /// It starts with `fingerprint`, and has 160 bits to its 64.
  std::string longFingerprint{};

  [[nodiscard]] bool verified() const { return !fault; }
};

/// The verdict that a finished match earns if nobody is caught cheating.
[[nodiscard]] FairPlay fairPlayShown(const MatchRecord& record);

[[nodiscard]] Verification verify(const MatchLog& log);

}  // namespace battleship
