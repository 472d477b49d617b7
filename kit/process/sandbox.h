#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "kit/process/paths.h"

namespace kit {

/// The folders that a sandbox has for itself, in memory, and the size of each.
inline constexpr std::array kScratchFolders{"/tmp", "/dev/shm"};
inline constexpr int kScratchMegabytes = 64;

/// What a program sees under bubblewrap: the system and what it is shown, read-only and each at its
/// own path, and scratch folders of its own. It has no network, terminal or privilege, and sees no
/// other process and none of our environment.
///
/// Paths are absolute and pass no link. Of two that hold a file, the nearer one decides.
class Sandbox {
 public:
  /// It shows the system alone.
  Sandbox();

  /// A link is shown as a link, and never gets its target shown. Of several calls of `show` and
  /// `hide` for one path, the last counts.
  void show(const std::filesystem::path& path);
  void show(const Links& links);
  /// A folder looks empty, and a file cannot be read. It must exist when the program starts.
  void hide(const std::filesystem::path& path) { isShown_[path] = false; }
  [[nodiscard]] bool shows(const std::filesystem::path& path) const;

  void setVariable(const std::string& name, const std::string& value) { variables_[name] = value; }
  /// Puts `folders` before the system's in `PATH`.
  void searchFirst(const std::vector<std::string>& folders);

  /// The command that runs `command` in here, in `directory`. It must be started with no
  /// environment, since the program can read bubblewrap's. Throws `InputError` if this machine
  /// cannot make a sandbox.
  [[nodiscard]] std::vector<std::string> wrap(const std::vector<std::string>& command,
                                              const std::filesystem::path& directory) const;

  /// Why this machine cannot make one, if it cannot. It is tried once.
  [[nodiscard]] static std::optional<std::string> whyUnavailable();

 private:
  struct Bubblewrap;

  [[nodiscard]] static const Bubblewrap& installed();
  [[nodiscard]] std::vector<std::string> wrap(const Bubblewrap& bubblewrap,
                                              const std::vector<std::string>& command,
                                              const std::filesystem::path& directory) const;
  [[nodiscard]] std::vector<std::string> mountOptions(const std::filesystem::path& directory) const;

  std::map<std::filesystem::path, bool> isShown_;
  Links links_;
  std::map<std::string, std::string> variables_;
};

}  // namespace kit
