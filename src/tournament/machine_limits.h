#pragma once

namespace battleship {

/// The cores that this process can keep busy, which `taskset`, Slurm or a container may limit.
[[nodiscard]] int usableCores();

/// Raises the limit on open files as far as is allowed, if it is below `needed`.
void makeRoomForFiles(int needed);

}  // namespace battleship
