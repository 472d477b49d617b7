#pragma once

#include <filesystem>

namespace kit {

/// The cores that this process can keep busy, which `taskset`, Slurm or a container may limit.
[[nodiscard]] int usableCores();

/// The least CPU quota, in cores, of this process's cgroups (version 1 or 2) and those above them;
/// infinite if there is none. `root` is where `proc` and `sys` are.
[[nodiscard]] double cpuQuota(const std::filesystem::path& root = "/");

/// Raises the limit on open files as far as is allowed, if it is below `needed`.
void raiseOpenFileLimit(int needed);

}  // namespace kit
