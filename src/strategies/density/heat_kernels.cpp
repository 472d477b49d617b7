#include "battleship/strategies/density/heat_kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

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
#define AVX2_INLINE [[gnu::target("avx2"), gnu::always_inline]] inline

/// The 128 bytes of a block, in four registers.
struct Block {
  __m256i a, b, c, d;
};

AVX2_INLINE Block load(const std::uint8_t* bytes) {
  const auto* from = reinterpret_cast<const __m256i_u*>(bytes);
  return {_mm256_loadu_si256(from), _mm256_loadu_si256(from + 1), _mm256_loadu_si256(from + 2),
          _mm256_loadu_si256(from + 3)};
}

AVX2_INLINE void store(std::uint8_t* bytes, const Block& block) {
  auto* to = reinterpret_cast<__m256i_u*>(bytes);
  _mm256_storeu_si256(to, block.a);
  _mm256_storeu_si256(to + 1, block.b);
  _mm256_storeu_si256(to + 2, block.c);
  _mm256_storeu_si256(to + 3, block.d);
}

AVX2_INLINE Block keep(const Block& block, const Block& mask) {
  return {block.a & mask.a, block.b & mask.b, block.c & mask.c, block.d & mask.d};
}

AVX2_INLINE __m256i lookUp(const Table& table, __m256i slots) {
  const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i_u*>(table.data()));
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), slots);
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

/// The greatest byte of a block, in every byte of a register.
AVX2_INLINE __m256i greatestOf(const Block& block) {
  const __m256i wide =
      _mm256_max_epu8(_mm256_max_epu8(block.a, block.b), _mm256_max_epu8(block.c, block.d));
  // There is an instruction for the least of eight words, and none for the greatest.
  const __m128i flipped =
      ~_mm_max_epu8(_mm256_castsi256_si128(wide), _mm256_extracti128_si256(wide, 1));
  const __m128i least = _mm_minpos_epu16(_mm_min_epu8(flipped, _mm_srli_epi16(flipped, 8)));
  return _mm256_broadcastb_epi8(~least);
}

AVX2_INLINE std::uint64_t bytesEqualTo(__m256i wanted, __m256i low, __m256i high) {
  const auto first = static_cast<unsigned>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(low, wanted)));
  const auto second = static_cast<unsigned>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(high, wanted)));
  return std::uint64_t{second} << 32 | first;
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
    const std::uint64_t low = _tzcnt_u64(bytesEqualTo(greatest, sums.a, sums.b));
    const std::uint64_t high = _tzcnt_u64(bytesEqualTo(greatest, sums.c, sums.d));
    best = start + low + (high & -(low / 64));
  }
  return best;
}

#undef AVX2_INLINE
#endif

}  // namespace

Kernel portableKernel() { return hottestPortable; }

Kernel avx2Kernel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return hottestAvx2;
#endif
  return nullptr;
}

}  // namespace battleship::density
