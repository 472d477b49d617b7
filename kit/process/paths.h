#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace kit {

/// Symbolic links, each with its target as it is written.
using Links = std::map<std::filesystem::path, std::filesystem::path>;

/// Where a path leads, and the links that it passes on the way.
struct ResolvedPath {
  std::filesystem::path real;
  Links links;
};

/// Whether a link that is the last part of a path is followed.
enum class LastLink : bool { Keep, Follow };

/// `path` is absolute, and need not exist.
[[nodiscard]] ResolvedPath resolvePath(const std::filesystem::path& path,
                                       LastLink last = LastLink::Follow);

/// Whether `path` is `folder` or lies below it. It looks only at the names.
[[nodiscard]] bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Unlike those of `std::filesystem`, these take what they may not read for something absent.
[[nodiscard]] bool pathExists(const std::filesystem::path& path);
[[nodiscard]] bool isFolder(const std::filesystem::path& path);
[[nodiscard]] bool isRegularFile(const std::filesystem::path& path);
[[nodiscard]] std::vector<std::filesystem::path> childrenOf(const std::filesystem::path& folder);

}  // namespace kit
