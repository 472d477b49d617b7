#include "battleship/net/discovery_packets.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

void fuzz(std::string_view input) {
  const auto answer = net::parseAnswer(input);
  if (!answer) return;
  expect(!net::isQuery(input), "an answer is no query");
  expect(answer->game.name.find('\x1b') == std::string::npos, "a name holds no escape");
  expect(Rules::parse(toString(answer->game.rules)) == answer->game.rules,
         "the rules are in range");
  expect(net::answerPacket(*answer).size() <= net::kQueryBytes, "no answer is longer than a query");
}
