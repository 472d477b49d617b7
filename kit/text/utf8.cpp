// The engine also runs where ICU does not, so this much of UTF-8 is written out (RFC 3629).

#include "kit/text/utf8.h"

#include <array>
#include <bit>

namespace kit {
namespace {

/// The lowest code that needs as many bytes as its index.
constexpr std::array<char32_t, 5> kLowestCode{0, 0, 0x80, 0x800, 0x10000};

bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }
bool isScalar(char32_t code) { return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff); }

bool steersTerminal(char32_t code) {
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7f && code <= 0x9f) || reorders;
}

/// Takes the first character off `text`. A byte that begins no character is taken alone, as `?`.
char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (bytes == 0) return lead;
  if (bytes == 1 || bytes > 4 || text.size() < bytes - 1) return '?';
  char32_t code = lead & (0x7fU >> bytes);
  for (const char byte : text.substr(0, bytes - 1)) {
    if (!isContinuation(byte)) return '?';
    code = code << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
  }
  if (code < kLowestCode[bytes] || !isScalar(code)) return '?';
  text.remove_prefix(bytes - 1);
  return code;
}

}  // namespace

std::wstring widen(std::string_view text, std::size_t maxCharacters) {
  std::wstring wide;
  while (!text.empty() && wide.size() < maxCharacters) {
    const char32_t code = takeCharacter(text);
    wide += steersTerminal(code) ? L'?' : static_cast<wchar_t>(code);
  }
  return wide;
}

std::string narrow(std::wstring_view text) {
  std::string bytes;
  for (const wchar_t character : text) {
    auto code = static_cast<char32_t>(character);
    if (!isScalar(code)) code = 0xfffd;
    std::size_t more = 0;
    while (more < 3 && code >= kLowestCode[more + 2]) ++more;
    bytes += static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | code >> (6 * more));
    while (more-- > 0) bytes += static_cast<char>(0x80U | (code >> (6 * more) & 0x3fU));
  }
  return bytes;
}

std::string printable(std::string_view text, std::size_t maxCharacters) {
  return narrow(widen(text, maxCharacters));
}

std::string truncated(std::string_view text, std::size_t maxBytes) {
  const std::string safe = printable(text, maxBytes);
  while (maxBytes < safe.size() && isContinuation(safe[maxBytes])) --maxBytes;
  return safe.substr(0, maxBytes);
}

}  // namespace kit
