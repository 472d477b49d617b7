#pragma once

#include <new>
#include <stdexcept>
#include <string>
#include <system_error>

namespace battleship::app {

/// Runs `job`, which starts `threads` threads. If the system has no room for them, it says so.
template <typename Job>
auto withThreads(int threads, const Job& job) {
  const auto noRoom = [&](const std::string& what) {
    return std::runtime_error(what + (threads == 1 ? ""
                                                   : " with " + std::to_string(threads) +
                                                         " threads; give a smaller --threads"));
  };
  try {
    return job();
  } catch (const std::bad_alloc&) {
    throw noRoom("out of memory");
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::resource_unavailable_try_again) throw;
    throw noRoom("the limit on memory or on processes is reached");
  }
}

}  // namespace battleship::app
