#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/process/command_line.h"
#include "kit/process/limits.h"
#include "kit/process/output_tail.h"
#include "support/scratch_folder.h"

namespace kit {
namespace {

using Words = std::vector<std::string>;

TEST(CommandLine, QuotesWorkAsInAShellAndNothingElseDoes) {
  EXPECT_EQ(splitCommandLine(R"( "my dir/bot"  a\ b 'c "d"' "e\"f\g" x'y'z '' )"),
            (Words{"my dir/bot", "a b", "c \"d\"", "e\"f\\g", "xyz", ""}));
  EXPECT_EQ(splitCommandLine("a $HOME * ; b|c"), (Words{"a", "$HOME", "*", ";", "b|c"}));
  EXPECT_THROW((void)splitCommandLine("bot 'open"), InputError);
}

TEST(OutputTail, KeepsIndentationAndNoEscape) {
  OutputTail tail;
  tail.add("dropped\n\x1b[1;31mError\x1b[0m: \x1b]0;title\a\r\n\n  File x \n\tat y");
  EXPECT_EQ(tail.lastLines(3), (Words{"Error: ?]0;title?", "  File x", "    at y"}));
  EXPECT_EQ(plainOutput("a\tb\x1b[2J\xff\n\x1b["), "a\tb?[2J?\n?[");
}

double quotaWith(const char* groups, const std::map<std::string, std::string>& files) {
  const battleship::test::ScratchFolder scratch;
  const auto& root = scratch.path();
  replaceFile(root / "proc/self/cgroup", groups);
  for (const auto& [name, text] : files) replaceFile(root / "sys/fs/cgroup" / name, text);
  return cpuQuota(root);
}

TEST(CpuQuota, IsTheLeastOfAGroupAndThoseAboveIt) {
  EXPECT_EQ(quotaWith("0::/a/b/c\n", {{"a/cpu.max", "800000 100000\n"},
                                      {"a/b/cpu.max", "150000 50000\n"},
                                      {"a/b/c/cpu.max", "max 100000\n"},
                                      {"other/cpu.max", "100000 100000\n"}}),
            3);
  EXPECT_EQ(quotaWith("0::/\n", {{"cpu.max", "50000 100000\n"}}), 0.5);
  EXPECT_TRUE(std::isinf(quotaWith("0::/a\n", {{"a/cpu.max", "max 100000\n"}})));
}

TEST(CpuQuota, ReadsVersion1InsideAndOutsideAContainer) {
  const char* groups = "3:cpuset:/other\n2:cpu,cpuacct:/docker/f00\n0::/\n";
  for (const std::string folder : {"cpu/", "cpu/docker/", "cpu/docker/f00/"}) {
    EXPECT_EQ(quotaWith(groups, {{folder + "cpu.cfs_quota_us", "250000\n"},
                                 {folder + "cpu.cfs_period_us", "100000\n"},
                                 {"cpu/other/cpu.cfs_quota_us", "1000\n"},
                                 {"cpu/other/cpu.cfs_period_us", "1000\n"}}),
              2.5);
  }
  EXPECT_TRUE(std::isinf(quotaWith(
      groups, {{"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "100000\n"}})));
}

}  // namespace
}  // namespace kit
