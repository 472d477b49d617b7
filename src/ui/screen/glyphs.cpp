#include "battleship/ui/screen/glyphs.h"

#include <array>

#include "kit/unicode/unicode.h"

namespace battleship::ui {

const Glyph& glyphOf(Look look) {
  // The ASCII signs are those of the plain grids, where they have one.
  static constexpr std::array<Glyph, 10> kGlyphs{{
      {"water", '.', L'·', L"  .     ", L"    ·    ", {kRipple, kSea}},
      {"known water", '~', L'~', L" ~    ~ ", L"   ~ ~   ", {kRipple, kDepth}},
      {"miss", '^', L'○', L" ╱╲  ╲╱ ", L"    ○    ", {Colour::Text, kDepth}},
      {"aimed", '+', L'+', L" ┘└  ┐┌ ", L" │ ─┼─ │ ", {Colour::Focus, kSea, true}},
      {"hint", '*', L'★', L" ★★  ★★ ", L" ★ ★★★ ★ ", {Colour::Ink, kHeat[4]}},
      {"ship", '#', L'■', L" ▗▖  ▝▘ ", L"    ■    ", {kDeck, kHull, false, true}},
      {"hit", 'O', L'✕', L" ╲╱  ╱╲ ", L"    ✕    ", {Colour::Ink, kFire, false, true}},
      {"sunk", 'X', L'▼', L" ▼▼  ▼▼ ", L"    ▼    ", {Colour::Text, kWreck, false, true}},
      {"new ship", '=', L'□', L" ┌┐  └┘ ", L"    □    ", {Colour::Ink, Colour::Focus, false, true}},
      {"not allowed", '!', L'!', L" !!  !! ", L"   !!!   ", {Colour::Text, kWreck, true, true}},
  }};
  return kGlyphs[static_cast<std::size_t>(look)];
}

Line legend(const Canvas& canvas, std::initializer_list<Look> looks) {
  Line line;
  for (const Look look : looks) {
    const Glyph& glyph = glyphOf(look);
    const wchar_t sign = glyph.on(canvas);
    if (!line.empty()) line.push_back({"  "});
    line.push_back({kit::narrow({&sign, 1}), glyph.style});
    line.push_back({' ' + std::string(glyph.name), kMutedStyle});
  }
  return line;
}

void setBoardHelp(Canvas& canvas, const Rules& rules, std::string_view about) {
  using enum Look;
  std::string text = std::string(about) + "\n\nRules: " + describe(rules) + ".\n\n";
  for (const Span& span : legend(canvas, {Water, Ship, Miss, Hit, Sunk, Aimed, Hint}))
    text += span.text;
  canvas.setHelp(text + "\n~ is known water: the rules leave no room for a ship there.");
}

}  // namespace battleship::ui
