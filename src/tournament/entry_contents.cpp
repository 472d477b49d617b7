#include "battleship/tournament/entry_contents.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "kit/process/paths.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

namespace fs = std::filesystem;

constexpr const char* kWholeFolder = ".";
constexpr const char* kOtherFiles = "one of its many files";
constexpr std::size_t kMostFilesListed = 100;

/// What running, editing, unpacking or browsing a folder leaves in it.
bool isLitter(const fs::path& path) {
  static const std::set<std::string> names{
      "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".ipynb_checkpoints",
      ".cache",      ".git",        ".hg",           ".svn",        ".idea",
      ".vscode",     "__MACOSX",    ".DS_Store",     "Thumbs.db",   "desktop.ini"};
  const std::string name = path.filename();
  return names.contains(name) || name.ends_with(".log") || name.ends_with(".swp") ||
         name.ends_with('~') || name.starts_with("._") || name.starts_with(".nfs");
}

/// The system's files differ between machines, and are too many to read.
bool isInSystem(const fs::path& path) {
  return std::ranges::any_of(
      std::array{"/bin", "/dev", "/etc", "/lib", "/proc", "/sys", "/usr/bin", "/usr/lib",
                 "/usr/share"},
      [&](const char* folder) { return kit::isWithin(path, folder) || path == "/usr"; });
}

/// By name. A link to a folder is not followed, so the walk stays inside and ends.
std::map<std::string, fs::path> filesOf(const OwnFiles& own) {
  std::map<std::string, fs::path> files;
  for (const fs::path& root : own.paths) {
    const bool isBelow = kit::isWithin(root, own.directory);
    if (!isBelow && isInSystem(root)) continue;
    const fs::path base = isBelow ? own.directory : root.parent_path();
    for (std::vector<fs::path> waiting{root}; !waiting.empty();) {
      const fs::path path = std::move(waiting.back());
      waiting.pop_back();
      std::error_code ignored;
      const fs::file_status status = fs::symlink_status(path, ignored);
      if (fs::is_directory(status)) {
        for (const fs::path& child : kit::childrenOf(path)) {
          if (!isLitter(child) && !own.foreign.contains(child)) waiting.push_back(child);
        }
      } else if (fs::is_regular_file(status) || fs::is_symlink(status)) {
        const std::string name = path.lexically_relative(base);
        std::string key = kit::printable(name);
        // Two names that are not text may print alike.
        if (key != name) key += ' ' + shortHashOf(name);
        files[key] = path;
      }
    }
  }
  return files;
}

/// A link counts by its target's bytes, unless those change by themselves, as the run's files do.
std::string hashOfEntryFile(const fs::path& path, const OwnFiles& own) {
  std::error_code ignored;
  const fs::path real = fs::canonical(path, ignored);
  const auto holdsIt = [&](const fs::path& foreign) { return kit::isWithin(real, foreign); };
  if (!kit::isRegularFile(real) ||
      (real != path && (isInSystem(real) || std::ranges::any_of(own.foreign, holdsIt))))
    return shortHashOf(fs::read_symlink(path, ignored).native());
  const bool isProgram =
      (fs::status(real, ignored).permissions() & fs::perms::owner_exec) != fs::perms::none;
  return hashOfFile(real) + (isProgram ? "x" : "");
}

}  // namespace

Contents contentsOf(const OwnFiles& own) {
  Contents contents;
  if (own.hasFolder) contents[kWholeFolder] = "folder";
  for (const auto& [name, path] : filesOf(own)) contents[name] = hashOfEntryFile(path, own);
  return contents;
}

Contents contentsAt(const OwnFiles& own, fs::file_time_type then, const kit::TextMap& fingerprint) {
  Contents contents = contentsOf(own);
  for (const auto& [name, path] : filesOf(own)) {
    std::string& hash = contents[name];
    const auto isKnown = [&](const auto& file) {
      return hash == file.second || hash == file.second + 'x';
    };
    std::error_code ignored;
    if (fs::last_write_time(path, ignored) > then && std::ranges::none_of(fingerprint, isKnown))
      hash = "unknown";
  }
  return contents;
}

Contents condensed(Contents contents, const FileNames& leftBehind) {
  for (const std::string& name : leftBehind) contents.erase(name);
  std::vector<std::string> names;
  for (const auto& [name, hash] : contents) names.push_back(name);
  if (names.size() <= kMostFilesListed) return contents;
  std::ranges::stable_sort(names, {},
                           [](const auto& name) { return std::ranges::count(name, '/'); });
  std::string rest;
  for (const std::string& name : std::span(names).subspan(kMostFilesListed))
    rest.append(name).append("\n").append(contents.extract(name).mapped()).append("\n");
  contents[kOtherFiles] = shortHashOf(rest);
  return contents;
}

std::vector<std::string> changesInContents(Contents before, Contents after,
                                           const FileNames& leftBehind) {
  // A rival that comes to a folder, or leaves it, changes how much of it is the entry's own. Only
  // the files that are its own both times tell whether it has changed.
  if (before.contains(kWholeFolder) != after.contains(kWholeFolder)) {
    Contents& folder = before.contains(kWholeFolder) ? before : after;
    const Contents& named = before.contains(kWholeFolder) ? after : before;
    std::erase_if(folder, [&](const auto& file) { return !named.contains(file.first); });
    // An entry whose folder has gone names nothing.
    if (named.empty()) return {&named == &after ? "its folder is missing" : "its folder is new"};
  }
  for (const std::string& name : leftBehind) {
    before.erase(name);
    after.erase(name);
  }
  std::vector<std::string> changes = changesBetween(before, after);
  for (const auto& [name, hash] : after) {
    if (!before.contains(name)) changes.push_back(name + " is new");
  }
  return changes;
}

FileNames filesMade(const Contents& before, const Contents& after) {
  static const std::set<fs::path> code{".c",   ".cc",  ".cpp", ".go", ".h",  ".java", ".js",
                                       ".lua", ".mjs", ".py",  ".rb", ".rs", ".sh",   ".ts"};
  FileNames made;
  if (before.contains(kOtherFiles)) return made;
  for (const auto& [name, hash] : after) {
    if (!before.contains(name) && name != kWholeFolder &&
        !code.contains(fs::path(name).extension()))
      made.insert(name);
  }
  return made;
}

FileNames logsGrown(const Contents& before, const Contents& after) {
  FileNames grown;
  for (const auto& [name, hash] : after) {
    const auto old = before.find(name);
    if (old != before.end() && old->second != hash && mayBeLog(name) && !hash.ends_with('x'))
      grown.insert(name);
  }
  return grown;
}

}  // namespace battleship
