#include "kit/process/threads.h"

#include <fmt/format.h>

#include <future>
#include <new>
#include <stdexcept>
#include <system_error>
#include <vector>

namespace kit {
namespace {

void runOnThreads(std::size_t count, const ParallelFor::Work& work) {
  const auto noRoom = [&](const char* what) {
    return std::runtime_error(
        fmt::format("{} with {} threads; give a smaller --threads", what, count));
  };
  try {
    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < count; ++worker)
      others.push_back(std::async(std::launch::async, std::cref(work), worker));
    work(0);
    for (std::future<void>& other : others) other.get();
  } catch (const std::bad_alloc&) {
    throw noRoom("out of memory");
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::resource_unavailable_try_again) throw;
    throw noRoom("the limit on memory or on processes is reached");
  }
}

}  // namespace

ParallelFor onThreads(int threads, ParallelFor::Progress progress) {
  return {std::move(progress), static_cast<std::size_t>(std::max(1, threads)), runOnThreads};
}

}  // namespace kit
