#include "battleship/core/audit.h"
#include "battleship/notation/shot_list.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

void fuzz(std::string_view input) {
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
