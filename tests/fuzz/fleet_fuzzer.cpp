#include <array>
#include <optional>

#include "battleship/notation/fleet_text.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

void fuzz(std::string_view input) {
  static const std::array kRules{Rules::parse("german"), Rules::parse("open"),
                                 Rules::parse("hasbro"),
                                 Rules::parse("classic,rows=3,columns=26,fleet=2+1+1")};
  // Reading is slow under the sanitizers, so the input's length chooses one way to read it.
  const Rules& rules = kRules[input.size() / 2 % kRules.size()];
  std::optional<Fleet> fleet;
  try {
    fleet =
        parseFleet(input, rules, input.size() % 2 == 0 ? ShipNames::Classic : ShipNames::Modern);
  } catch (const InputError&) {
    // It may still be a list of ships.
  }
  if (fleet) {
    expect(!whyIllegal(rules, *fleet), "an accepted fleet is legal");
    expect(canonical(parseFleet(toString(*fleet), rules)) == canonical(*fleet), "it reads back");
  }
  expect(!parseShips(input).empty(), "an accepted line has a ship");
}
