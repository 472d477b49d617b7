#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

namespace battleship::odds {

/// A sum of up to 77 digits. The most layouts that any rules have is under 10^72.
class WideCount {
 public:
  WideCount() = default;
  explicit WideCount(std::uint32_t value) : limbs_{value} {}

  WideCount& operator+=(const WideCount& other) {
    __uint128_t carry = 0;
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
      carry += __uint128_t{limbs_[index]} + other.limbs_[index];
      limbs_[index] = static_cast<std::uint64_t>(carry);
      carry >>= 64;
    }
    return *this;
  }

  [[nodiscard]] std::string decimal() const {
    std::string digits;
    for (Limbs left = limbs_; digits.empty() || left != Limbs{};) {
      __uint128_t rest = 0;
      for (auto limb = left.rbegin(); limb != left.rend(); ++limb) {
        rest = rest << 64 | *limb;
        *limb = static_cast<std::uint64_t>(rest / 10);
        rest %= 10;
      }
      digits += static_cast<char>('0' + static_cast<int>(rest));
    }
    std::reverse(digits.begin(), digits.end());
    return digits;
  }

 private:
  using Limbs = std::array<std::uint64_t, 4>;

  Limbs limbs_{};
};

/// Multiplies a number of any size by a small one.
[[nodiscard]] inline std::string times(std::string decimal, int factor) {
  int carry = 0;
  for (auto digit = decimal.rbegin(); digit != decimal.rend(); ++digit) {
    carry += (*digit - '0') * factor;
    *digit = static_cast<char>('0' + carry % 10);
    carry /= 10;
  }
  return carry == 0 ? decimal : std::to_string(carry) + decimal;
}

}  // namespace battleship::odds
