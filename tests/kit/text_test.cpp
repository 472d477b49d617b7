#include "kit/text/text.h"

#include <gtest/gtest.h>

#include <array>
#include <ctime>

#include "kit/files/text_file.h"
#include "kit/text/csv.h"
#include "kit/unicode/decoding.h"
#include "support/scratch_folder.h"

namespace kit {
namespace {

using namespace std::string_literals;
using Texts = std::vector<std::string>;

Texts linesIn(std::string_view bytes) {
  const std::string text = Decoder().decode(bytes);
  Texts lines;
  for (std::string_view rest = text; !rest.empty();) lines.emplace_back(takeLine(rest));
  return lines;
}

TEST(Decoding, ReadsEveryMarkedEncodingAndLineEnding) {
  for (const std::string& bytes :
       {"ä–\n\nb"s, "\xef\xbb\xbfä–\r\n\r\nb\r\n"s, "ä–\r\rb\r"s, "ä–\r\r\n\r\r\nb"s,
        "ä–\u2028\u0085b"s, "\xff\xfe\xe4\0\x13\x20\n\0\n\0b\0"s,
        "\xfe\xff\0\xe4\x20\x13\0\n\0\n\0b"s,
        "\xff\xfe\0\0\xe4\0\0\0\x13\x20\0\0\n\0\0\0\n\0\0\0b\0\0\0"s}) {
    EXPECT_EQ(linesIn(bytes), (Texts{"ä–", "", "b"})) << quote(bytes);
  }
}

TEST(Decoding, KeepsAsciiAndMarksWhatMeansNothing) {
  EXPECT_EQ(Decoder().decode("\xe4n \x96 z"), "\ufffdn \ufffd z");
  EXPECT_EQ(Decoder().decode("\xff\xfe"s + "a\0b"s), "a\ufffd");
  EXPECT_EQ(Decoder().decode(""), "");
}

TEST(Decoding, MakesTypographyPlain) {
  EXPECT_EQ(plainTypography("Ｂ２\u00a0—\u200b“x”"), "B2 -\"x\"");
  EXPECT_EQ(plainTypography("\x1b[1;31mdidn’t\x1b[0m\t−e\u0301\0"s), "didn't\t-é");
}

TEST(TextFile, GivesTheSameLinesWhereverABlockEnds) {
  const battleship::test::ScratchFolder scratch;
  for (std::size_t size = 65'524; size <= 65'536; ++size) {
    const std::string bytes = std::string(size, 'x') + "🚢\r\r\nb\r\n\nc";
    replaceFile(scratch.path() / "lines", bytes);
    Texts lines;
    TextFile file(scratch.path() / "lines", 100'000);
    while (const auto line = file.nextLine()) lines.emplace_back(*line);
    EXPECT_TRUE(lines == (Texts{std::string(size, 'x') + "🚢", "b", "", "c"})) << size;
    EXPECT_EQ(file.lineNumber(), 4);
  }
}

TEST(Text, AWordIsQuotedOnlyIfAShellWouldChangeIt) {
  EXPECT_EQ(shellWord("logs/a-1.jsonl"), "logs/a-1.jsonl");
  EXPECT_EQ(shellWord("[::1]:7421"), "'[::1]:7421'");
  EXPECT_EQ(shellWord("Ann's $HOME"), R"('Ann'\''s $HOME')");
  EXPECT_EQ(shellWord(""), "''");
}

TEST(Text, PrintableLeavesNoWayToSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2Jb\r\n\x7f", 99), "a?[2Jb???");
  EXPECT_EQ(printable("\xc2\x9b|\x9b|\xc0\x9b|\xe2\x80", 99), "?|?|??|??");
  EXPECT_EQ(printable("Zoë 船 🚢!", 7), "Zoë 船 🚢");
}

TEST(Csv, AFieldReadsBackAndIsNoFormula) {
  EXPECT_EQ(splitCsv(R"( a ;"b;""c""";;)", ';'), (Texts{"a", R"(b;"c")", "", ""}));
  EXPECT_EQ(csvField("plain"), "plain");
  EXPECT_EQ(csvField("=1+1"), "'=1+1");
  for (const std::string text : {"a,b", "say \"hi\"", "two\nlines", "@x;y"}) {
    EXPECT_EQ(splitCsv(csvField(text) + ",z", ','), (Texts{withFormulaGuard(text), "z"}));
  }
}

TEST(Joined, PutsTheSeparatorOnlyBetweenItems) {
  EXPECT_EQ(joined(Texts{}, ", "), "");
  EXPECT_EQ(joined(Texts{"", "a", ""}, "/"), "/a/");
  EXPECT_EQ(joined(std::vector<std::uint8_t>{5, 4, 65}, "+"), "5+4+65");
  EXPECT_EQ(joined(Texts{"ab", "c"}, " ", [](const auto& text) { return text.size(); }), "2 1");
}

TEST(Timestamp, AgreesWithTheSystemsCalendar) {
  for (std::time_t moment = 0; moment < 5'000'000'000; moment += 9'999'991) {
    std::tm utc{};
    std::array<char, 32> expected{};
    std::strftime(expected.data(), expected.size(), "%FT%TZ", gmtime_r(&moment, &utc));
    const auto whole = std::chrono::system_clock::from_time_t(moment);
    EXPECT_EQ(timestamp(whole + std::chrono::milliseconds(999)), expected.data());
  }
}

}  // namespace
}  // namespace kit
