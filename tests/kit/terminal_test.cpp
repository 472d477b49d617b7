#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <clocale>

#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/terminal/canvas.h"
#include "kit/terminal/line_input.h"
#include "kit/terminal/text_entry.h"
#include "kit/unicode/unicode.h"

namespace kit {
namespace {

/// A pipe that holds `bytes`, and then ends.
Descriptor inputOf(std::string_view bytes) {
  std::array<int, 2> ends{};
  EXPECT_EQ(pipe(ends.data()), 0);
  writeAll(Descriptor(ends[1]), bytes, "pipe");
  return Descriptor(ends[0]);
}

TEST(LineInput, LeavesWhatIsTypedAheadToTheNextReader) {
  const Descriptor input = inputOf("\xef\xbb\xbf one \r\n\nlast");
  EXPECT_EQ(LineInput(input.get()).next(), "one");
  LineInput second(input.get());
  EXPECT_EQ(second.next(), "");
  EXPECT_EQ(second.next(), "last");
  EXPECT_EQ(second.next(), std::nullopt);
}

TEST(LineInput, RefusesAnOverlongLineAndGoesOn) {
  const Descriptor input = inputOf(std::string(LineInput::kMaxLineBytes + 1, 'x') + "\nb7\n");
  LineInput reader(input.get());
  EXPECT_THROW((void)reader.next(), InputError);
  EXPECT_EQ(reader.next(), "b7");
}

TEST(Canvas, KeepsColumnsStraightAroundWideCharactersAndAccents) {
  ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
  Canvas canvas({6, 3}, true);
  canvas.write(Point{0, 0}, "船e\u0301\033船");
  canvas.write(Point{0, 1}, "船船船");
  canvas.write(Point{1, 1}, "ab");
  canvas.write(canvas.bounds().line(2), {{"too long"}});
  EXPECT_EQ(canvas.text(), "船e\u0301?船\n ab 船\ntoo l…\n");
  EXPECT_EQ(wrapped("one two 船船船船", 7), (std::vector<std::string>{"one two", "船船船", "船"}));
  std::setlocale(LC_CTYPE, "C");
}

TEST(Canvas, AParagraphThatIsCutSaysSo) {
  Canvas canvas({7, 2}, true);
  EXPECT_EQ(canvas.paragraph(canvas.bounds(), "one two three four"), 2);
  EXPECT_EQ(canvas.text(), "one two\nthree …\n");
}

TEST(TextEntry, TheArrowsAloneWriteAName) {
  TextEntry entry("", 2);
  for (const Key key : {Key::Up, Key::Right, Key::Up, Key::Up, Key::Right, Key::Up}) {
    EXPECT_TRUE(entry.handle({key}));
  }
  EXPECT_EQ(entry.text(), "ab");
}

TEST(TextEntry, ALongTextIsRefusedAndNotCut) {
  TextEntry entry("", 2);
  for (const wchar_t character : {L'船', L'é', L'x'}) entry.handle({Key::Character, character});
  EXPECT_THROW((void)entry.text(), InputError);
  entry.handle({Key::Backspace});
  EXPECT_EQ(entry.text(), "船é");
}

}  // namespace
}  // namespace kit
