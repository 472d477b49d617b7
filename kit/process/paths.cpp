#include "kit/process/paths.h"

#include <algorithm>
#include <deque>

namespace kit {

namespace fs = std::filesystem;

ResolvedPath resolvePath(const fs::path& path, LastLink last) {
  // The kernel gives up after as many, which ends a loop of links.
  constexpr int kMaxLinks = 40;
  ResolvedPath resolved{"/", {}};
  std::deque<fs::path> parts(path.begin(), path.end());
  for (int followed = 0; !parts.empty();) {
    const fs::path part = std::move(parts.front());
    parts.pop_front();
    if (part.empty() || part == ".") continue;
    const fs::path next = part == ".." ? resolved.real.parent_path() : resolved.real / part;
    std::error_code noLink;
    const fs::path target = fs::read_symlink(next, noLink);
    if (noLink || (parts.empty() && last == LastLink::Keep) || ++followed > kMaxLinks) {
      resolved.real = next;
    } else {
      resolved.links[next] = target;
      parts.insert(parts.begin(), target.begin(), target.end());
    }
  }
  return resolved;
}

bool isWithin(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

bool pathExists(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool isFolder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isRegularFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::vector<fs::path> childrenOf(const fs::path& folder) {
  std::error_code noFolder;
  return {fs::directory_iterator(folder, noFolder), fs::directory_iterator()};
}

}  // namespace kit
