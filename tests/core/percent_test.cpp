#include "battleship/core/percent.h"

#include <gtest/gtest.h>

namespace battleship {
namespace {

TEST(Percent, KeepsNoneAndAllForCertainty) {
  EXPECT_EQ(percent(0), "0%");
  EXPECT_EQ(percent(1e-9), "<1%");
  EXPECT_EQ(percent(0.004), "<1%");
  EXPECT_EQ(percent(0.006), "1%");
  EXPECT_EQ(percent(0.994), "99%");
  EXPECT_EQ(percent(0.997), ">99%");
  EXPECT_EQ(percent(1), "100%");
  EXPECT_EQ(percentFigure(0.997), ">99");
}

TEST(Percent, DoesSoWithADecimalToo) {
  EXPECT_EQ(percent(0.0004, 1), "<0.1%");
  EXPECT_EQ(percent(0.997, 1), "99.7%");
  EXPECT_EQ(percent(0.9997, 1), ">99.9%");
  EXPECT_EQ(percent(1, 1), "100.0%");
}

}  // namespace
}  // namespace battleship
