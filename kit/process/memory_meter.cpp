#include "kit/process/memory_meter.h"

#include <fcntl.h>
#include <linux/kcmp.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <optional>

#include "kit/files/files.h"
#include "kit/process/sandbox.h"
#include "kit/text/text.h"

namespace kit {
namespace {

namespace fs = std::filesystem;

fs::path folderOfProcess(pid_t process) { return "/proc/" + std::to_string(process); }

/// Empty if the process is gone.
std::string procFile(const fs::path& path) {
  std::string text;
  std::ifstream file(path);
  std::getline(file, text, '\0');
  return text;
}

std::optional<std::uint64_t> figureIn(const std::string& text, const std::string& key) {
  const std::size_t line = text.find('\n' + key);
  if (line == std::string::npos) return std::nullopt;
  return std::strtoull(text.c_str() + line + 1 + key.size(), nullptr, 10);
}

/// Nothing for a process or a thread that has ended.
std::optional<std::uint64_t> heldIn(const std::string& status) {
  const auto anonymous = figureIn(status, "RssAnon:");
  if (!anonymous) return std::nullopt;
  return *anonymous + figureIn(status, "RssShmem:").value_or(0) +
         figureIn(status, "VmSwap:").value_or(0);
}

/// What a process holds, with each page divided among those that share it.
struct ProcessShare {
  std::uint64_t all;
  /// The part that may be a mapped file of a scratch folder.
  std::uint64_t sharedMemory;
};

/// Nothing if the process has ended.
std::optional<ProcessShare> shareOfProcess(const fs::path& folder) {
  const std::string rollup = procFile(folder / "smaps_rollup");
  const auto share = figureIn(rollup, "Pss:");
  if (!share) {
    // A process can forbid us that file, and must gain nothing by it.
    const auto held = heldIn(procFile(folder / "status"));
    return held ? std::optional(ProcessShare{*held, 0}) : std::nullopt;
  }
  const auto figure = [&](const char* key) { return figureIn(rollup, key).value_or(0); };
  return ProcessShare{*share - std::min(*share, figure("Pss_File:")) + figure("SwapPss:"),
                      figure("Pss_Shmem:")};
}

/// The kilobytes in `folder` as a process sees it, if that is in memory and is not ours.
std::optional<std::uint64_t> ownScratchIn(const fs::path& process, const char* folder) {
  // A descriptor keeps the two questions on one file system while a sandbox is being set up.
  const Descriptor theirs(open(((process / "root") += folder).c_str(), O_PATH | O_CLOEXEC));
  struct stat own {};
  struct stat ours {};
  struct statfs usage {};
  if (fstat(theirs.get(), &own) != 0 || (stat(folder, &ours) == 0 && own.st_dev == ours.st_dev) ||
      fstatfs(theirs.get(), &usage) != 0 || usage.f_type != TMPFS_MAGIC) {
    return std::nullopt;
  }
  return (usage.f_blocks - usage.f_bfree) * static_cast<std::uint64_t>(usage.f_bsize) / 1024;
}

/// Between `vfork` and `exec` a child has its parent's memory itself, and reports all of it.
bool haveOneAddressSpace(pid_t first, pid_t second) {
  return syscall(SYS_kcmp, first, second, KCMP_VM, 0, 0) == 0;
}

}  // namespace

bool MemoryMeter::exceeds(std::uint64_t kilobytes) {
  // A process that ends while we add up leaves its share to others, whom we may have counted.
  constexpr int kAttempts = 3;
  for (int attempt = 1;; ++attempt) {
    const std::vector<Process> processes = descendants();
    const std::uint64_t scratch = scratchOf(processes);
    std::uint64_t held = scratch;
    for (const Process& process : processes) {
      if (process.peak > kilobytes) return true;
      held += process.held;
    }
    // The shares are never more than this sum, and take far longer to read.
    if (held <= kilobytes) return false;

    std::uint64_t shares = 0;
    std::uint64_t sharedMemory = 0;
    bool hasChanged = false;
    for (const Process& process : processes) {
      const bool hasFirstThread = process.folder == folderOfProcess(process.id);
      if (hasFirstThread && haveOneAddressSpace(process.id, process.parent)) continue;
      const auto share = shareOfProcess(process.folder);
      hasChanged = hasChanged || !share;
      if (!share) continue;
      shares += share->all;
      sharedMemory += share->sharedMemory;
    }
    // A scratch file that is mapped is among the shares already.
    shares += scratch - std::min(scratch, sharedMemory);
    if (!hasChanged || attempt == kAttempts) return shares > kilobytes;
  }
}

std::uint64_t MemoryMeter::scratchOf(const std::vector<Process>& processes) {
  std::uint64_t kilobytes = 0;
  for (const char* folder : kScratchFolders) {
    for (const Process& process : processes) {
      const auto used = ownScratchIn(process.folder, folder);
      kilobytes += used.value_or(0);
      if (used) break;
    }
  }
  return kilobytes;
}

std::vector<MemoryMeter::Process> MemoryMeter::descendants() {
  std::unordered_map<pid_t, bool> living;
  std::vector<Process> processes;
  for (const auto& entry : fs::directory_iterator("/proc")) {
    const auto id = static_cast<pid_t>(parseUnsigned(entry.path().filename().native()).value_or(0));
    if (!(living[id] = isDescendant(id))) continue;
    const auto add = [&](const fs::path& folder) {
      const std::string status = procFile(folder / "status");
      const auto held = heldIn(status);
      if (!held) return false;
      processes.push_back({id, static_cast<pid_t>(figureIn(status, "PPid:").value_or(0)), folder,
                           *held, figureIn(status, "VmHWM:").value_or(0)});
      return true;
    };
    if (add(entry.path())) continue;
    // A process whose first thread has ended shows its memory only through the others.
    std::error_code isGone;
    for (fs::directory_iterator thread(entry.path() / "task", isGone);
         thread != fs::directory_iterator() && !add(thread->path());) {
      thread.increment(isGone);
    }
  }
  // A number that is free again may go to anyone.
  known_ = std::move(living);
  return processes;
}

bool MemoryMeter::isDescendant(pid_t process) {
  if (process <= 1 || process == ancestor_) return false;
  if (const auto answer = known_.find(process); answer != known_.end()) return answer->second;
  const auto parent = static_cast<pid_t>(
      figureIn(procFile(folderOfProcess(process) / "status"), "PPid:").value_or(0));
  const bool isOurs = parent == ancestor_ || isDescendant(parent);
  known_[process] = isOurs;
  return isOurs;
}

}  // namespace kit
