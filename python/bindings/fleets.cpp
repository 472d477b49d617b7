#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/strategies/simulation.h"
#include "bindings.h"
#include "long_call.h"

namespace battleship::python {
namespace {

/// The fleets, and whether the rules were too tight to draw them exactly.
std::tuple<std::vector<std::string>, bool> drawFleets(const Rules& rules, const std::string& name,
                                                      std::uint64_t seed, std::int64_t count) {
  const LongCall call;
  const auto placer = Registry::builtIn().placer(name).make(rules);
  std::vector<std::string> lines;
  for (std::int64_t number = 0; number < count; ++number) {
    InterruptScope::poll();
    lines.push_back(toString(rules, numberedFleet(*placer, seed, number)));
  }
  return {std::move(lines), placer->isApproximate()};
}

/// For each fleet and cell, the length of the ship that lies there.
nb::bytes shipCells(const Rules& rules, const std::vector<std::string>& lines) {
  return bytesOf<std::int8_t>(inLongCall([&] {
    const auto cells = static_cast<std::size_t>(rules.cells());
    std::vector<std::int8_t> lengths(lines.size() * cells);
    for (std::size_t first = 0; const Fleet& fleet : legalFleets(rules, lines)) {
      for (const Ship& ship : fleet) {
        for (int index = 0; index < ship.length(); ++index) {
          lengths[first + rules.indexOf(ship.cell(index))] =
              static_cast<std::int8_t>(ship.length());
        }
      }
      first += cells;
    }
    return lengths;
  }));
}

}  // namespace

Fleet legalFleet(const Rules& rules, const std::string& line) {
  const Fleet fleet = parseFleetLine(line);
  if (const auto why = whyIllegal(rules, fleet)) throw InputError(*why);
  return fleet;
}

std::vector<Fleet> legalFleets(const Rules& rules, const std::vector<std::string>& lines) {
  std::vector<Fleet> fleets;
  for (const std::string& line : lines) {
    InterruptScope::poll();
    const std::string place = lines.size() > 1 ? fmt::format("fleets[{}]", fleets.size()) : "fleet";
    fleets.push_back(readAt(place, [&] { return legalFleet(rules, line); }));
  }
  return fleets;
}

void bindFleets(nb::module_& module) {
  using namespace nb::literals;
  module.attr("APPROXIMATE_FLEETS_NOTE") = std::string(kApproximateFleetsNote);
  module.def("draw_fleets", drawFleets, "rules"_a, "placer"_a, "seed"_a, "count"_a);
  module.def("ship_cells", shipCells, "rules"_a, "fleets"_a);
  module.def(
      "check_fleets",
      [](const Rules& rules, const std::vector<std::string>& lines) {
        (void)inLongCall([&] { return legalFleets(rules, lines); });
      },
      "rules"_a, "fleets"_a);
}

}  // namespace battleship::python
