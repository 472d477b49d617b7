#include "kit/files/files.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "kit/files/journal_file.h"
#include "support/scratch_folder.h"

namespace kit {
namespace {

TEST(Files, OneWithTheLongestNameCanBeReplaced) {
  const battleship::test::ScratchFolder scratch;
  const auto path = scratch.path() / std::string(255, 'x');
  JournalWriter(path, Json{{"format", "test"}}).rewrite([](JournalWriter& draft) {
    draft.append({{"line", 2}});
  });
  EXPECT_EQ(readJournal(path).lines.size(), 2U);
  replaceFile(path, "new");
  EXPECT_EQ(readFile(path, 10), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST(Journal, QueuedLinesReachTheFileWithTheNextWriteOrAtTheEnd) {
  const battleship::test::ScratchFolder scratch;
  const auto path = scratch.path() / "journal";
  {
    JournalWriter writer(path, Json{{"format", "test"}});
    writer.queue({{"line", 2}});
    EXPECT_EQ(readJournal(path).lines.size(), 1U);
    writer.sync();
    EXPECT_EQ(readJournal(path).lines.size(), 2U);
    writer.queue({{"line", 3}});
    writer.append({{"line", 4}});
    EXPECT_EQ(readJournal(path).lines.back().hash, writer.chain());
    writer.queue({{"line", 5}});
  }
  const Journal journal = readJournal(path);
  EXPECT_FALSE(journal.fault);
  EXPECT_EQ(journal.lines.size(), 5U);
}

TEST(Journal, HashesTheTextThatTheLibraryWritesWithSortedKeys) {
  for (const char* text :
       {"{}", R"({"z":"plain","a":"q\"\\\n\u007f","é":"ü","B":-1.5,"":null})",
        R"({"b":{"y":[],"x":{},"w":[3,{"d":true,"c":"1"},[2,1]]},"a":18446744073709551615})"}) {
    Json object = Json::parse(text);
    Digest chain{};
    const std::string line = chainedLine(object, chain);
    EXPECT_EQ(chain, hashOf(toHex(Digest{}) + nlohmann::json::parse(text).dump())) << text;
    object["hash"] = toHex(chain);
    EXPECT_EQ(line, object.dump() + '\n');
  }
}

}  // namespace
}  // namespace kit
