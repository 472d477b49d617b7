#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "battleship/core/area.h"
#include "battleship/core/inline_list.h"
#include "battleship/core/ship.h"

namespace battleship {

inline constexpr int kMaxShips = 26;

/// How many ships there are of each length.
class ShipCounts {
 public:
  constexpr ShipCounts() = default;
  constexpr ShipCounts(std::initializer_list<int> lengths) {
    for (const int length : lengths) add(length);
  }

  /// 0 for a length that no ship can have.
  [[nodiscard]] constexpr int operator[](int length) const {
    return length >= 1 && length <= kMaxShipLength ? counts_[slot(length)] : 0;
  }
  constexpr void add(int length) { ++counts_[slot(length)]; }
  constexpr void remove(int length) { --counts_[slot(length)]; }

  [[nodiscard]] constexpr int ships() const {
    // The top byte of the product is the sum of the eight counts. Emscripten's library has no
    // `std::bit_cast`.
    return static_cast<int>(__builtin_bit_cast(std::uint64_t, counts_) * 0x0101'0101'0101'0101 >>
                            56);
  }
  [[nodiscard]] constexpr int cells() const {
    int total = 0;
    for (int length = 1; length <= kMaxShipLength; ++length) total += length * (*this)[length];
    return total;
  }
  /// A length for each ship, longest first.
  [[nodiscard]] InlineList<int, kMaxShips> lengths() const;
  /// 0 if there is no ship.
  [[nodiscard]] constexpr int longest() const {
    int length = kMaxShipLength;
    while (length > 0 && counts_[slot(length)] == 0) --length;
    return length;
  }

  /// A ship's place is its position in `lengths`, from 1. 0 if there is no such place.
  [[nodiscard]] int lengthAt(int place) const;
  /// The place of the first ship of `length`.
  [[nodiscard]] int firstPlace(int length) const;

  friend constexpr bool operator==(const ShipCounts&, const ShipCounts&) = default;

 private:
  static constexpr std::size_t slot(int length) { return static_cast<std::size_t>(length - 1); }

  std::array<std::uint8_t, kMaxShipLength> counts_{};
};

enum class Turns : std::uint8_t {
  Alternate,
  Again,  ///< A hit or a sinking earns another shot.
  Salvo,  ///< Several cells, all called before any is answered.
};

enum class Touch : std::uint8_t {
  No,
  Yes,
  Corners,  ///< Ships may meet at a corner, but not along a side.
};

enum class Announce : std::uint8_t {
  Plain,
  Length,  ///< A sinking gives the ship's length.
  Name,    ///< And every hit says which ship it struck.
};

/// What both players agree on before a match. The default is the `german` preset. Each member has
/// a row in rule_table.cpp, which gives it its key and its words.
struct Rules {
  int rows = 10;
  int columns = 10;
  ShipCounts fleet{5, 4, 4, 3, 3, 3, 2, 2, 2, 2};
  Touch touch = Touch::No;
  Turns turns = Turns::Alternate;
  Announce announce = Announce::Length;
  /// Under `Turns::Salvo`, the shots of every turn; 0 for one for each own ship afloat.
  int salvo = 0;

  /// Reads `PRESET[,key=value...]`; without a preset the keys change `german`. Throws `InputError`.
  /// It does not ask whether a fleet fits: `playableRules` does both.
  [[nodiscard]] static Rules parse(std::string_view text);

  [[nodiscard]] constexpr bool announcesLength() const { return announce != Announce::Plain; }
  [[nodiscard]] constexpr bool namesHits() const { return announce == Announce::Name; }

  /// How many cells a side calls in a turn, as long as that many are unshot.
  [[nodiscard]] constexpr int shotsATurn(int shipsAfloat) const {
    if (turns != Turns::Salvo) return 1;
    return salvo > 0 ? salvo : shipsAfloat;
  }
  [[nodiscard]] constexpr int mostShotsATurn() const { return shotsATurn(fleet.ships()); }

  [[nodiscard]] constexpr int cells() const { return rows * columns; }
  /// A cell's place in reading order, from 0.
  [[nodiscard]] constexpr std::size_t indexOf(GridPosition cell) const {
    const int index = cell.rowIndex() * columns + cell.columnIndex();
    return static_cast<std::size_t>(index);
  }
  /// The cell at that place, which must be below `cells()`.
  [[nodiscard]] constexpr GridPosition cellAt(int index) const {
    return GridPosition::at(index / columns, index % columns);
  }
  [[nodiscard]] constexpr Area board() const { return Area::rectangle(rows, columns); }
  [[nodiscard]] constexpr bool contains(GridPosition cell) const {
    return cell.rowIndex() >= 0 && cell.rowIndex() < rows && cell.columnIndex() >= 0 &&
           cell.columnIndex() < columns;
  }
  [[nodiscard]] constexpr bool contains(const Ship& ship) const {
    return contains(ship.bow()) && contains(ship.stern());
  }
  /// The cells that `ship` denies to other ships.
  [[nodiscard]] constexpr Area keptClearBy(const Ship& ship) const {
    if (touch == Touch::No) return ship.blockedArea();
    return touch == Touch::Corners ? ship.areaWithSides() : ship.occupiedArea();
  }
  /// Whether two ships overlap, or touch in a way that is forbidden.
  [[nodiscard]] constexpr bool clash(const Ship& one, const Ship& other) const {
    if (touch == Touch::No) return one.touches(other);
    return touch == Touch::Corners ? one.touchesSide(other) : one.overlaps(other);
  }

  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// The nearest preset with the keys that differ from it. `Rules::parse` reads it back.
[[nodiscard]] std::string toString(const Rules& rules);
/// The keys as `key=value`, joined by `separator`: the six from `rows` to `announce`, and any later
/// one that is not at its default. `Rules::parse` reads it back with commas.
[[nodiscard]] std::string allKeys(const Rules& rules, char separator);
/// A sentence for a player who does not know the preset.
[[nodiscard]] std::string describe(const Rules& rules);
/// "ships may touch", and so on.
[[nodiscard]] std::string_view describe(Touch touch);
/// "A1 to J10".
[[nodiscard]] std::string boardRange(const Rules& rules);

}  // namespace battleship
