#include "kit/unicode/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <stdexcept>

#include "kit/text/text.h"

namespace kit {

std::string foldedName(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  // ICU guards its first use too, but where the thread sanitizer cannot see it.
  static const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (folding == nullptr) throw std::runtime_error(u_errorName(status));
  std::string folded;
  folding->normalize(icu::UnicodeString::fromUTF8(name), status).toUTF8String(folded);
  return printable(joined(splitWords(folded), " "));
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
