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

}  // namespace
}  // namespace kit
