#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace battleship {

/// `$XDG_DATA_HOME/battleship`, or `~/.local/share/battleship`. It may not exist yet.
[[nodiscard]] std::filesystem::path dataDirectory();

/// A path in `dataDirectory` that no file has: `2026-12-25-103000-LABEL-1a2b3c.jsonl`.
[[nodiscard]] std::filesystem::path freshLogPath(std::string_view label);

/// The `.jsonl` files of `dataDirectory`, the last written first.
[[nodiscard]] std::vector<std::filesystem::path> recentJournals();

/// The first of those that is an unfinished match or sheet and could go on now. Throws `InputError`
/// if there is none.
[[nodiscard]] std::filesystem::path latestResumable();

}  // namespace battleship
