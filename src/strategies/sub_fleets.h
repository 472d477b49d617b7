#pragma once

#include <vector>

#include "battleship/core/rules.h"

namespace battleship {

/// A value for each ship length.
template <typename T>
class PerLength {
 public:
  [[nodiscard]] T& operator[](int length) { return values_[static_cast<std::size_t>(length - 1)]; }
  [[nodiscard]] const T& operator[](int length) const {
    return values_[static_cast<std::size_t>(length - 1)];
  }

 private:
  std::array<T, kMaxShipLength> values_{};
};

/// Numbers every part of a fleet, from no ship to all, so that adding ships is adding numbers.
class SubFleets {
 public:
  explicit SubFleets(const ShipCounts& fleet) {
    for (int length = 1; length <= kMaxShipLength; ++length) {
      const std::size_t shorter = ofOneShip_[length] = parts_.size();
      for (std::size_t part = 0; part < shorter * static_cast<std::size_t>(fleet[length]); ++part) {
        parts_.push_back(parts_[part]);
        parts_.back().add(length);
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return parts_.size(); }
  [[nodiscard]] const ShipCounts& operator[](std::size_t part) const { return parts_[part]; }
  [[nodiscard]] std::size_t ofOneShip(int length) const { return ofOneShip_[length]; }
  [[nodiscard]] bool hasAllOfLength(std::size_t part, int length) const {
    return parts_[part][length] == parts_.back()[length];
  }
  [[nodiscard]] bool isPartOf(std::size_t part, std::size_t whole) const {
    for (int length = 1; length <= kMaxShipLength; ++length) {
      if (parts_[part][length] > parts_[whole][length]) return false;
    }
    return true;
  }

 private:
  std::vector<ShipCounts> parts_{ShipCounts()};
  PerLength<std::size_t> ofOneShip_;
};

}  // namespace battleship
