#include "battleship/core/audit.h"
#include "battleship/notation/drawn_position.h"
#include "battleship/notation/shot_list.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

namespace {

/// The first line gives the marks, as `--marks` does, and the rest is a board.
void fuzzBoard(std::string_view input) {
  const Marks marks = Marks::parse(input.substr(0, input.find('\n')));
  const Rules rules =
      Rules::parse(input.size() < 20 ? "classic,rows=1,columns=3" : "classic,rows=4,columns=5");
  input.remove_prefix(std::min(input.find('\n'), input.size()));
  const Position position = parseDrawnPosition(input, rules, marks, input.size() % 5 == 0).position;
  std::string plain;
  for (const GridPosition cell : rules.board()) {
    plain += ".MHS"[static_cast<int>(position.markAt(cell))];
    if (cell.columnNumber() == rules.columns) plain += '\n';
  }
  try {
    expect(parseDrawnPosition(plain, rules).position == position, "a board reads back");
  } catch (const InputError& error) {
    expect(false, error.what());
  }
}

}  // namespace

void fuzz(std::string_view input) {
  if (input.starts_with("miss=")) return fuzzBoard(input);
  const Rules rules =
      Rules::parse(std::array{"classic", "russian,announce=plain", "hasbro"}[input.size() % 3]);
  const ShipNames names = input.size() % 2 == 0 ? ShipNames::Classic : ShipNames::Modern;
  const ShotList list = parseShotList(input, rules, names);
  expect(list.shots.size() == list.lines.size(), "each shot has its line");
  for (const Shot& shot : list.shots) {
    expect(parseShot(toString(shot)) == shot, "a shot reads back");
  }
  expect(firstImpossibleShot(rules, list.shots).value_or(0) <= list.shots.size(),
         "the fault is in the list");
}
