#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "battleship/tournament/fingerprints.h"
#include "kit/process/sandbox.h"

namespace battleship {

/// By player, what an outside bot may see.
using Sandboxes = std::map<std::string, std::shared_ptr<const kit::Sandbox>>;

/// Each entry sees the system, its interpreter and its own folder; docs/contests.md has the rules.
/// None sees the `run` (which may be empty), the data folder, `playersFiles` or a rival. A run or a
/// data folder that is still to be made where an entry would see it is made now, so that it can be
/// covered. Throws `InputError`, naming `--no-sandbox`, if this machine cannot confine.
[[nodiscard]] Sandboxes sandboxesOf(const std::vector<PlayerSpec>& players,
                                    const Directories& directories,
                                    const std::filesystem::path& run,
                                    const std::vector<std::string>& playersFiles);

/// What is an entry's own, whether it is confined or not.
struct OwnFiles {
  /// The folder that its command runs in.
  std::filesystem::path directory;
  /// Otherwise it has just the files that its command names.
  bool hasFolder = false;
  /// Files, and folders with all that is in them.
  std::vector<std::filesystem::path> paths{};
  /// What may lie in those folders, but is the organiser's.
  std::set<std::filesystem::path> foreign{};
};

/// By outside bot. The arguments are those of `sandboxesOf`.
[[nodiscard]] std::map<std::string, OwnFiles> ownFilesOf(
    const std::vector<PlayerSpec>& players, const Directories& directories,
    const std::filesystem::path& run, const std::vector<std::string>& playersFiles);

/// Whether the bots that such a run starts now are confined.
[[nodiscard]] inline bool confines(Confinement confinement) {
  return confinement == Confinement::On || confinement == Confinement::Partly;
}

}  // namespace battleship
