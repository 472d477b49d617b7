#include "battleship/strategies/density/long_kernels.h"

#include "battleship/strategies/density/avx2_block.h"

namespace battleship::density {
namespace {

// The fixed length lets compilers use whatever vectors the processor always has.
void shortenBlock(std::uint8_t* __restrict plane, const std::uint8_t* __restrict stencil) {
  for (std::size_t index = 0; index < kBlockCells; ++index) {
    plane[index] = std::min(plane[index], stencil[index]);
  }
}

std::size_t mostCrossedPortable(LongHeat& heat, std::span<const GridPosition> closing) {
  for (const GridPosition cell : closing) {
    const std::size_t shift = kPaddedCells - heat.orientation.indexOf(cell);
    for (std::size_t way = 0; way < heat.distances.size(); ++way) {
      for (std::size_t block = 0; block < heat.cells; block += kBlockCells) {
        shortenBlock(&heat.distances[way][block], &(*heat.stencil)[way][block + shift]);
      }
    }
  }
  const auto& [left, right, up, down] = heat.distances;
  std::size_t best = kNoCell;
  int most = 0;
  for (std::size_t index = 0; index < heat.cells; ++index) {
    const int placements = heat.overhangs.placementsBetween(left[index], right[index]) +
                           heat.overhangs.placementsBetween(up[index], down[index]);
    best = placements > most ? index : best;
    most = std::max(most, placements);
  }
  return best;
}

#ifdef __x86_64__
AVX2_INLINE Block least(const Block& one, const Block& other) {
  return {_mm256_min_epu8(one.a, other.a), _mm256_min_epu8(one.b, other.b),
          _mm256_min_epu8(one.c, other.c), _mm256_min_epu8(one.d, other.d)};
}

/// `Overhangs::placementsBetween`. Its terms may wrap around, but their sum fits a byte.
AVX2_INLINE __m256i placementsBetween(const Table& overhangs, __m256i before, __m256i after) {
  const __m256i both =
      _mm256_min_epu8(_mm256_add_epi8(before, after), _mm256_set1_epi8(kMaxShipLength));
  return _mm256_sub_epi8(
      _mm256_add_epi8(_mm256_set1_epi8(static_cast<char>(overhangs[0])), lookUp(overhangs, both)),
      _mm256_add_epi8(lookUp(overhangs, before), lookUp(overhangs, after)));
}

/// Closes cells in the block at `start`, for `way` and its opposite, and counts along that line.
AVX2_INLINE Block closeAndCount(LongHeat& heat, std::size_t way, std::size_t start,
                                std::span<const GridPosition> closing) {
  Block before = load(&heat.distances[way][start]);
  Block after = load(&heat.distances[way + 1][start]);
  for (const GridPosition cell : closing) {
    const std::size_t from = start + kPaddedCells - heat.orientation.indexOf(cell);
    before = least(before, load(&(*heat.stencil)[way][from]));
    after = least(after, load(&(*heat.stencil)[way + 1][from]));
  }
  store(&heat.distances[way][start], before);
  store(&heat.distances[way + 1][start], after);
  const Table& table = heat.overhangs.table();
  return {placementsBetween(table, before.a, after.a), placementsBetween(table, before.b, after.b),
          placementsBetween(table, before.c, after.c), placementsBetween(table, before.d, after.d)};
}

[[gnu::target("avx2,bmi")]] std::size_t mostCrossedAvx2(LongHeat& heat,
                                                        std::span<const GridPosition> closing) {
  std::size_t best = kNoCell;
  int most = 0;
  for (std::size_t start = 0; start < heat.cells; start += kBlockCells) {
    const Block across = closeAndCount(heat, 0, start, closing);
    const Block down = closeAndCount(heat, 2, start, closing);
    Block sums{_mm256_adds_epu8(across.a, down.a), _mm256_adds_epu8(across.b, down.b),
               _mm256_adds_epu8(across.c, down.c), _mm256_adds_epu8(across.d, down.d)};
    __m256i greatest = greatestOf(sums);
    int placements = _mm256_cvtsi256_si32(greatest) & 255;
    if (placements == 255) {
      // The sums stopped there, so what they have beyond 255 decides, if any has.
      const Block beyond{_mm256_subs_epu8(across.a, ~down.a), _mm256_subs_epu8(across.b, ~down.b),
                         _mm256_subs_epu8(across.c, ~down.c), _mm256_subs_epu8(across.d, ~down.d)};
      const __m256i furthest = greatestOf(beyond);
      placements += _mm256_cvtsi256_si32(furthest) & 255;
      if (placements > 255) {
        sums = beyond;
        greatest = furthest;
      }
    }
    if (placements <= most) continue;
    most = placements;
    best = start + firstEqualTo(greatest, sums);
  }
  return best;
}
#endif

}  // namespace

LongKernel portableLongKernel() { return mostCrossedPortable; }

LongKernel avx2LongKernel() {
#ifdef __x86_64__
  if (hasAvx2()) return mostCrossedAvx2;
#endif
  return nullptr;
}

}  // namespace battleship::density
