#include "battleship/core/text_decoding.h"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "battleship/core/errors.h"

namespace battleship {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  const char* name;
  std::string_view mark;
};

// UTF-32LE comes first, since its mark starts with that of UTF-16LE.
constexpr std::array kMarkedEncodings{
    Encoding{"UTF-32LE", "\xff\xfe\0\0"sv}, Encoding{"UTF-32BE", "\0\0\xfe\xff"sv},
    Encoding{"UTF-16LE", "\xff\xfe"}, Encoding{"UTF-16BE", "\xfe\xff"},
    Encoding{"UTF-8", "\xef\xbb\xbf"}};

struct Converted {
  std::string text;
  bool isClean = true;
};

Converted toUtf8(std::string_view bytes, const char* encoding, std::size_t unit) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw InputError(fmt::format("this system cannot read {}: save the file as UTF-8", encoding));
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                    iconv_close);
  // No byte of input, valid or replaced, takes more than three of output.
  Converted result{std::string(bytes.size() * 3, '\0')};
  char* in = const_cast<char*>(bytes.data());
  char* out = result.text.data();
  std::size_t inLeft = bytes.size();
  std::size_t outLeft = result.text.size();
  while (inLeft > 0 && iconv(opened, &in, &inLeft, &out, &outLeft) == SIZE_MAX) {
    result.isClean = false;
    constexpr std::string_view kReplacement = "\xef\xbf\xbd";
    out = std::copy(kReplacement.begin(), kReplacement.end(), out);
    outLeft -= kReplacement.size();
    const std::size_t skipped = std::min(unit, inLeft);
    in += skipped;
    inLeft -= skipped;
  }
  result.text.resize(result.text.size() - outLeft);
  return result;
}

/// Unmarked UTF-16 and UTF-32 show by where the zero bytes of their first characters are.
const char* wideEncodingOf(std::string_view bytes) {
  if (bytes.size() < 4) return nullptr;
  const auto isZero = [&](std::size_t index) { return bytes[index] == '\0'; };
  if (isZero(0) && isZero(1)) return isZero(3) ? nullptr : "UTF-32BE";
  if (isZero(2) && isZero(3)) return "UTF-32LE";
  if (isZero(0) || isZero(2)) return "UTF-16BE";
  return isZero(1) || isZero(3) ? "UTF-16LE" : nullptr;
}

std::size_t unitOf(std::string_view encoding) {
  if (encoding.starts_with("UTF-32")) return 4;
  return encoding.starts_with("UTF-16") ? 2 : 1;
}

struct Substitution {
  char32_t first;
  char32_t last;
  std::string_view plain;
};

// The first match counts, so the straight lines of a frame come before the rest of their block.
constexpr auto kSubstitutions = std::to_array<Substitution>(
    {{0xa0, 0xa0, " "},      {0xab, 0xab, "\""},     {0xad, 0xad, "-"},     {0xbb, 0xbb, "\""},
     {0x2000, 0x200a, " "},  {0x200b, 0x200f, ""},   {0x2010, 0x2015, "-"}, {0x2018, 0x201b, "'"},
     {0x201c, 0x201f, "\""}, {0x2026, 0x2026, ".."}, {0x202a, 0x202e, ""},  {0x202f, 0x202f, " "},
     {0x2043, 0x2043, "-"},  {0x2044, 0x2044, "/"},  {0x205f, 0x205f, " "}, {0x2060, 0x2069, ""},
     {0x2212, 0x2212, "-"},  {0x2215, 0x2215, "/"},  {0x2500, 0x2501, "-"}, {0x2502, 0x2503, "|"},
     {0x2550, 0x2550, "="},  {0x2551, 0x2551, "|"},  {0x250c, 0x2570, "+"}, {0x2e3a, 0x2e3b, "-"},
     {0x3000, 0x3000, " "},  {0x3001, 0x3001, ","},  {0x301c, 0x301c, "~"}, {0x30fc, 0x30fc, "-"},
     {0xfe00, 0xfe0f, ""},   {0xfe58, 0xfe58, "-"},  {0xfe63, 0xfe63, "-"}, {0xfeff, 0xfeff, ""}});

/// Right for the two- and three-byte characters, which are all that are substituted.
char32_t codeOf(std::string_view character) {
  char32_t code = static_cast<unsigned char>(character.front()) & (0x7fU >> character.size());
  for (const char next : character.substr(1)) code = code << 6 | static_cast<char32_t>(next & 0x3f);
  return code;
}

}  // namespace

std::string decodeText(std::string_view bytes) {
  for (const auto& [name, mark] : kMarkedEncodings) {
    if (bytes.starts_with(mark)) return toUtf8(bytes.substr(mark.size()), name, unitOf(name)).text;
  }
  if (const char* wide = wideEncodingOf(bytes)) return toUtf8(bytes, wide, unitOf(wide)).text;
  Converted utf8 = toUtf8(bytes, "UTF-8", 1);
  return utf8.isClean ? std::move(utf8.text) : toUtf8(bytes, "WINDOWS-1252", 1).text;
}

std::vector<std::string> decodeLines(std::string_view bytes) {
  // "\r\r\n" is what a text-mode write on Windows makes of "\r\n".
  static constexpr std::array kEndings{"\r\r\n"sv,   "\r\n"sv,         "\n"sv,          "\r"sv,
                                       "\xc2\x85"sv, "\xe2\x80\xa8"sv, "\xe2\x80\xa9"sv};
  const std::string text = decodeText(bytes);
  std::vector<std::string> lines(1);
  for (std::string_view rest = text; !rest.empty();) {
    const auto* ending = std::find_if(kEndings.begin(), kEndings.end(), [&](std::string_view end) {
      return rest.front() == end.front() && rest.starts_with(end);
    });
    if (ending == kEndings.end()) {
      lines.back() += rest.front();
      rest.remove_prefix(1);
    } else {
      lines.emplace_back();
      rest.remove_prefix(ending->size());
    }
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::string_view leadingCharacter(std::string_view text) {
  std::size_t size = 1;
  while (size < std::min<std::size_t>(text.size(), 4) && (text[size] & 0xc0) == 0x80) ++size;
  return text.substr(0, size);
}

std::string plainTypography(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    if (text.starts_with("\x1b[")) {  // A colour, pasted from a terminal.
      const std::size_t last = std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1);
      text.remove_prefix(last + 1);
      continue;
    }
    std::string_view character = leadingCharacter(text);
    text.remove_prefix(character.size());
    const char32_t code = character.size() > 1 ? codeOf(character) : 0;
    if (code >= 0xff01 && code <= 0xff5e) {
      plain += static_cast<char>(code - 0xff01 + '!');
      continue;
    }
    if (code != 0) {
      const auto* found = std::find_if(
          kSubstitutions.begin(), kSubstitutions.end(),
          [&](const auto& range) { return code >= range.first && code <= range.last; });
      if (found != kSubstitutions.end()) character = found->plain;
    }
    plain += character;
  }
  return plain;
}

}  // namespace battleship
