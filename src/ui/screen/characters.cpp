#include "battleship/ui/screen/characters.h"

#include <array>
#include <bit>
#include <cwchar>
#include <utility>

#include "battleship/core/text.h"

namespace battleship::ui {

// The C library's conversions follow the locale, and our own text is UTF-8 in every locale.
std::wstring widen(std::string_view text) {
  std::wstring wide;
  for (const char next : printable(text, text.size())) {
    const auto byte = static_cast<unsigned char>(next);
    const int leadingOnes = std::countl_one(byte);
    const auto bits = static_cast<wchar_t>(byte & (0x7f >> leadingOnes));
    if (leadingOnes == 1) {
      wide.back() = wide.back() << 6 | bits;
    } else {
      wide += bits;
    }
  }
  return wide;
}

std::string narrow(std::wstring_view text) {
  constexpr std::array<int, 4> kLeads{0, 0xc0, 0xe0, 0xf0};
  std::string bytes;
  for (const wchar_t code : text) {
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    bytes += static_cast<char>(kLeads[static_cast<std::size_t>(following)] | code >> 6 * following);
    while (following-- > 0) bytes += static_cast<char>(0x80 | (code >> 6 * following & 0x3f));
  }
  return bytes;
}

int widthOf(wchar_t character) {
  const int width = wcwidth(character);
  return width < 0 ? 1 : width;
}

int widthOf(std::string_view text) {
  int width = 0;
  for (const wchar_t character : widen(text)) width += widthOf(character);
  return width;
}

wchar_t asciiFor(wchar_t character) {
  constexpr std::array<std::pair<std::wstring_view, wchar_t>, 12> kStandIns{{
      {L"─━", '-'},
      {L"│┃", '|'},
      {L"╭╮╰╯┌┐└┘├┤", '+'},
      {L"·…", '.'},
      {L"←◄‹", '<'},
      {L"→►›", '>'},
      {L"↑▲", '^'},
      {L"↓▼", 'v'},
      {L"■█", '#'},
      {L"×✕", 'x'},
      {L"○", 'o'},
      {L"★", '*'},
  }};
  if (character < 0x80) return character;
  for (const auto& [originals, standIn] : kStandIns) {
    if (originals.find(character) != std::wstring_view::npos) return standIn;
  }
  return '?';
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  const std::wstring wide = widen(text);
  std::vector<std::string> lines;
  std::wstring_view rest = wide;
  do {
    std::size_t end = 0;
    for (int used = 0; end < rest.size(); ++end) {
      used += widthOf(rest[end]);
      if (used > width && end > 0) break;
    }
    const std::size_t blank = end < rest.size() ? rest.rfind(L' ', end) : std::wstring_view::npos;
    const bool breaksAtBlank = blank != std::wstring_view::npos && blank > 0;
    lines.push_back(narrow(rest.substr(0, breaksAtBlank ? blank : end)));
    rest.remove_prefix(breaksAtBlank ? blank + 1 : end);
  } while (!rest.empty());
  return lines;
}

}  // namespace battleship::ui
