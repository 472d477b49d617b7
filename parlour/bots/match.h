#pragma once

#include <array>
#include <vector>

#include "kit/ratings/ratings.h"
#include "parlour/bots/bots.h"

namespace parlour {

/// Plays a game to its end. Positive if the player who moved first has won, negative if lost.
template <typename Position>
[[nodiscard]] int playOut(std::vector<Position> game, const Player<Position>& first,
                          const Player<Position>& second, kit::Random& random) {
  while (!game.back().moves().empty()) {
    if constexpr (requires { isDrawn(game); }) {
      if (isDrawn(game)) return 0;
    }
    const Move move = (game.back().toMove == 0 ? first : second)(game, random);
    if (move == kResign) return game.back().toMove == 0 ? -1 : 1;
    game.push_back(game.back().after(move));
  }
  return game.back().toMove == 0 ? game.back().finalScore() : -game.back().finalScore();
}

/// The results of `one`. Each opening of random moves is played twice, with the sides swapped, so
/// that the games vary and an unfair opening favours nobody.
template <typename Position>
[[nodiscard]] kit::Score playMatch(const Position& start, std::size_t openingMoves,
                                   const Player<Position>& one, const Player<Position>& other,
                                   std::uint64_t games, std::uint64_t seed) {
  kit::Score score;
  for (std::uint64_t played = 0; played < games; ++played) {
    kit::Random random(kit::Random::derive(seed, played / 2));
    std::vector game{start};
    while (game.size() <= openingMoves) {
      game.push_back(game.back().after(random.pick(game.back().moves())));
    }
    random = kit::Random(kit::Random::derive(random.next(), played));
    const int lead =
        played % 2 == 0 ? playOut(game, one, other, random) : -playOut(game, other, one, random);
    ++(lead > 0 ? score.wins : lead < 0 ? score.losses : score.draws);
  }
  return score;
}

}  // namespace parlour
