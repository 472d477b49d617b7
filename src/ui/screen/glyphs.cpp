#include "battleship/ui/screen/glyphs.h"

#include <array>

#include "battleship/ui/screen/characters.h"

namespace battleship::ui {

const Glyph& glyphOf(Look look) {
  using enum Colour;
  // The ASCII signs are ConsoleView's, where it has one.
  static constexpr std::array<Glyph, 10> kGlyphs{{
      {"water", '.', L'·', L"  .     ", L"    ·    ", {Ripple, Sea}},
      {"known water", '~', L'~', L" ~    ~ ", L"   ~ ~   ", {Ripple, Depth}},
      {"miss", '^', L'○', L" ╱╲  ╲╱ ", L"    ○    ", {Text, Depth}},
      {"aimed", '+', L'+', L" ┘└  ┐┌ ", L" │ ─┼─ │ ", {Focus, Sea, true}},
      {"hint", '*', L'★', L" ★★  ★★ ", L" ★ ★★★ ★ ", {Ink, Heat5}},
      {"ship", '#', L'■', L" ▗▖  ▝▘ ", L"    ■    ", {Deck, Hull, false, true}},
      {"hit", 'O', L'✕', L" ╲╱  ╱╲ ", L"    ✕    ", {Ink, Fire, false, true}},
      {"sunk", 'X', L'▼', L" ▼▼  ▼▼ ", L"    ▼    ", {Text, Wreck, false, true}},
      {"new ship", '=', L'□', L" ┌┐  └┘ ", L"    □    ", {Ink, Focus, false, true}},
      {"not allowed", '!', L'!', L" !!  !! ", L"   !!!   ", {Text, Wreck, true, true}},
  }};
  return kGlyphs[static_cast<std::size_t>(look)];
}

Line legend(const Canvas& canvas, std::initializer_list<Look> looks) {
  Line line;
  for (const Look look : looks) {
    const Glyph& glyph = glyphOf(look);
    const wchar_t sign = glyph.on(canvas);

    if (!line.empty()) line.push_back({"  "});
    line.push_back({narrow({&sign, 1}), glyph.style});
    line.push_back({' ' + std::string(glyph.name), kMutedStyle});
  }
  return line;
}

}  // namespace battleship::ui
