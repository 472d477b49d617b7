#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "battleship/core/errors.h"
#include "battleship/core/position.h"

namespace battleship {

struct MarkChange {
  GridPosition cell;
  Mark mark = Mark::None;

  friend bool operator==(const MarkChange&, const MarkChange&) = default;
};

/// Ways to make a fleet fit a position that none fits. The search is bounded, so both may be empty.
struct Mend {
  /// The likeliest change that is enough alone.
  std::optional<MarkChange> single;
  /// Several changes that are enough together: the rest of a ship that seems to have sunk, or,
  /// where no single change is found, the marks to clear.
  std::vector<MarkChange> series;
};

/// `last` is the cell whose mark was changed last, if that is known.
[[nodiscard]] Mend findMend(const Position& position, GridPosition last = {});

/// No fleet fits a position. The message says what would mend it.
struct NoFleetFits : InputError {
  NoFleetFits(const std::string& message, Mend found)
      : InputError(message), mend(std::move(found)) {}

  Mend mend;
};

/// Throws `NoFleetFits`, for a well-formed position that is known to be impossible.
[[noreturn]] void refuseMarks(const Position& position, GridPosition last = {});

}  // namespace battleship
