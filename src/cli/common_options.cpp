#include "battleship/cli/common_options.h"

#include <unistd.h>

#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>
#include <thread>

#include "battleship/core/layout_search.h"
#include "battleship/record/crypto.h"
#include "battleship/record/environment.h"

namespace battleship::cli {

Option rulesOption() {
  return {"rules", "RULES",
          "german (default), open, classic or russian, then any changes, as in "
          "classic,rows=8,fleet=4+3+2. "
          "The keys: rows, columns, fleet, touch=yes|no, turns=alternate|again|salvo, "
          "announce=length|plain"};
}

Option seedOption() { return {"seed", "N", "fix every choice that a bot makes"}; }
Option threadsOption() { return {"threads", "N", "how many threads to use (default: every core)"}; }
Option jsonOption() { return {"json", "", "print the result as one JSON object"}; }
Option plainOption() { return {"plain", "", "go line by line, not full screen"}; }

Rules rulesOf(const Arguments& arguments) {
  const auto text = arguments.text("rules");
  return text ? playableRules(*text) : Rules{};
}

std::uint64_t seedOf(const Arguments& arguments) {
  const auto given = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
  return given ? *given : randomSeed();
}

int threadsOf(const Arguments& arguments) {
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return arguments.integer("threads", 1, 1024).value_or(cores);
}

bool wantsFullScreen(const Arguments& arguments) {
  return !arguments.has("plain") && !arguments.has("json") && !terminalIsDumb() &&
         isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
}

void printJson(const nlohmann::ordered_json& object) {
  std::cout << object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << std::endl;
}

}  // namespace battleship::cli
