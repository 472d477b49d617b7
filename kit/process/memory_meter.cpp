#include "kit/process/memory_meter.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "kit/text/text.h"

namespace kit {
namespace {

/// Empty if the process is gone.
std::string statusOf(pid_t process) {
  std::string status;
  std::ifstream file("/proc/" + std::to_string(process) + "/status");
  std::getline(file, status, '\0');
  return status;
}

std::uint64_t figureIn(const std::string& status, const std::string& key) {
  const std::size_t line = status.find('\n' + key);
  if (line == std::string::npos) return 0;
  return std::strtoull(status.c_str() + line + 1 + key.size(), nullptr, 10);
}

}  // namespace

std::uint64_t MemoryMeter::kilobytes() {
  std::unordered_map<pid_t, bool> living;
  std::uint64_t held = 0;
  std::uint64_t peak = 0;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const auto process =
        static_cast<pid_t>(parseUnsigned(entry.path().filename().native()).value_or(0));
    if (!(living[process] = isDescendant(process))) continue;
    const std::string status = statusOf(process);
    for (const char* key : {"RssAnon:", "RssShmem:", "VmSwap:"}) held += figureIn(status, key);
    peak = std::max(peak, figureIn(status, "VmHWM:"));
  }
  // A number that is free again may go to anyone.
  known_ = std::move(living);
  return std::max(held, peak);
}

bool MemoryMeter::isDescendant(pid_t process) {
  if (process <= 1 || process == ancestor_) return false;
  if (const auto answer = known_.find(process); answer != known_.end()) return answer->second;
  const auto parent = static_cast<pid_t>(figureIn(statusOf(process), "PPid:"));
  const bool isOurs = parent == ancestor_ || isDescendant(parent);
  known_[process] = isOurs;
  return isOurs;
}

}  // namespace kit
