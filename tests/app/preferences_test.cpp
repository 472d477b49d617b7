#include "battleship/app/preferences.h"

#include <gtest/gtest.h>

#include <map>

#include "kit/files/files.h"
#include "support/scratch_folder.h"

namespace battleship::app {
namespace {

TEST(Preferences, TheFirstVersionStillOpens) {
  EXPECT_EQ(loadPreferences("data/settings-1.json"),
            (Preferences{"Zoë", "Bob", Rules::parse("classic,rows=8"), "hard", "192.0.2.7:7421"}));
}

TEST(Preferences, OneBadValueCostsNoOther) {
  const test::ScratchFolder scratch;
  const auto path = scratch.path() / "settings.json";
  for (const std::string bad : {"rules", "letters", "theme"}) {
    std::map<std::string, std::string> values{
        {"rules", "salvo"}, {"letters", "columns"}, {"theme", "light"}};
    values[bad] = "mistyped";
    kit::replaceFile(path, R"({"format":"battleship-settings","bell":false,"rules":")" +
                               values["rules"] + R"(","letters":")" + values["letters"] +
                               R"(","theme":")" + values["theme"] + "\"}");
    std::string problem;
    const Preferences read = loadPreferences(path, &problem);
    EXPECT_NE(problem.find("mistyped"), std::string::npos) << problem;
    EXPECT_EQ(read.rules == Rules::parse("salvo"), bad != "rules");
    EXPECT_EQ(read.appearance.letters == ui::Letters::Columns, bad != "letters");
    EXPECT_EQ(read.appearance.theme == kit::Theme::Light, bad != "theme");
    EXPECT_FALSE(read.appearance.bell);
  }
}

}  // namespace
}  // namespace battleship::app
