#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "battleship/play/moves.h"
#include "battleship/strategies/odds.h"
#include "kit/parallel_for.h"

namespace battleship {

/// By how far a shot's chance fell short of the best on offer: at most 2, 8, 20, 40 points, or
/// more.
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

inline constexpr std::array kGrades{Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake,
                                    Grade::Blunder};

[[nodiscard]] std::string_view toString(Grade grade);

/// A shot, judged by what its shooter knew when calling it.
struct Rating {
  Odds odds;
  double chance = 0;
  /// The likeliest cell that its turn left unshot; the shot's own if none was likelier. No cell
  /// is offered to two shots of a salvo.
  GridPosition best;
  double bestChance = 0;
  Grade grade = Grade::Best;

  [[nodiscard]] double loss() const { return bestChance - chance; }
};

/// Rates `moves[index]`. Nothing if no fleet gives the answers before it.
[[nodiscard]] std::optional<Rating> rateMove(const Rules& rules, std::span<const Move> moves,
                                             std::size_t index);

/// One side's rated shots, added up.
struct Performance {
  int shots = 0;
  int hits = 0;
  /// The sum of the shots' chances, and that of the best chances on offer.
  double expectedHits = 0;
  double bestHits = 0;
  /// Of the number of hits.
  double variance = 0;
  std::array<int, kGrades.size()> grades{};

  [[nodiscard]] double luck() const { return hits - expectedHits; }
  /// The share of the chances on offer that the shots took.
  [[nodiscard]] double aim() const { return bestHits > 0 ? expectedHits / bestHits : 1; }
  [[nodiscard]] int count(Grade grade) const { return grades[static_cast<std::size_t>(grade)]; }
};

struct Review {
  static constexpr std::size_t kWorstMissesASide = 3;

  /// One for each move.
  std::vector<std::optional<Rating>> ratings;
  PerSide<Performance> sides;
  /// Indexes of the misses that gave up most, the worst first.
  std::vector<std::size_t> worstMisses;
  /// False if any chance is an estimate.
  bool exact = true;

  /// A side's lead in hits is the sum of these two.
  [[nodiscard]] double leadByLuck(Side side) const {
    return sides[side].luck() - sides[other(side)].luck();
  }
  [[nodiscard]] double leadByPlay(Side side) const {
    return sides[side].expectedHits - sides[other(side)].expectedHits;
  }
};

/// The result does not depend on the `loop`, whose steps are the moves.
[[nodiscard]] Review reviewMatch(const Rules& rules, std::span<const Move> moves,
                                 const kit::ParallelFor& loop = {});

}  // namespace battleship
