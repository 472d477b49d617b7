#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/match.h"
#include "battleship/core/percent.h"
#include "battleship/core/wording.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "battleship/training/observation_odds.h"
#include "bindings.h"
#include "long_call.h"

namespace battleship::python {
namespace {

Effort effortOf(bool isQuick) { return isQuick ? Effort::Quick : Effort::Thorough; }

/// Each shot counts as a line, from 1. An empty one is passed over, as in a file.
ShotList shotListOf(const Rules& rules, const std::vector<std::string>& lines) {
  ShotList list;
  Area shotAt;
  for (int number = 0; const std::string& line : lines) {
    ++number;
    if (line.empty()) continue;
    list.shots.push_back(readAt(fmt::format("line {}", number), [&] {
      const Shot shot = parseShot(line);
      const GridPosition cell = shot.position;
      if (!rules.contains(cell)) throw InputError(offTheBoard(rules, cell));
      if (shotAt.contains(cell)) throw InputError(toString(cell) + " was shot before");
      if (const auto why = whyNoAnswer(rules, shot)) throw InputError(*why);
      shotAt.insert(cell);
      return shot;
    }));
    list.lines.push_back(number);
  }
  return list;
}

/// With the board that the shots leave.
std::tuple<Odds, nb::bytes> oddsAfterShots(const Rules& rules,
                                           const std::vector<std::string>& lines, bool isQuick,
                                           std::uint64_t seed) {
  const auto [grid, odds] = inLongCall([&] {
    return readAt("shots", [&] {
      return oddsAfter(rules, shotListOf(rules, lines), seed, nullptr, effortOf(isQuick));
    });
  });
  std::vector<std::int8_t> board(static_cast<std::size_t>(rules.cells()));
  training::writeBoard(grid, board);
  return {odds, bytesOf<std::int8_t>(board)};
}

Odds oddsOfPosition(const Rules& rules, const nb::bytes& board, std::optional<int> sunkCount,
                    bool isQuick, std::uint64_t seed) {
  Position position = training::marksOf(rules, numbersIn(board));
  position.sunkCount = sunkCount;
  const LongCall call;
  return computeOdds(position, effortOf(isQuick), seed);
}

Odds oddsOfObservation(const Rules& rules, const nb::bytes& board, const nb::bytes& afloat,
                       bool isQuick, std::uint64_t seed) {
  const training::Observation observation{numbersIn(board), numbersIn(afloat)};
  const LongCall call;
  return training::computeOdds(rules, observation, effortOf(isQuick), seed);
}

std::optional<int> bestAction(const Odds& odds) {
  if (!odds.best.isValid()) return std::nullopt;
  return odds.best.rowIndex() * odds.columns + odds.best.columnIndex();
}

}  // namespace

void bindOdds(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Odds>(module, "Odds")
      .def_ro("exact", &Odds::exact)
      .def_ro("layouts", &Odds::layouts)
      .def_ro("stderr", &Odds::error)
      .def_prop_ro("best", bestAction)
      .def_prop_ro("cells", [](const Odds& odds) { return bytesOf<double>(odds.cells); });

  module.def("odds_after_shots", oddsAfterShots, "rules"_a, "shots"_a, "quick"_a, "seed"_a);
  module.def("odds_of_position", oddsOfPosition, "rules"_a, "board"_a, "sunk_count"_a.none(),
             "quick"_a, "seed"_a);
  module.def("odds_of_observation", oddsOfObservation, "rules"_a, "board"_a, "afloat"_a, "quick"_a,
             "seed"_a);
  module.def(
      "percent",
      [](double chance, int decimals) { return percentFigure(chance, decimals > 0 ? 1 : 0); },
      "chance"_a, "decimals"_a);
}

}  // namespace battleship::python
