#include "kit/process/limits.h"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <thread>

#include "kit/text/text.h"

namespace kit {
namespace {

double quotaOfGroup(const std::filesystem::path& group) {
  double quota = 0;
  double period = 0;
  // Without a quota, version 2 says `max` and version 1 says -1.
  std::ifstream(group / "cpu.max") >> quota >> period;
  std::ifstream(group / "cpu.cfs_quota_us") >> quota;
  std::ifstream(group / "cpu.cfs_period_us") >> period;
  return quota > 0 && period > 0 ? quota / period : HUGE_VAL;
}

}  // namespace

double cpuQuota(const std::filesystem::path& root) {
  double least = HUGE_VAL;
  std::ifstream groups(root / "proc/self/cgroup");
  std::string id, controllers, path;
  while (getline(groups, id, ':') && getline(groups, controllers, ':') && getline(groups, path)) {
    if (!controllers.empty() && std::ranges::count(split(controllers, ','), "cpu") == 0) continue;
    // A container sees its own group at the top of the mount, whatever the path says.
    std::filesystem::path group = root / "sys/fs/cgroup" / (controllers.empty() ? "" : "cpu");
    for (const auto name : split(path, '/')) least = std::min(least, quotaOfGroup(group /= name));
  }
  return least;
}

int usableCores() {
  cpu_set_t allowed;
  const double cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                           ? static_cast<unsigned>(CPU_COUNT(&allowed))
                           : std::thread::hardware_concurrency();
  return std::max(1, static_cast<int>(std::min(cores, cpuQuota())));
}

void raiseOpenFileLimit(int needed) {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= static_cast<rlim_t>(needed)) {
    return;
  }
  limit.rlim_cur = std::min(limit.rlim_max, static_cast<rlim_t>(needed));
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace kit
