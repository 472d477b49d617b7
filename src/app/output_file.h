#pragma once

#include <filesystem>

namespace battleship::app {

/// Throws `InputError` if a tournament or the menu keeps a file at `path`, even one that is empty
/// or yet to be written. Every command asks before it writes to a path that the user names.
void requireNotReserved(const std::filesystem::path& path);

/// Throws `InputError` if a page written to `path` would destroy anything but an old page.
void requirePageMayGoTo(const std::filesystem::path& path);

}  // namespace battleship::app
