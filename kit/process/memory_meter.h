#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <unordered_map>
#include <vector>

namespace kit {

/// Measures the memory that a process's descendants use. What they only reserve does not count:
/// Java and Node reserve gigabytes, which is why `RLIMIT_AS` is no use.
class MemoryMeter {
 public:
  explicit MemoryMeter(pid_t ancestor) : ancestor_(ancestor) {}

  /// Whether they hold more now, with swap included and a page that they share counted once, or any
  /// one of them has had more resident. The files in their sandbox's scratch folders count too.
  [[nodiscard]] bool exceeds(std::uint64_t kilobytes);

 private:
  struct Process {
    pid_t id;
    pid_t parent;
    /// Its folder in `/proc`, or that of a thread of it that still runs.
    std::filesystem::path folder;
    /// In kilobytes, with every shared page counted in full.
    std::uint64_t held;
    std::uint64_t peak;
  };

  [[nodiscard]] std::vector<Process> descendants();
  [[nodiscard]] static std::uint64_t scratchOf(const std::vector<Process>& processes);
  [[nodiscard]] bool isDescendant(pid_t process);

  pid_t ancestor_;
  /// For every process on the machine, so that each is looked up once.
  std::unordered_map<pid_t, bool> known_;
};

}  // namespace kit
