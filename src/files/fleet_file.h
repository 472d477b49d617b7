#pragma once

#include <filesystem>

#include "battleship/core/fleet.h"

namespace battleship {

/// `parseFleet` of a file of at most `kMaxTypedFileBytes`; errors start with the file's name.
/// The seed shuffles equal ships that have no names.
[[nodiscard]] Fleet readFleetFile(const std::filesystem::path& path, const Rules& rules,
                                  std::uint64_t seed);

}  // namespace battleship
