#include "kit/commands/shared_options.h"

#include <unistd.h>

#include "kit/data/crypto.h"
#include "kit/files/environment.h"

namespace kit {

Option jsonOption() { return {"json", "", "print the result as one JSON object"}; }
Option plainOption() { return {"plain", "", "go line by line, not full screen"}; }

std::uint64_t seedOf(const Arguments& arguments) {
  const auto given = arguments.number("seed", 0, UINT64_MAX);
  return given ? *given : randomSeed();
}

bool wantsFullScreen(const Arguments& arguments) {
  return !arguments.has("plain") && isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 &&
         !terminalIsDumb();
}

}  // namespace kit
