#pragma once

#include <filesystem>

namespace battleship {

/// The last written of the unfinished matches and sheets in `dataDirectory` that could go on now.
/// Throws `InputError` if there is none.
[[nodiscard]] std::filesystem::path latestResumable();

}  // namespace battleship
