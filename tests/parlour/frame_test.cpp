#include <gtest/gtest.h>

#include <array>
#include <map>

#include "kit/random.h"
#include "parlour/frame/save_file.h"

namespace parlour {
namespace {

TEST(Random, ShufflesIntoEveryOrderEquallyOften) {
  std::map<std::array<int, 3>, int> counts;
  for (std::uint64_t stream = 0; stream < 6000; ++stream) {
    std::array order{0, 1, 2};
    kit::Random(kit::Random::derive(1, stream)).shuffle(order);
    ++counts[order];
  }
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 100);
}

TEST(SaveFile, ANameNeverBecomesAPath) {
  EXPECT_EQ(SaveFile::here("Reversi", {"Alice", "Zoë"}).path(), "Reversi_Alice_Zoë.txt");
  EXPECT_EQ(SaveFile::here("Reversi", {"../a", "b_c"}).path(), "Reversi_%2E%2E%2Fa_b%5Fc.txt");
}

}  // namespace
}  // namespace parlour
