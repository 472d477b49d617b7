#include <fmt/format.h>

#include <iostream>

#include "battleship/analysis/odds_json.h"
#include "battleship/app/odds_batch.h"
#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/notation/drawn_position.h"
#include "battleship/notation/shot_list.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/reports/reports.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::cli {
namespace {

void noteEmptyBoard(const std::filesystem::path& path) {
  std::cerr << "note: " << kit::escaped(path)
            << " has no shots, so these are the odds of an empty board\n";
}

bool takesColour(const Arguments& arguments) {
  return !arguments.has("plain") && ui::outputTakesColour();
}

ShotListOdds oddsOf(const app::OddsOptions& options,
                    const std::optional<std::filesystem::path>& shots) {
  if (!shots) return oddsAfter(options.rules, {}, options.seed, nullptr, options.effort);
  const std::string bytes = kit::readFile(*shots, kit::kMaxTypedFileBytes);
  return readAt(kit::escaped(*shots), [&] {
    const ShotList list = parseShotList(bytes, options.rules, options.names);
    if (list.shots.empty()) noteEmptyBoard(*shots);
    return app::oddsAfterTyped(options.rules, list, options);
  });
}

std::string answerForShots(const Arguments& arguments, const app::OddsOptions& options) {
  const ShotListOdds answer = oddsOf(options, arguments.text("shots"));
  return arguments.has("json") ? oddsJson(options.rules, answer.odds) + '\n'
                               : ui::oddsReport(answer.grid, answer.odds, takesColour(arguments));
}

std::string answerForBoard(const std::filesystem::path& path, const Arguments& arguments,
                           const app::OddsOptions& options) {
  const auto given = arguments.text("marks");
  const Marks marks = given ? readAt("--marks", [&] { return Marks::parse(*given); }) : Marks();
  const auto sunkCount =
      arguments.integer("sunk-count", 0, static_cast<std::uint64_t>(options.rules.fleet.ships()));
  const std::string bytes = kit::readFile(path, kit::kMaxTypedFileBytes);
  return readAt(kit::escaped(path), [&] {
    auto [position, hasLettersOnTop] =
        parseDrawnPosition(bytes, options.rules, marks, ui::isTransposed());
    position.sunkCount = sunkCount;
    if (position.unshot() == options.rules.board()) noteEmptyBoard(path);
    const Odds odds = computeOdds(position, options.effort, options.seed);
    if (arguments.has("json")) return oddsJson(position, odds) + '\n';
    // The map lies as the file does, so that the two can be compared.
    if (!arguments.has("letters")) {
      ui::Appearance appearance = ui::appearance();
      appearance.letters = hasLettersOnTop ? ui::Letters::Columns : ui::Letters::Rows;
      ui::setAppearance(appearance);
    }
    return ui::oddsReport(position, odds, takesColour(arguments));
  });
}

void requireOneSource(const Arguments& arguments) {
  for (const char* file : {"shots", "board"}) {
    if (!arguments.has("batch") || !arguments.has(file)) continue;
    throw InputError(
        fmt::format("--batch reads its shots from standard input, so it takes no --{}", file));
  }
  if (arguments.has("shots") && arguments.has("board")) {
    throw InputError("give either --shots or --board, not both");
  }
  for (const char* option : {"marks", "sunk-count"}) {
    if (!arguments.has(option) || arguments.has("board")) continue;
    throw InputError(fmt::format("--{} describes a drawn board, so it needs --board", option));
  }
}

int runOdds(const Arguments& arguments) {
  requireOneSource(arguments);
  const app::OddsOptions options{rulesOf(arguments), arguments.has("seed") ? seedOf(arguments) : 0,
                                 arguments.has("quick") ? Effort::Quick : Effort::Thorough,
                                 ui::shipNames()};
  if (arguments.has("batch")) {
    return app::answerOddsQuestions(options, std::cin, std::cout) ? kExitDone : kExitBadInput;
  }
  const auto board = arguments.text("board");
  std::cout << (board ? answerForBoard(*board, arguments, options)
                      : answerForShots(arguments, options));
  return kExitDone;
}

}  // namespace

Command oddsCommand() {
  return {"odds",
          "",
          "show each cell's chance of holding a ship",
          "Counts every layout that fits the shots so far, and prints a heat map, the likeliest "
          "cell and the count. Where there are too many to count it samples, says so and gives its "
          "error. A shot list has a shot a line, in order: B7 miss, C4 hit, C5 sunk 2, C5 sunk. A "
          "drawn board needs no order: M is a miss, H a hit and S a cell of a sunken ship, and one "
          "other symbol, or a blank, is not shot.",
          {rulesOption(),
           {"shots", "FILE", "the shots so far, with their answers; - for standard input"},
           {"board", "FILE", "the board so far, drawn as a grid; - for standard input"},
           {"marks", "MARKS", "the board's own symbols, as in miss=O,hit=X,sunk=Z"},
           {"sunk-count", "N", "how many ships have sunk, if the board does not show which cells"},
           {"batch", "",
            R"(read {"shots": ["B7 miss", ...]} or {"misses": ["B7"], "hits": [], "sunk": []} a )"
            "line, and answer each at once with a JSON line"},
           {"quick", "", "take a few tenths of a second at most, sampling if need be"},
           {"seed", "N", "draw another sample, where the odds are sampled (default: 0)"},
           {"plain", "", "use no colour"},
           jsonOption()},
          {"battleship odds --rules classic", "battleship odds --shots shots.txt",
           "battleship odds --rules open --shots shots.txt --json",
           "battleship odds --rules sploosh --board board.txt --sunk-count 1",
           "battleship odds --rules classic --batch < questions.jsonl"},
          runOdds};
}

}  // namespace battleship::cli
