#include "battleship/store/history.h"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <thread>

#include "battleship/core/random.h"
#include "kit/files/files.h"
#include "stored_logs.h"

namespace battleship::store {
namespace {

/// Its parameter is whether the database watches the folder, as a server's does.
class IndexedHistory : public StoredLogs, public testing::WithParamInterface<bool> {
 protected:
  IndexedHistory() {
    if (GetParam()) database->watchFolder();
    EXPECT_EQ(database->watch() != nullptr, GetParam());
  }

  std::string bytesOfMatch(const std::string& name) {
    logMatch("model", terminalMatch(name));
    std::string bytes = kit::readFile(pathOf("model"), 9999);
    std::filesystem::remove(pathOf("model"));
    return bytes;
  }

  std::set<std::string> filesOf(const std::string& name) {
    std::set<std::string> files;
    for (const LoggedSide& side : History(*database, {}).ofName(name)) files.insert(side.file);
    return files;
  }
};

TEST_P(IndexedHistory, FollowsWhateverIsDoneToTheFolder) {
  const std::map<std::string, std::string> contents{
      {"Ada", bytesOfMatch("Ada")}, {"Eve", bytesOfMatch("Eve")}, {"damaged", "{}\n"}};
  std::map<std::string, std::string> owners;
  Random random(1);
  const auto anyFile = [&] { return fmt::format("{}.jsonl", random.below(12)); };
  for (int step = 0; step < 150; ++step) {
    const std::string file = anyFile();
    const auto& [owner, bytes] = *std::next(contents.begin(), static_cast<int>(random.below(3)));
    if (!owners.contains(file) || random.below(2) == 0) {
      std::ofstream(pathOf(file)) << bytes;
      owners[file] = owner;
    } else if (const std::string renamed = anyFile(); renamed != file && random.below(2) == 0) {
      std::filesystem::rename(pathOf(file), pathOf(renamed));
      owners[renamed] = owners[file];
      owners.erase(file);
    } else {
      std::filesystem::remove(pathOf(file));
      owners.erase(file);
    }
    // A file that has only just changed is never trusted, so some must be left to settle.
    if (step % 5 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(25));
    std::set<std::string> expected;
    for (const auto& [name, whose] : owners) {
      if (whose == "Ada") expected.insert(name);
    }
    ASSERT_EQ(filesOf("Ada"), expected) << "step " << step;
  }
}

TEST_P(IndexedHistory, TellsNothingOfAMatchUntilItIsFinished) {
  seat::LocalGame game(pathOf("live.jsonl"), terminalMatch("Ada"));
  for (const Side side : kSides) game.send(side, table::Place{fleet});
  const auto summary = [&] { return History(*database, {}).ofName("Ada").at(0).summary.value(); };
  std::this_thread::sleep_for(std::chrono::milliseconds(25));
  EXPECT_EQ(summary().result, Summary::Result::Unfinished);
  EXPECT_TRUE(summary().ships.empty());
  game.send(Side::B, table::GiveUp{});
  EXPECT_EQ(summary().result, Summary::Result::Won);
  EXPECT_EQ(summary().ships.size(), 17);
}

TEST_P(IndexedHistory, IsRebuiltIfTheDatabaseIsDeleted) {
  logMatch("1.jsonl", terminalMatch("Ada"));
  EXPECT_EQ(filesOf("Ada").size(), 1);
  std::filesystem::remove(database->file());
  EXPECT_EQ(filesOf("Ada").size(), 1);
  EXPECT_TRUE(std::filesystem::exists(database->file()));
}

INSTANTIATE_TEST_SUITE_P(Watching, IndexedHistory, testing::Bool());

}  // namespace
}  // namespace battleship::store
