#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

#include "kit/process/threads.h"

namespace kit {
namespace {

TEST(ParallelFor, RunsInOrderWithoutThreadsAndReportsEachStep) {
  std::vector<std::size_t> seen;
  const ParallelFor loop{
      [&](std::size_t done, std::size_t count) { seen.push_back(100 * done + count); }};
  loop(3, [&](std::size_t index, std::size_t /*worker*/) { seen.push_back(index); });
  EXPECT_EQ(seen, (std::vector<std::size_t>{0, 103, 1, 203, 2, 303}));
}

TEST(ParallelFor, RunsEachStepOnceAndReportsOnlyToTheCaller) {
  const auto caller = std::this_thread::get_id();
  const ParallelFor loop =
      onThreads(3, [&](auto...) { EXPECT_EQ(std::this_thread::get_id(), caller); });
  for (const std::size_t count : {0U, 1U, 2U, 5003U}) {
    std::vector<int> runs(count);
    loop(count, [&](std::size_t index, std::size_t worker) {
      EXPECT_EQ(worker == 0, std::this_thread::get_id() == caller);
      ++runs.at(index);
    });
    EXPECT_EQ(runs, std::vector<int>(count, 1));
  }
}

TEST(ParallelFor, GivesTheCallerTheErrorOfAnotherThread) {
  std::atomic<bool> hasThrown = false;
  const auto step = [&](std::size_t /*index*/, std::size_t worker) {
    if (worker == 0) return hasThrown.wait(false);
    hasThrown = true;
    hasThrown.notify_all();
    throw std::range_error("a step failed");
  };
  EXPECT_THROW(onThreads(2)(10, step), std::range_error);
}

}  // namespace
}  // namespace kit
