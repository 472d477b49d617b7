#include "battleship/record/fleet_file.h"

#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/record/files.h"

namespace battleship {

Fleet readFleetFile(const std::filesystem::path& path, const Rules& rules) {
  const std::string bytes = readFile(path, kMaxTypedFileBytes);
  try {
    return parseFleet(bytes, rules);
  } catch (const InputError& error) {
    throw InputError((path == "-" ? "standard input" : shown(path)) + ": " + error.what());
  }
}

}  // namespace battleship
