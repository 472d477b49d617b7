#include "battleship/app/preferences.h"

#include <gtest/gtest.h>

namespace battleship::app {
namespace {

TEST(Preferences, TheFirstVersionStillOpens) {
  EXPECT_EQ(loadPreferences("data/settings-1.json"),
            (Preferences{"Zoë", "Bob", Rules::parse("classic,rows=8"), "hard", "192.0.2.7:7421"}));
}

}  // namespace
}  // namespace battleship::app
