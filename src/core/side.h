#pragma once

#include <array>
#include <cstdint>

namespace battleship {

/// A seat in a match. Over a network the host is `A`; against the computer the person is.
enum class Side : std::uint8_t { A, B };

inline constexpr std::array<Side, 2> kSides{Side::A, Side::B};

[[nodiscard]] constexpr Side other(Side side) { return side == Side::A ? Side::B : Side::A; }

/// A value for each side.
template <typename T>
struct PerSide {
  T a{};
  T b{};

  [[nodiscard]] constexpr T& operator[](Side side) { return side == Side::A ? a : b; }
  [[nodiscard]] constexpr const T& operator[](Side side) const { return side == Side::A ? a : b; }

  friend bool operator==(const PerSide&, const PerSide&) = default;
};

/// Routes, files and the database number the sides 0 and 1.
[[nodiscard]] constexpr int seatNumber(Side side) { return side == Side::A ? 0 : 1; }
[[nodiscard]] constexpr Side sideOfSeat(int seat) { return seat == 0 ? Side::A : Side::B; }

}  // namespace battleship
