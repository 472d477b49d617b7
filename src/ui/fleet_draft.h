#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"

namespace battleship::ui {

/// A fleet that a person is placing. Its ships are always legal. Each change can be undone, and
/// one that is refused throws `InputError` with the reason and changes nothing.
class FleetDraft {
 public:
  /// `seed` fixes `fillAtRandom`.
  FleetDraft(const Rules& rules, std::uint64_t seed) : rules_(rules), random_(seed) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Fleet& ships() const { return ships_; }
  [[nodiscard]] ShipCounts missing() const { return missingShips(rules_, ships_); }
  [[nodiscard]] bool isComplete() const { return missing().ships() == 0; }
  [[nodiscard]] std::optional<Ship> shipAt(GridPosition cell) const;

  void add(std::span<const Ship> ships);
  /// Takes the ship at `cell` off the board.
  Ship pickUp(GridPosition cell);
  /// Places the missing ships around the others, or all of them anew if none is missing.
  void fillAtRandom();
  void clear();
  void undo();

  void load(const std::filesystem::path& path);
  /// Refuses to overwrite a file that is not a fleet.
  void save(const std::filesystem::path& path) const;

 private:
  void become(const Fleet& ships);

  Rules rules_;
  Random random_;
  Fleet ships_;
  std::vector<Fleet> earlier_;
};

/// A file's name as typed where no shell reads it: perhaps in quotes, perhaps starting with `~/`.
/// Throws `InputError` if there is none.
[[nodiscard]] std::filesystem::path typedPath(std::string_view text);

}  // namespace battleship::ui
