#pragma once

#include <iostream>

#include "battleship/cli/command.h"
#include "battleship/strategies/registry.h"

namespace battleship::cli {

[[nodiscard]] inline Option placerOption() {
  return {"placer", "PLACER",
          "uniform (default): every legal layout is equally likely; hidden: fleets that are hard "
          "to find"};
}

[[nodiscard]] inline Registry::Entry<Placer> placerOf(const Arguments& arguments) {
  return Registry::builtIn().placer(arguments.text("placer").value_or(std::string(kDefaultPlacer)));
}

inline void noteIfApproximate(const Placer& placer) {
  if (!placer.isApproximate()) return;
  std::cerr << "note: these rules are too tight to sample exactly, so the fleets are legal and "
               "varied but may not be uniform\n";
}

}  // namespace battleship::cli
