#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "battleship/record/log_entry.h"
#include "kit/data/crypto.h"

namespace battleship {

/// The 128 bits that all of a tournament's chance comes from.
class RunSeed {
 public:
  [[nodiscard]] static RunSeed random();
  /// Reads a plain number, or hex digits: 32 of them, or fewer after `0x`. Throws `InputError`.
  [[nodiscard]] static RunSeed parse(std::string_view text);

  /// A plain number if it fits 64 bits, and otherwise `0x` and 32 hex digits.
  [[nodiscard]] std::string text() const;

  /// Whether it fits 64 bits, as one that a person chose does.
  [[nodiscard]] bool isShort() const;

  /// Parts of a keyed hash, so that none tells anything about another, in this game or any other.
  [[nodiscard]] PerSide<std::uint64_t> seedsOfGame(std::uint64_t number) const;

 private:
  /// The seed, big-endian, and then zeros.
  Secret key_{};
};

}  // namespace battleship
