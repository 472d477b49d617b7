#pragma once

#include <cstddef>

namespace battleship {

/// The most characters in a player's name, on the wire and in a log.
inline constexpr std::size_t kMaxNameLength = 24;

}  // namespace battleship
