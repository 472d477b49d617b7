#include "kit/unicode/decoding.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace kit {
namespace {

void requireSuccess(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

UChar32 plainFormOf(UChar32 code) {
  if (code < 0x80) return code;
  if (u_hasBinaryProperty(code, UCHAR_DASH)) return '-';
  if (u_isUWhiteSpace(code)) return ' ';
  if (code == U'│' || code == U'┃' || code == U'║') return '|';
  if (!u_hasBinaryProperty(code, UCHAR_QUOTATION_MARK)) return code;
  return u_getIntPropertyValue(code, UCHAR_WORD_BREAK) == U_WB_MIDNUMLET ? '\'' : '"';
}

}  // namespace

std::string Decoder::decode(std::string_view block, bool isLast) {
  UErrorCode status = U_ZERO_ERROR;
  if (!converter_) {
    int mark = 0;
    const char* name =
        ucnv_detectUnicodeSignature(block.data(), static_cast<int>(block.size()), &mark, &status);
    converter_.reset(ucnv_open(name != nullptr ? name : "UTF-8", &status), ucnv_close);
    block.remove_prefix(static_cast<std::size_t>(mark));
  }
  std::u16string units(2 * block.size() + 8, u'\0');
  char16_t* end = units.data();
  const char* next = block.data();
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &next, next + block.size(), nullptr,
                 static_cast<UBool>(isLast), &status);
  requireSuccess(status);
  std::string text;
  return icu::UnicodeString(units.data(), static_cast<int>(end - units.data())).toUTF8String(text);
}

std::string_view takeLine(std::string_view& text) {
  for (std::size_t end = 0; end < text.size(); ++end) {
    if (text[end] >= ' ' && text[end] <= '~') continue;
    // "\r\r\n" is what a text-mode write on Windows makes of "\r\n".
    for (const std::string_view ending :
         {"\n", "\r\n", "\r\r\n", "\r", "\u0085", "\u2028", "\u2029"}) {
      if (!text.substr(end).starts_with(ending)) continue;
      const std::string_view line = text.substr(0, end);
      text.remove_prefix(end + ending.size());
      return line;
    }
  }
  return std::exchange(text, {});
}

std::string plainTypography(std::string_view line) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~'; };
  if (std::all_of(line.begin(), line.end(), isPlain)) return std::string(line);
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKCInstance(status);
  requireSuccess(status);
  const auto text = normaliser->normalize(icu::UnicodeString::fromUTF8(line), status);
  icu::UnicodeString plain;
  bool isInColour = false;
  for (int index = 0; index < text.length(); index = text.moveIndex32(index, 1)) {
    const UChar32 code = text.char32At(index);
    const bool isInvisible = (u_charType(code) == U_CONTROL_CHAR && code != '\t') ||
                             u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
    if (!isInvisible && !isInColour) plain.append(plainFormOf(code));
    isInColour = (code == '\x1b' && text[index + 1] == '[') || (isInColour && !u_isalpha(code));
  }
  std::string bytes;
  return plain.toUTF8String(bytes);
}

std::string_view leadingCharacter(std::string_view text) {
  std::size_t size = 1;
  while (size < std::min<std::size_t>(text.size(), 4) && U8_IS_TRAIL(text[size])) ++size;
  return text.substr(0, size);
}

bool isLetter(std::string_view character) {
  return u_isUAlphabetic(icu::UnicodeString::fromUTF8(character).char32At(0)) != 0;
}

}  // namespace kit
