#include "battleship/analysis/review.h"

#include <algorithm>

#include "battleship/core/errors.h"

namespace battleship {
namespace {

Grade gradeOf(double loss) {
  constexpr std::array kLargestLoss{0.02, 0.08, 0.20, 0.40};
  const auto* bound = std::lower_bound(kLargestLoss.begin(), kLargestLoss.end(), loss);
  return kGrades[static_cast<std::size_t>(bound - kLargestLoss.begin())];
}

void add(Performance& performance, const Move& move, const Rating& rating) {
  ++performance.shots;
  performance.hits += move.shot.isHit() ? 1 : 0;
  performance.expectedHits += rating.chance;
  performance.bestHits += rating.bestChance;
  performance.variance += rating.chance * (1 - rating.chance);
  ++performance.grades[static_cast<std::size_t>(rating.grade)];
}

std::vector<std::size_t> worstMissesOf(const Review& review, std::span<const Move> moves) {
  std::vector<std::size_t> misses;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const auto& rating = review.ratings[index];
    if (rating && rating->grade > Grade::Best && !moves[index].shot.isHit()) {
      misses.push_back(index);
    }
  }
  std::stable_sort(misses.begin(), misses.end(), [&](std::size_t left, std::size_t right) {
    return review.ratings[left]->loss() > review.ratings[right]->loss();
  });
  std::vector<std::size_t> worst;
  PerSide<std::size_t> taken;
  for (const std::size_t index : misses) {
    if (taken[moves[index].by]++ < Review::kWorstMissesASide) worst.push_back(index);
  }
  return worst;
}

/// Rates the shots that were called together with `moves[first]`, all on the same odds.
std::vector<std::optional<Rating>> rateSalvo(const Rules& rules, std::span<const Move> moves,
                                             std::size_t first) {
  std::size_t size = 1;
  while (first + size < moves.size() && moves[first + size].placeInSalvo > 0) ++size;
  std::vector<std::optional<Rating>> ratings(size);
  const OpponentGrid grid = gridAfter(rules, moves.first(first), moves[first].by);
  Odds odds;
  try {
    odds = computeOdds(grid, Effort::Quick);
  } catch (const InputError&) {
    return ratings;
  }
  Area free = grid.unshot();
  for (const GridPosition cell : moves[first].called) free.erase(cell);
  for (std::size_t place = 0; place < size; ++place) {
    const Move& move = moves[first + place];
    const double chance = move.isRepeat ? 0 : odds.at(move.shot.position);
    ratings[place] = Rating{odds, chance, move.shot.position, chance};
  }
  // The weakest shot is held against the likeliest cell left out, the next against the next.
  // Equal cells can differ in the last digits, which must not cost a perfect shot its 100%.
  constexpr double kRounding = 1e-11;
  std::vector<Rating*> weakestFirst;
  weakestFirst.reserve(size);
  for (auto& rating : ratings) weakestFirst.push_back(&rating.value());
  std::stable_sort(
      weakestFirst.begin(), weakestFirst.end(),
      [](const Rating* left, const Rating* right) { return left->chance < right->chance; });
  for (Rating* rating : weakestFirst) {
    for (const GridPosition cell : free) {
      if (odds.at(cell) <= rating->bestChance + kRounding) continue;
      rating->best = cell;
      rating->bestChance = odds.at(cell);
    }
    free.erase(rating->best);
    // The largest of many estimates is too large, and nobody is blamed for that.
    rating->grade = gradeOf(rating->loss() - 2 * odds.error);
  }
  return ratings;
}

}  // namespace

std::string_view toString(Grade grade) {
  constexpr std::array kNames{"best", "good", "inaccuracy", "mistake", "blunder"};
  return kNames[static_cast<std::size_t>(grade)];
}

std::optional<Rating> rateMove(const Rules& rules, std::span<const Move> moves, std::size_t index) {
  const std::size_t place = moves[index].placeInSalvo;
  return rateSalvo(rules, moves, index - place).at(place);
}

Review reviewMatch(const Rules& rules, std::span<const Move> moves, const kit::ParallelFor& loop) {
  Review review;
  review.ratings.resize(moves.size());
  loop(moves.size(), [&](std::size_t index, std::size_t /*worker*/) {
    if (moves[index].placeInSalvo > 0) return;
    auto ratings = rateSalvo(rules, moves, index);
    std::move(ratings.begin(), ratings.end(), &review.ratings[index]);
  });
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const auto& rating = review.ratings[index];
    if (!rating) continue;
    add(review.sides[moves[index].by], moves[index], *rating);
    review.exact = review.exact && rating->odds.exact;
  }
  review.worstMisses = worstMissesOf(review, moves);
  return review;
}

}  // namespace battleship
