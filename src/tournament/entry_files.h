#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "kit/process/paths.h"

namespace battleship {

/// Where an outside bot's code lies, as its command tells. No path here passes a link.
struct EntryFiles {
  /// The folder that the command runs in.
  std::filesystem::path directory;
  /// The first path in the command that lies below `directory`, or else the first that lies
  /// elsewhere. An interpreter comes last. Empty if the command has no path.
  kit::ResolvedPath first{};
  /// That of `first`, or `first` itself. Empty unless that lies below `directory`.
  std::filesystem::path folder{};
  /// The files and folders that the command names below `directory`, but for those behind a link
  /// that `first` does not pass: an entrant may have made it.
  std::vector<kit::ResolvedPath> named{};
  /// Those that it names elsewhere, up to `first` if it has a folder: a launcher or a library.
  std::vector<kit::ResolvedPath> namedElsewhere{};
};

/// A word also names the parts of a class path or of `sh -c '...'`, the value of `--key=VALUE`, and
/// the file of a module or a class, as in `python3 -m bot` and `java Bot`.
[[nodiscard]] EntryFiles entryFilesOf(const std::vector<std::string>& command,
                                      const std::filesystem::path& directory);

/// The word itself, and the parts of it that may be paths.
[[nodiscard]] std::vector<std::string> partsOfWord(const std::string& word);

}  // namespace battleship
