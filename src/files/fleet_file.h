#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "battleship/core/fleet.h"
#include "battleship/core/ship_names.h"
#include "kit/files/text_file.h"

namespace battleship {

/// `parseFleet` of a file of at most `kMaxTypedFileBytes`; errors start with the file's name.
/// The seed shuffles equal ships that have no names.
[[nodiscard]] Fleet readFleetFile(const std::filesystem::path& path, const Rules& rules,
                                  std::uint64_t seed, ShipNames names = ShipNames::Classic);

inline constexpr std::int64_t kMaxFleetListBytes = 1'000'000'000;

/// Reads a file with a fleet a line, in constant memory. It passes over comments, empty rows, and
/// titles above the first fleet. Every error is an `InputError` that names the file and the line.
class FleetList {
 public:
  /// `-` is standard input.
  FleetList(const std::filesystem::path& path, const Rules& rules);

  /// A legal fleet, or nothing after the last. A file without any is an error.
  [[nodiscard]] std::optional<Fleet> next();

  /// Checks a whole file and counts its fleets. Nothing for one, such as a pipe, that can be read
  /// only once.
  [[nodiscard]] static std::optional<std::int64_t> count(const std::filesystem::path& path,
                                                         const Rules& rules);

 private:
  std::string name_;
  Rules rules_;
  kit::TextFile lines_;
  /// Names equal ships, in the same way on every run.
  Random random_{0};
  std::optional<Fleet> last_;
};

}  // namespace battleship
