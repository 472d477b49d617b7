#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"
#include "battleship/core/ship_names.h"

namespace battleship::seat {

/// A fleet that a person is placing. Its ships are always legal. Each change can be undone, and
/// one that is refused throws `InputError` with the reason and changes nothing.
class FleetDraft {
 public:
  /// `seed` fixes `fillAtRandom`. `last` is the person's fleet in the match before, if any.
  FleetDraft(const Rules& rules, std::uint64_t seed, const std::optional<Fleet>& last = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// In the order of their places, which give equal ships their names.
  [[nodiscard]] Fleet ships() const;
  [[nodiscard]] ShipCounts missing() const { return missingShips(rules_, ships()); }
  [[nodiscard]] bool isComplete() const { return missing().ships() == 0; }
  [[nodiscard]] std::optional<Ship> shipAt(GridPosition cell) const;
  [[nodiscard]] bool isPlaced(int place) const {
    return byPlace_[static_cast<std::size_t>(place - 1)].isValid();
  }
  /// The place that the next ship of `length` takes. One must be missing.
  [[nodiscard]] int nextPlace(int length) const;
  [[nodiscard]] bool hasLast() const { return last_.has_value(); }

  void add(std::span<const Ship> ships);
  /// Takes the ship at `cell` off the board.
  Ship pickUp(GridPosition cell);
  /// Places the missing ships around the others, or all of them anew if none is missing.
  void fillAtRandom();
  void repeatLast();
  void clear();
  void undo();

  void load(const std::filesystem::path& path, ShipNames names = ShipNames::Classic);

 private:
  /// An invalid ship for each place that is still empty.
  using Places = std::array<Ship, kMaxShips>;

  /// As one step, starts from `places` and adds `ships`.
  void replace(const Places& places, std::span<const Ship> ships);

  Rules rules_;
  Random random_;
  std::optional<Fleet> last_;
  Places byPlace_{};
  std::vector<Places> earlier_;
};

/// Refuses to overwrite a file that is not a fleet.
void saveFleet(const Rules& rules, const Fleet& fleet, const std::filesystem::path& path,
               ShipNames names = ShipNames::Classic);

/// A file's name as typed where no shell reads it: perhaps in quotes, perhaps starting with `~/`.
/// Throws `InputError` if there is none.
[[nodiscard]] std::filesystem::path typedPath(std::string_view text);

}  // namespace battleship::seat
