#include "battleship/tournament/closest_rival.h"

#include <algorithm>
#include <cmath>

namespace battleship {
namespace {

double chanceOfGap(const kit::WinTable& wins, std::size_t leader, std::size_t rival) {
  // The leader's wins beyond those that it would have if the two were equal, and their variance.
  double surplus = (wins[leader][rival] - wins[rival][leader]) / 2;
  double variance = (wins[leader][rival] + wins[rival][leader]) / 4;
  for (std::size_t third = 0; third < wins.size(); ++third) {
    const double leaders = wins[leader][third] + wins[third][leader];
    const double rivals = wins[rival][third] + wins[third][rival];
    if (leaders == 0 || rivals == 0) continue;
    const double games = leaders + rivals;
    const double share = (wins[leader][third] + wins[rival][third]) / games;
    surplus += wins[leader][third] - leaders * share;
    variance += leaders * rivals * share * (1 - share) / (games - 1);
  }
  // Wins are whole, so without the half a short sweep would pass for proof.
  if (surplus <= 0.5) return 1;
  return std::erfc((surplus - 0.5) / std::sqrt(2 * variance));
}

}  // namespace

ClosestRival closestRival(const std::vector<std::size_t>& ranking, kit::WinTable wins,
                          const kit::WinTable& inflation) {
  for (std::size_t a = 0; a < inflation.size(); ++a) {
    for (std::size_t b = 0; b < inflation.size(); ++b)
      wins[a][b] /= std::max({1.0, inflation[a][b], inflation[b][a]});
  }
  ClosestRival closest{ranking[1]};
  for (std::size_t place = 1; place < ranking.size(); ++place) {
    const double chance = chanceOfGap(wins, ranking.front(), ranking[place]);
    if (chance > closest.chance) closest = {ranking[place], chance};
  }
  return closest;
}

}  // namespace battleship
