#include "fuzz/fuzzer.h"
#include "parlour/bots/gtp.h"

void fuzz(std::string_view input) {
  parlour::GtpEngine engine(parlour::Level::Random, 1, "1");
  for (const std::string_view line : kit::split(input, '\n')) {
    const std::string answer = engine.answer(line);
    if (answer.empty()) continue;
    expect(answer[0] == '=' || answer[0] == '?', "an answer starts with its sign");
    expect(answer.find("\n\n") == answer.size() - 2, "one empty line ends an answer");
  }
}
