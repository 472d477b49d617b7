#pragma once

#include <cstdint>
#include <string>

#include "battleship/core/errors.h"

/// The grammar of fleet files and shot lists, as docs/rules-and-files.md gives it.
namespace battleship::notation {

/// Why a text is refused.
struct Fault : InputError {
  enum class Kind : std::uint8_t {
    Unreadable,  ///< The grammar does not account for it.
    Ambiguous,   ///< It has more than one reading.
    Illegal,     ///< It reads, and the rules forbid what it says.
    Empty,       ///< Nothing in it could be a ship.
  };

  /// Lines count from 1; 0 is the text as a whole.
  Fault(Kind what, const std::string& why, int line = 0)
      : InputError(line == 0 ? why : "line " + std::to_string(line) + ": " + why),
        kind(what),
        cause(why),
        lineNumber(line) {}
  explicit Fault(const std::string& why, int line = 0) : Fault(Kind::Unreadable, why, line) {}

  [[nodiscard]] Fault at(int line) const { return {kind, cause, line}; }
  [[nodiscard]] Fault followedBy(const std::string& advice) const {
    return {kind, cause + "; " + advice, lineNumber};
  }

  Kind kind;
  /// The message without its line.
  std::string cause;
  int lineNumber;
};

}  // namespace battleship::notation
