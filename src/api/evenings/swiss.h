#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "battleship/core/side.h"

namespace battleship::api {

/// The players of a pairing. One who is alone has a bye.
using Opponents = PerSide<std::optional<int>>;

/// What the next round of a Swiss depends on, for one who is to play in it.
struct SwissPlayer {
  int player = 0;
  int points = 0;
  int byes = 0;
  /// How often they have been paired with each other player.
  std::map<int, int> meetings{};
  /// How much more often they have fired first than second.
  int firstShots = 0;
};

/// The next round, with the leaders first and a bye last. Its aims, each before all that follow:
///
/// 1. The fewest pairs meet again.
/// 2. The bye goes to one who has had the fewest.
/// 3. The `roundsAfter` this one can do without either too, as far as a bounded search can tell.
/// 4. The bye does not go to one who has just come.
/// 5. The sum of the squared gaps in points is the least, with the bye below the lowest score.
///
/// `seed` decides among rounds that are as good.
[[nodiscard]] std::vector<Opponents> pairSwissRound(const std::vector<SwissPlayer>& field,
                                                    int roundsAfter, std::uint64_t seed);

}  // namespace battleship::api
