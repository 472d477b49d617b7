#include "battleship/strategies/shoot_out.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "battleship/core/interrupt.h"

namespace battleship {

Misses& Misses::operator+=(const Misses& other) {
  hunting += other.hunting;
  finishing += other.finishing;
  knownWater += other.knownWater;
  return *this;
}

int ShootOut::cellsDue() const {
  const Rules& rules = grid_.rules();
  const int unshot = rules.cells() - static_cast<int>(grid_.shots().size());
  return std::min(rules.mostShotsATurn(), unshot);
}

inline std::int64_t& ShootOut::missesLike(GridPosition cell) {
  if (cell.isValid() && grid_.water().contains(cell)) return misses_.knownWater;
  return hitsOnShipsAfloat_ > 0 ? misses_.finishing : misses_.hunting;
}

// A cell off the board goes to the opponent grid unanswered, which refuses it.
inline bool ShootOut::hits(GridPosition cell) {
  const Shot shot = grid_.rules().contains(cell) ? target_.takeBlow(cell) : Shot{cell};
  grid_.shotResult(shot);
  hitsOnShipsAfloat_ += shot.isHit() ? 1 : 0;
  if (shot.isSinking()) {
    const auto isThere = [&](const Ship& ship) { return ship.contains(cell); };
    const Fleet& ships = target_.ships();
    hitsOnShipsAfloat_ -= shot.sunkLength != 0
                              ? shot.sunkLength
                              : std::find_if(ships.begin(), ships.end(), isThere)->length();
  }
  return shot.isHit();
}

void ShootOut::fire(std::span<const GridPosition> cells) {
  InlineList<std::int64_t*, kMaxShips> counts;
  for (const GridPosition cell : cells) counts.add(&missesLike(cell));
  for (std::size_t index = 0; index < cells.size() && !isOver(); ++index) {
    if (!hits(cells[index])) ++*counts[index];
  }
}

[[gnu::flatten]] void ShootOut::playOut(Strategy& strategy, Random& random) {
  strategy.newGame(random);
  while (!isOver() && grid_.rules().turns != Turns::Salvo) {
    const GridPosition cell = strategy.chooseShot(grid_, kNothingCalled, random);
    std::int64_t& count = missesLike(cell);
    count += hits(cell) ? 0 : 1;
  }
  while (!isOver()) {
    InlineList<GridPosition, kMaxShips> cells;
    Area called;
    for (int left = cellsDue(); left > 0; --left) {
      const GridPosition cell =
          strategy.chooseShot(grid_, cells.empty() ? kNothingCalled : called, random);
      cells.add(cell);
      if (!grid_.rules().contains(cell)) break;
      called.insert(cell);
    }
    fire(cells);
  }
}

int shotsToSink(const Rules& rules, const Fleet& fleet, Strategy& strategy, Random& random) {
  ShootOut game(rules, fleet);
  game.playOut(strategy, random);
  return static_cast<int>(game.grid().shots().size());
}

Fleet longestLasting(Rules rules, std::span<const Fleet> fleets, Strategy& seeker, Random& random) {
  rules.turns = Turns::Alternate;
  std::vector<std::pair<int, std::size_t>> scores;
  for (std::size_t fleet = 0; fleet < fleets.size(); ++fleet) scores.emplace_back(0, fleet);
  for (; scores.size() > 1; scores.resize(scores.size() / 2)) {
    for (auto& [shots, fleet] : scores) {
      InterruptScope::poll();
      for (std::size_t game = 0; game < fleets.size() / scores.size(); ++game) {
        shots += shotsToSink(rules, fleets[fleet], seeker, random);
      }
    }
    std::sort(scores.begin(), scores.end(), std::greater());
  }
  return fleets[scores.front().second];
}

}  // namespace battleship
