#include "battleship/net/discovery_packets.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

void fuzz(std::string_view input) {
  const auto answer = net::parseAnswer(input);
  if (!answer) return;
  expect(answer->obstacle.find('\x1b') == std::string::npos, "a refusal holds no escape");
  expect(!net::isQuery(input), "an answer is no query");
  expect(answer->name.find('\x1b') == std::string::npos, "a name holds no escape");
  expect(Rules::parse(toString(answer->rules)) == answer->rules, "the rules are in range");
  expect(net::answerPacket(*answer).size() < net::kQueryBytes, "an answer is shorter than a query");
}
