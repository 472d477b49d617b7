#pragma once

#include <cstdlib>
#include <string>

namespace kit {

/// The value of an environment variable, or `fallback` if it is unset or empty.
[[nodiscard]] inline std::string environment(const char* name, const char* fallback = "") {
  const char* const value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : fallback;
}

/// Whether `TERM` names a terminal that knows no escape sequences.
[[nodiscard]] inline bool terminalIsDumb() { return environment("TERM", "dumb") == "dumb"; }

}  // namespace kit
