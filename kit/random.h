#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

namespace kit {

/// SplitMix64 (Steele, Lea and Flood). Unlike the standard distributions, it gives the same
/// numbers with every compiler, so a seed fixes a bot's play anywhere. Not for secrets.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  /// A seed for the `stream`-th of many generators that all hang on one seed.
  [[nodiscard]] static constexpr std::uint64_t derive(std::uint64_t seed, std::uint64_t stream) {
    return mix(mix(seed + kStep) ^ (stream * kStep));
  }

  constexpr std::uint64_t next() { return mix(state_ += kStep); }

  /// Exactly uniform over 0 to `bound - 1`, by Lemire's multiply-and-reject.
  template <typename Integer>
  constexpr Integer below(Integer bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint64_t>(bound);
    auto product = static_cast<__uint128_t>(next()) * range;
    if (static_cast<std::uint64_t>(product) < range) {
      const std::uint64_t biased = -range % range;
      while (static_cast<std::uint64_t>(product) < biased) {
        product = static_cast<__uint128_t>(next()) * range;
      }
    }
    return static_cast<Integer>(product >> 64);
  }

  /// Uniform over [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <typename List>
  constexpr auto pick(const List& list) {
    return list[below(std::size(list))];
  }

  template <typename List>
  constexpr void shuffle(List& list) {
    for (auto left = std::size(list); left > 1; --left) {
      std::swap(list[left - 1], list[below(left)]);
    }
  }

  /// Every bit of the result depends on every bit given, so it makes hash keys too.
  [[nodiscard]] static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  std::uint64_t state_;
};

}  // namespace kit
