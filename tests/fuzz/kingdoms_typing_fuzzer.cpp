#include "fuzz/fuzzer.h"
#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/kingdoms/controls.h"

using namespace parlour::kingdoms;

// The first line's length picks the game, and the other lines are typed in it.
void fuzz(std::string_view input) {
  const std::vector<std::string_view> lines = kit::split(input.substr(0, 400), '\n');
  const std::size_t seed = lines.empty() ? 0 : lines.front().size();
  Session session(kFewestPlayers + seed % 7, seed, {0});
  Controls controls(session);
  for (std::size_t index = 1; index < lines.size(); ++index) {
    controls.advance(true);
    const std::string prompt = controls.prompt();
    try {
      controls.enter(lines[index]);
    } catch (const kit::InputError& error) {
      expect(std::string_view(error.what()).find('\x1b') == std::string_view::npos,
             "a message holds no escape");
      expect(controls.prompt() == prompt, "bad input asks again");
    }
  }
}
