#include "kit/text/utf8.h"

#include <gtest/gtest.h>
#include <iconv.h>

#include <optional>

#include "kit/random.h"

namespace kit {
namespace {

/// The C library's reading of UTF-8, as an oracle. Nothing if the bytes are not valid.
std::optional<std::wstring> decodedByIconv(std::string bytes) {
  static iconv_t converter = iconv_open("UTF-32LE", "UTF-8");
  std::wstring wide(bytes.size(), 0);
  char* in = bytes.data();
  char* out = reinterpret_cast<char*>(wide.data());
  std::size_t inLeft = bytes.size();
  std::size_t outLeft = wide.size() * sizeof(wchar_t);
  iconv(converter, &in, &inLeft, &out, &outLeft);
  wide.resize(wide.size() - outLeft / sizeof(wchar_t));
  return inLeft == 0 ? std::optional(wide) : std::nullopt;
}

TEST(Utf8, WritesAndReadsEveryCharacterAsTheCLibraryDoes) {
  std::wstring all;
  for (wchar_t code = 0x2070; code <= 0x10ffff; ++code) {
    if (code < 0xd800 || code > 0xdfff) all += code;
  }
  for (wchar_t code = 0xa0; code < 0x2028; ++code) all += code;
  EXPECT_TRUE(decodedByIconv(narrow(all)) == all);
  EXPECT_TRUE(widen(narrow(all)) == all);
}

TEST(Utf8, KeepsValidTextAndMendsAllOther) {
  // These begin and continue the overlong forms, the surrogates and what lies past U+10FFFF.
  constexpr std::string_view kBytes =
      "a\x80\x8f\x90\x9f\xa0\xbf\xc0\xc1\xc3\xe0\xed\xef\xf0\xf4\xf5";
  Random random(1);
  for (int trial = 0; trial < 20'000; ++trial) {
    std::string bytes;
    while (bytes.size() < 4) bytes += kBytes[random.below(kBytes.size())];
    ASSERT_EQ(printable(bytes) == bytes, decodedByIconv(bytes).has_value());
    ASSERT_TRUE(decodedByIconv(printable(bytes)));
    ASSERT_TRUE(decodedByIconv(truncated(bytes, 3)));
  }
}

}  // namespace
}  // namespace kit
