#include "battleship/record/log_entry.h"

#include <array>

namespace battleship {

std::string_view toString(Side side) { return side == Side::A ? "a" : "b"; }

std::string_view toString(MatchKind kind) {
  constexpr std::array<std::string_view, 5> kNames{"network", "computer", "hotseat", "tournament",
                                                   "web"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::string_view toString(FairPlay fairPlay) {
  constexpr std::array<std::string_view, 4> kNames{"unchecked", "proved", "violated", "refereed"};
  return kNames[static_cast<std::size_t>(fairPlay)];
}

}  // namespace battleship
