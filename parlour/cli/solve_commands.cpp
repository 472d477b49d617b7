#include <fmt/format.h>
#include <fmt/ranges.h>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/bots/dots_solver.h"
#include "parlour/bots/puzzles.h"
#include "parlour/bots/reversi_endgame.h"
#include "parlour/cli/commands.h"
#include "parlour/cli/report.h"
#include "parlour/rules/reversi_notation.h"
#include "parlour/table/board.h"
#include "parlour/table/start_position.h"

namespace parlour {
namespace {

int runSolveReversi(const kit::Arguments& arguments) {
  constexpr int kMostEmpties = 30;
  if (!hasStart(arguments)) {
    throw kit::InputError("solve reversi needs --moves, or --position and --to-move");
  }
  const Reversi position = reversiStart(arguments);
  if (const int empties = countOf(position.empties());
      empties > kMostEmpties && !position.moves().empty()) {
    throw kit::InputError(fmt::format("that position has {} empty squares, and the limit is {}",
                                      empties, kMostEmpties));
  }
  const auto [score, best] = solveReversi(position);
  return report(arguments, fmt::format("{} {:+}", reversiName(best), score),
                {{"score", score}, {"best", reversiName(best)}});
}

int runSolveDots(const kit::Arguments& arguments) {
  const Dots start(arguments.integer("rows", 1, Dots::kLongestSide).value_or(3),
                   arguments.integer("columns", 1, Dots::kLongestSide).value_or(3));
  if (const std::size_t edges = start.moves().size(); edges > DotsSolver::kMostEdges) {
    throw kit::InputError(
        fmt::format("that board has {} edges, and the limit is {}", edges, DotsSolver::kMostEdges));
  }
  const int score = *DotsSolver(start).margin(start);
  return report(arguments, fmt::format("The first player's margin is {:+}.", score),
                {{"score", score}});
}

int runSolveAlmonds(const kit::Arguments& arguments) {
  const auto squares = arguments.text("position");
  const auto turns = solveAlmonds(squares ? Almonds::parse(*squares) : Almonds{});
  std::vector<std::string> moves;
  if (!turns)
    return report(arguments, "There is no solution.", {{"turns", nullptr}, {"moves", moves}});
  std::string words = fmt::format("It takes {}.", kit::pluralised(std::ssize(*turns), "turn"));
  for (const AlmondTurn& turn : *turns) words += '\n' + moves.emplace_back(routeOf(turn));
  return report(arguments, words, {{"turns", moves.size()}, {"moves", moves}});
}

int runSolveMagic(const kit::Arguments& arguments) {
  const Magic empty(
      arguments.integer("size", Magic::kLeastOrder, Magic::kGreatestOrder).value_or(3));
  if (arguments.has("count")) {
    if (empty.order > 4) throw kit::InputError("--count takes a --size of 3 or 4");
    const std::uint64_t count = countMagic(empty);
    return report(arguments, std::to_string(count), {{"solutions", count}});
  }
  const Magic square = completeMagic(empty).square.value();
  std::vector<std::vector<int>> rows;
  std::vector<std::string> lines;
  for (auto row = square.cells.end(); row != square.cells.begin(); row -= square.order) {
    rows.emplace_back(row - square.order, row);
    lines.push_back(fmt::format("{:2}", fmt::join(rows.back(), " ")));
  }
  return report(arguments, fmt::format("{}", fmt::join(lines, "\n")), {{"square", rows}});
}

}  // namespace

std::vector<kit::Command> solveCommands() {
  std::vector<kit::Option> reversiOptions = startOptions("reversi");
  reversiOptions.push_back(kit::jsonOption());
  return {{"solve reversi",
           "",
           "find the best move and the exact score of an endgame",
           "The score is the mover's final lead, with empty squares going to the winner. It takes "
           "up to "
           "30 empty squares: 20 take about a second, and each one more multiplies that by 2 or 3.",
           reversiOptions,
           {"parlour solve reversi --to-move X --position "
            "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X--------",
            "parlour solve reversi --moves F5D6C4G5G6F3D3E3E6F6F4G4H5G3D2E2E7F7E8D8C8F8D7"
            "C1F2F1G8H4H6H7H2C3E1B4G1D1B1C5C2G7C7C6B3A3B6B5"},
           runSolveReversi},
          {"solve dots",
           "",
           "find the first player's margin in perfect play",
           "It takes boards of up to 27 edges, such as 3x3 and 2x5.",
           {{"rows", "N", "of boxes (default: 3)"},
            {"columns", "N", "of boxes (default: 3)"},
            kit::jsonOption()},
           {"parlour solve dots --rows 2 --columns 3"},
           runSolveDots},
          {"solve almonds",
           "",
           "solve Nine Almonds in the fewest turns",
           "",
           {{"position", "SQUARES", "25 of A and -, with the top row first (default: the start)"},
            kit::jsonOption()},
           {"parlour solve almonds", "parlour solve almonds --position ------AA---A-------------"},
           runSolveAlmonds},
          {"solve magic",
           "",
           "find a magic square, or count them all",
           "",
           {{"size", "N", "the order, from 3 (default) to 9"},
            {"count", "", "count those of order 3 or 4, with rotations and reflections"},
            kit::jsonOption()},
           {"parlour solve magic --size 7", "parlour solve magic --size 4 --count"},
           runSolveMagic}};
}

}  // namespace parlour
