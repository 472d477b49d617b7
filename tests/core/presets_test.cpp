#include <gtest/gtest.h>

#include "battleship/core/rule_table.h"
#include "battleship/core/wording.h"

namespace battleship {
namespace {

// Logs and proofs hash this text, and a peer that lacks the presets reads it.
TEST(Presets, OfOtherGamesAreWrittenByTheirKeys) {
  for (const auto& [name, keys] : std::initializer_list<std::pair<const char*, const char*>>{
           {"pigeon8", "russian,rows=8,columns=8,fleet=4+3+3+3+2+2+2"},
           {"pigeon9", "russian,rows=9,columns=9,fleet=4+4+4+3+3+3+3+3"},
           {"sploosh", "classic,rows=8,columns=8,fleet=4+3+2,announce=plain"}}) {
    EXPECT_EQ(Rules::parse(name), Rules::parse(keys));
    EXPECT_EQ(toString(Rules::parse(name)), keys);
    EXPECT_EQ(shortName(Rules::parse(keys)), name);
  }
  EXPECT_EQ(shortName(Rules::parse("sploosh,rows=7")),
            "classic,rows=7,columns=8,fleet=4+3+2,announce=plain");
}

TEST(Presets, EachHasWordsForAPicker) {
  for (const Preset& preset : presets()) {
    EXPECT_FALSE(preset.trait.empty() && preset.knownAs.empty()) << preset.name;
  }
  EXPECT_EQ(findPreset(Rules::parse("russian"))->knownAs, "GamePigeon's 10x10");
  EXPECT_EQ(findPreset(Rules::parse("russian,rows=9")), nullptr);
}

}  // namespace
}  // namespace battleship
