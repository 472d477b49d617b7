#include "kit/process/sandbox.h"

#include <unistd.h>

#include <algorithm>

#include "kit/errors.h"
#include "kit/process/child_process.h"
#include "kit/process/command_line.h"
#include "kit/text/text.h"

namespace kit {
namespace {

namespace fs = std::filesystem;

constexpr std::array kSystemFolders{"/usr",   "/bin",   "/sbin",     "/lib",
                                    "/lib32", "/lib64", "/nix/store"};
/// The starts of the names in `/etc` that the loader and the interpreters need. The rest has the
/// machine's secrets, which a program that root starts could read.
constexpr std::array kSystemSettings{"alternatives", "ld.so.", "localtime",      "os-release",
                                     "java",         "python", "pypy",           "perl",
                                     "php",          "mono",   "crypto-policies"};
constexpr std::array kAccountFiles{"/etc/passwd", "/etc/group", "/etc/nsswitch.conf"};

void append(std::vector<std::string>& words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
}

/// What a command wrote on failing, or nothing if it succeeded.
std::optional<std::string> failureOf(const std::vector<std::string>& command) {
  ChildProcess process(command);
  const std::string ending = process.awaitEnd(std::chrono::seconds(60)).value_or("did not end");
  if (ending == "exited with status 0") return std::nullopt;
  process.kill();
  std::array<char, 512> errors{};
  if (read(process.errors(), errors.data(), errors.size() - 1) <= 0) return "bwrap " + ending;
  return printable(trim(split(errors.data(), '\n').front()));
}

}  // namespace

struct Sandbox::Bubblewrap {
  std::string program;
  /// Older releases lack these two options.
  bool hasSize = false;
  bool hasDisableUserns = false;
  std::optional<std::string> failure{};
};

Sandbox::Sandbox()
    : variables_{{"HOME", "/tmp"}, {"LANG", "C.UTF-8"}, {"PATH", "/usr/local/bin:/usr/bin:/bin"}} {
  std::vector<fs::path> system(kSystemFolders.begin(), kSystemFolders.end());
  system.insert(system.end(), kAccountFiles.begin(), kAccountFiles.end());
  for (const fs::path& path : childrenOf("/etc")) {
    const auto isStart = [&](const char* start) {
      return path.filename().native().starts_with(start);
    };
    if (std::ranges::any_of(kSystemSettings, isStart)) system.push_back(path);
  }
  for (const fs::path& path : system) {
    if (!pathExists(path)) continue;
    const ResolvedPath resolved = resolvePath(path);
    show(resolved.real);
    show(resolved.links);
  }
}

void Sandbox::show(const fs::path& path) {
  std::error_code noLink;
  const fs::path target = fs::read_symlink(path, noLink);
  if (noLink) {
    isShown_[path] = true;
  } else {
    links_[path] = target;
  }
}

void Sandbox::show(const Links& links) { links_.insert(links.begin(), links.end()); }

bool Sandbox::shows(const fs::path& path) const {
  for (fs::path above = path; above.has_relative_path(); above = above.parent_path()) {
    if (const auto rule = isShown_.find(above); rule != isShown_.end()) return rule->second;
  }
  return false;
}

void Sandbox::searchFirst(const std::vector<std::string>& folders) {
  std::string first;
  for (const std::string& folder : folders) first += folder + ':';
  variables_["PATH"].insert(0, first);
}

std::vector<std::string> Sandbox::mountOptions(const fs::path& directory) const {
  std::vector<std::string> options;
  std::vector<std::string> readOnly{"/", "/dev", "/proc"};
  // The map's order puts each folder before what it holds.
  for (const auto& [path, isShown] : isShown_) {
    const bool isOwn = path == "/" || std::ranges::count(kScratchFolders, path.native()) > 0;
    if (isOwn || isWithin(path, "/proc") || !pathExists(path)) continue;
    const bool wouldShow = shows(path.parent_path());
    if (isShown) {
      if (!wouldShow) append(options, {"--ro-bind", path, path});
    } else if (!isFolder(path)) {
      if (wouldShow) append(options, {"--ro-bind", "/dev/null", path});
    } else if (wouldShow || path == directory) {
      append(options, {"--tmpfs", path});
      readOnly.push_back(path);
    }
  }
  for (const auto& [link, target] : links_) {
    const bool isOwn = isWithin(link, "/proc") || link.parent_path() == "/dev";
    if (!isOwn && !shows(link)) append(options, {"--symlink", target, link});
  }
  append(options, {"--dir", directory, "--chdir", directory});
  for (const std::string& path : readOnly) append(options, {"--remount-ro", path});
  return options;
}

std::vector<std::string> Sandbox::wrap(const Bubblewrap& bubblewrap,
                                       const std::vector<std::string>& command,
                                       const fs::path& directory) const {
  // Bubblewrap's own processes hold its standard output open. So the program's goes round them as
  // descriptor 3, and we still notice when the program closes it.
  std::vector<std::string> words{"/bin/sh", "-c", R"(exec "$@" 3>&1 >/dev/null)", "sh"};
  append(words, {bubblewrap.program, "--unshare-all", "--die-with-parent", "--new-session",
                 "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"});
  // In a user namespace of its own, the program could mount a scratch folder of any size.
  if (bubblewrap.hasDisableUserns) append(words, {"--unshare-user", "--disable-userns"});
  for (const char* folder : kScratchFolders) {
    if (bubblewrap.hasSize) append(words, {"--size", std::to_string(kScratchMegabytes << 20)});
    append(words, {"--tmpfs", folder});
  }
  append(words, mountOptions(directory));
  for (const auto& [name, value] : variables_) append(words, {"--setenv", name, value});
  append(words, {"--", "/bin/sh", "-c", R"(exec "$@" >&3 3>&-)", "sandbox"});
  append(words, command);
  return words;
}

std::vector<std::string> Sandbox::wrap(const std::vector<std::string>& command,
                                       const fs::path& directory) const {
  if (const auto why = whyUnavailable()) throw InputError("cannot make a sandbox: " + *why);
  return wrap(installed(), command, directory);
}

const Sandbox::Bubblewrap& Sandbox::installed() {
  static const Bubblewrap found = [] {
    Bubblewrap trial{programIfAny("bwrap", fs::current_path()).value_or("")};
    if (trial.program.empty()) {
      trial.failure = "bubblewrap is not installed (there is no bwrap in PATH)";
      return trial;
    }
    for (const int options : {2, 1, 0}) {
      trial.hasSize = options >= 1;
      trial.hasDisableUserns = options >= 2;
      trial.failure = failureOf(Sandbox().wrap(trial, {"/bin/sh", "-c", ":"}, "/"));
      if (!trial.failure) break;
    }
    return trial;
  }();
  return found;
}

std::optional<std::string> Sandbox::whyUnavailable() { return installed().failure; }

}  // namespace kit
