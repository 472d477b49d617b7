#include "battleship/files/fleet_file.h"

#include "battleship/core/errors.h"
#include "battleship/notation/fleet_text.h"
#include "kit/files/files.h"

namespace battleship {

Fleet readFleetFile(const std::filesystem::path& path, const Rules& rules, std::uint64_t seed) {
  const std::string bytes = kit::readFile(path, kit::kMaxTypedFileBytes);
  Random random(seed);
  return readAt(kit::escaped(path), [&] { return parseFleet(bytes, rules, random); });
}

}  // namespace battleship
