#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "battleship/tournament/confinement.h"

namespace battleship {

/// A hash for each of an entry's own files, by its path from where the entry runs. The key `.` says
/// that they are those of a whole folder.
using Contents = kit::TextMap;
using FileNames = std::set<std::string>;

/// Caches, logs, and the files of editors and of version control are left out.
[[nodiscard]] Contents contentsOf(const OwnFiles& own);

/// The best guess at what `own` held at `then`, for a run that has only a `fingerprint`. A file
/// that it has no hash of, and that was modified later, gets a hash that no file has.
[[nodiscard]] Contents contentsAt(const OwnFiles& own, std::filesystem::file_time_type then,
                                  const kit::TextMap& fingerprint);

/// Few enough to store: the deepest files of a large folder share one hash.
[[nodiscard]] Contents condensed(Contents contents, const FileNames& leftBehind);

/// What differs between two that are condensed, as in `ann/aim.py differs`.
[[nodiscard]] std::vector<std::string> changesInContents(Contents before, Contents after,
                                                         const FileNames& leftBehind);

/// The files that a bot may have made between the two: new ones that are not source code.
[[nodiscard]] FileNames filesMade(const Contents& before, const Contents& after);
/// Those that it may have added to: changed ones with the ending of a log.
[[nodiscard]] FileNames logsGrown(const Contents& before, const Contents& after);

}  // namespace battleship
