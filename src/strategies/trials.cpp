#include "battleship/strategies/trials.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "battleship/strategies/shoot_out.h"

namespace battleship {

Fleet longestLasting(Rules rules, std::span<const Fleet> fleets, Strategy& seeker, Random& random) {
  rules.turns = Turns::Alternate;
  std::vector<std::pair<int, std::size_t>> scores;
  for (std::size_t fleet = 0; fleet < fleets.size(); ++fleet) scores.emplace_back(0, fleet);
  for (; scores.size() > 1; scores.resize(scores.size() / 2)) {
    for (auto& [shots, fleet] : scores) {
      for (std::size_t game = 0; game < fleets.size() / scores.size(); ++game) {
        shots += shotsToSink(rules, fleets[fleet], seeker, random);
      }
    }
    std::sort(scores.begin(), scores.end(), std::greater());
  }
  return fleets[scores.front().second];
}

}  // namespace battleship
