#include "battleship/strategies/density/heat_kernels.h"

#include "battleship/strategies/density/avx2_block.h"

namespace battleship::density {
namespace {

constexpr auto kSlotOfRoom = [] {
  std::array<std::uint8_t, 256> slots{};
  for (std::size_t room = 0; room < slots.size(); ++room) {
    slots[room] = static_cast<std::uint8_t>(slotOf(room % 16, room / 16));
  }
  return slots;
}();

// The fixed length lets compilers use whatever vectors the processor always has.
void keepBlock(std::uint8_t* __restrict plane, const std::uint8_t* __restrict stencil) {
  for (std::size_t index = 0; index < kBlockCells; ++index) plane[index] &= stencil[index];
}

std::size_t hottestPortable(Heat& heat, std::span<const GridPosition> closing) {
  auto& planes = heat.planes;
  for (const GridPosition cell : closing) {
    const std::size_t shift = kPaddedCells - heat.orientation.indexOf(cell);
    for (std::size_t block = 0; block < heat.cells; block += kBlockCells) {
      keepBlock(&planes.across[block], &heat.stencil->across[block + shift]);
      keepBlock(&planes.down[block], &heat.stencil->down[block + shift]);
      keepBlock(&planes.kind[block], &heat.stencil->kind[block + shift]);
    }
  }
  // The sum lies above the index, counted backwards, so that one maximum finds both.
  constexpr std::size_t kIndexes = 1024;
  std::size_t best = 0;
  for (std::size_t index = 0; index < heat.cells; ++index) {
    const std::size_t count = std::size_t{heat.weights.byRoom[kSlotOfRoom[planes.across[index]]]} +
                              heat.weights.byRoom[kSlotOfRoom[planes.down[index]]];
    const std::size_t bonus =
        std::min<std::size_t>(count, heat.weights.bonusByKind[planes.kind[index]]);
    const std::size_t most = planes.kind[index] != 0 ? 255 : 0;
    best = std::max(best, std::min(count + bonus, most) * kIndexes + (kNoCell - index));
  }
  return best < kIndexes ? kNoCell : kNoCell - best % kIndexes;
}

#ifdef __x86_64__
AVX2_INLINE Block keep(const Block& block, const Block& mask) {
  return {block.a & mask.a, block.b & mask.b, block.c & mask.c, block.d & mask.d};
}

AVX2_INLINE __m256i slotsOf(__m256i rooms) {
  const __m256i lowHalves = _mm256_set1_epi8(15);
  const __m256i side = rooms & lowHalves;
  const __m256i otherSide = _mm256_srli_epi16(rooms, 4) & lowHalves;
  return _mm256_add_epi8(lookUp(kSlotOffset, _mm256_max_epu8(side, otherSide)),
                         _mm256_min_epu8(side, otherSide));
}

AVX2_INLINE __m256i sumsOf(const Weights& weights, __m256i across, __m256i down, __m256i kinds) {
  const __m256i count = _mm256_adds_epu8(lookUp(weights.byRoom, slotsOf(across)),
                                         lookUp(weights.byRoom, slotsOf(down)));
  const __m256i bonus = _mm256_min_epu8(count, lookUp(weights.bonusByKind, kinds));
  return _mm256_sign_epi8(_mm256_adds_epu8(count, bonus), kinds);
}

[[gnu::target("avx2,bmi")]] std::size_t hottestAvx2(Heat& heat,
                                                    std::span<const GridPosition> closing) {
  std::size_t best = kNoCell;
  int bestSum = 0;
  for (std::size_t start = 0; start < heat.cells; start += kBlockCells) {
    Block across = load(&heat.planes.across[start]);
    Block down = load(&heat.planes.down[start]);
    Block kinds = load(&heat.planes.kind[start]);
    for (const GridPosition cell : closing) {
      const std::size_t from = start + kPaddedCells - heat.orientation.indexOf(cell);
      across = keep(across, load(&heat.stencil->across[from]));
      down = keep(down, load(&heat.stencil->down[from]));
      kinds = keep(kinds, load(&heat.stencil->kind[from]));
    }
    store(&heat.planes.across[start], across);
    store(&heat.planes.down[start], down);
    store(&heat.planes.kind[start], kinds);

    const Block sums{sumsOf(heat.weights, across.a, down.a, kinds.a),
                     sumsOf(heat.weights, across.b, down.b, kinds.b),
                     sumsOf(heat.weights, across.c, down.c, kinds.c),
                     sumsOf(heat.weights, across.d, down.d, kinds.d)};
    const __m256i greatest = greatestOf(sums);
    const int sum = _mm256_cvtsi256_si32(greatest) & 255;
    if (sum <= bestSum) continue;
    bestSum = sum;
    best = start + firstEqualTo(greatest, sums);
  }
  return best;
}

#endif

}  // namespace

Kernel portableKernel() { return hottestPortable; }

Kernel avx2Kernel() {
#ifdef __x86_64__
  if (hasAvx2()) return hottestAvx2;
#endif
  return nullptr;
}

}  // namespace battleship::density
