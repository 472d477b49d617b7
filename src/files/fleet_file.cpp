#include "battleship/files/fleet_file.h"

#include "battleship/core/errors.h"
#include "battleship/notation/fleet_text.h"
#include "kit/files/files.h"

namespace battleship {

Fleet readFleetFile(const std::filesystem::path& path, const Rules& rules, std::uint64_t seed) {
  const std::string bytes = kit::readFile(path, kit::kMaxTypedFileBytes);
  try {
    Random random(seed);
    return parseFleet(bytes, rules, random);
  } catch (const InputError& error) {
    throw InputError(kit::escaped(path) + ": " + error.what());
  }
}

}  // namespace battleship
