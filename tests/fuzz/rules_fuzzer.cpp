#include "battleship/core/layout_search.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

void fuzz(std::string_view input) {
  const Rules rules = Rules::parse(input);
  expect(Rules::parse(toString(rules)) == rules, "the short text reads back");
  expect(Rules::parse(allKeys(rules, ',')) == rules, "the long text reads back");
  const FoundLayout found = findLayout(OpponentGrid(rules), 200);
  expect(found.verdict != Verdict::Possible || !whyIllegal(rules, found.fleet),
         "a found fleet is legal");
}
