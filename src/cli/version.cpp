#include "battleship/cli/version.h"

namespace battleship::cli {

std::string_view version() { return BATTLESHIP_VERSION; }

}  // namespace battleship::cli
