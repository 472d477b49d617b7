#pragma once

#include <sys/types.h>

#include <cstdint>
#include <unordered_map>

namespace kit {

/// Measures the memory that a process's descendants use. What they only reserve does not count:
/// Java and Node reserve gigabytes, which is why `RLIMIT_AS` is no use.
class MemoryMeter {
 public:
  explicit MemoryMeter(pid_t ancestor) : ancestor_(ancestor) {}

  /// What they hold now, swap included, or the resident peak of any one of them if that is more.
  [[nodiscard]] std::uint64_t kilobytes();

 private:
  [[nodiscard]] bool isDescendant(pid_t process);

  pid_t ancestor_;
  /// For every process on the machine, so that each is looked up once.
  std::unordered_map<pid_t, bool> known_;
};

}  // namespace kit
