#include "kit/text/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <cstdint>
#include <stdexcept>

#include "kit/text/text.h"

namespace kit {
namespace {

bool steersTerminal(UChar32 code) {
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return u_charType(code) == U_CONTROL_CHAR || reorders;
}

}  // namespace

std::wstring widen(std::string_view text, std::size_t maxCharacters) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::wstring wide;
  for (std::size_t next = 0; next < text.size() && wide.size() < maxCharacters;) {
    const std::size_t start = next;
    UChar32 code = 0;
    U8_NEXT(bytes, next, text.size(), code);
    if (code < 0) next = start + 1;
    wide += code < 0 || steersTerminal(code) ? L'?' : static_cast<wchar_t>(code);
  }
  return wide;
}

std::string narrow(std::wstring_view text) {
  icu::UnicodeString unicode;
  for (const wchar_t character : text) unicode.append(static_cast<UChar32>(character));
  std::string bytes;
  return unicode.toUTF8String(bytes);
}

std::string printable(std::string_view text, std::size_t maxCharacters) {
  return narrow(widen(text, maxCharacters));
}

std::string truncated(std::string_view text, std::size_t maxBytes) {
  const std::string safe = printable(text, maxBytes);
  if (safe.size() > maxBytes) U8_SET_CP_START_UNSAFE(safe, maxBytes);
  return safe.substr(0, maxBytes);
}

std::string foldedName(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (folding == nullptr) throw std::runtime_error(u_errorName(status));
  std::string folded;
  folding->normalize(icu::UnicodeString::fromUTF8(name), status).toUTF8String(folded);
  std::string words;
  for (const std::string_view word : splitWords(folded)) {
    words.append(words.empty() ? "" : " ").append(word);
  }
  return printable(words);
}

int widthOf(wchar_t character) {
  const auto code = static_cast<UChar32>(static_cast<char32_t>(character));
  if (code < 0x300) return 1;
  if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const int eastAsian = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return eastAsian == U_EA_WIDE || eastAsian == U_EA_FULLWIDTH ? 2 : 1;
}

int widthOf(std::string_view text) {
  int width = 0;
  for (const wchar_t character : widen(text)) width += widthOf(character);
  return width;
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

}  // namespace kit
