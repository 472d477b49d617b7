#include "battleship/notation/fleet_text.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

void fuzz(std::string_view input) {
  for (const char* text : {"german", "open", "hasbro", "classic,rows=3,columns=26,fleet=2+1+1"}) {
    const Rules rules = Rules::parse(text);
    Fleet fleet;
    try {
      fleet =
          parseFleet(input, rules, input.size() % 2 == 0 ? ShipNames::Classic : ShipNames::Modern);
    } catch (const InputError&) {
      continue;
    }
    expect(!whyIllegal(rules, fleet), "an accepted fleet is legal");
    expect(canonical(parseFleet(toString(fleet), rules)) == canonical(fleet), "it reads back");
  }
  expect(!parseShips(input).empty(), "an accepted line has a ship");
}
