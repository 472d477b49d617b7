#pragma once

#ifdef __x86_64__
#include <immintrin.h>

#include <cstddef>
#include <cstdint>

#include "battleship/strategies/density/heat_kernels.h"

#define AVX2_INLINE [[gnu::target("avx2,bmi"), gnu::always_inline]] inline

/// What the AVX2 kernels for short and for long ships have in common.
namespace battleship::density {

inline bool hasAvx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"); }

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

AVX2_INLINE __m256i lookUp(const Table& table, __m256i slots) {
  const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i_u*>(table.data()));
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), slots);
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

/// The index of the first byte of `block` that is `wanted`. There must be one.
AVX2_INLINE std::size_t firstEqualTo(__m256i wanted, const Block& block) {
  const std::uint64_t low = _tzcnt_u64(bytesEqualTo(wanted, block.a, block.b));
  const std::uint64_t high = _tzcnt_u64(bytesEqualTo(wanted, block.c, block.d));
  return low + (high & -(low / 64));
}

}  // namespace battleship::density
#endif
