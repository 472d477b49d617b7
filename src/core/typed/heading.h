#pragma once

#include <optional>

#include "battleship/core/ship.h"
#include "battleship/core/typed/tokens.h"

namespace battleship::typed {

/// The step from one cell of a ship to the next.
struct Heading {
  int down = 0;
  int right = 0;
};

/// Reads `h`, `down`, `vertical`, `east` and the like.
[[nodiscard]] std::optional<Heading> headingOf(const Token& token);

/// A direction with a length, as in `h 3`, `3 down` or `across, length 3`.
struct Course {
  Heading heading;
  int length = 0;
  /// The index of the token after it.
  std::size_t end = 0;
};

/// With `readsCells`, `H3` is a course too; `3H` always is.
[[nodiscard]] std::optional<Course> courseAt(Tokens tokens, std::size_t index, bool readsCells);

/// The index of the first token from `index` on that is no mark and no word like `length`.
[[nodiscard]] std::size_t skipFiller(Tokens tokens, std::size_t index);

/// Throws `InputError` for a length that no board has room for, or a ship that runs off the top.
[[nodiscard]] Ship shipFrom(GridPosition start, Heading heading, int length);

}  // namespace battleship::typed
