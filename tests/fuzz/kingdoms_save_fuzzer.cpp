#include "fuzz/fuzzer.h"
#include "parlour/kingdoms/session.h"

using parlour::kingdoms::Session;

void fuzz(std::string_view input) {
  const Session session = Session::parse(input);
  const Session again = Session::parse(session.text());
  expect(again.text() == session.text(), "a save reads back");
  expect(again.game().events() == session.game().events(), "a save gives the same game");
}
