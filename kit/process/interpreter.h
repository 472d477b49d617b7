#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "kit/process/paths.h"

namespace kit {

/// What the interpreters of a command need, beyond the system, to run in a sandbox.
struct Interpreters {
  /// Files and folders, by paths that pass no link.
  std::set<std::filesystem::path> paths;
  Links links;
  /// The folders that go before the system's in `PATH`.
  std::vector<std::string> searchPath;
  /// The variables by which a version manager such as pyenv is told which version to run.
  std::map<std::string, std::string> variables;
};

/// Those of the program, of its `#!` line, and of any other word that is a program in `PATH`, as
/// after `env`. A shell gets the Python, Node and Java of `PATH`.
///
/// A link, a `#!` line or a `pyvenv.cfg` may be a stranger's work. So what they lead to counts only
/// if it is, by its own files, an interpreter's installation, and then only its code does.
[[nodiscard]] Interpreters interpretersOf(const std::vector<std::string>& command,
                                          const std::filesystem::path& directory);

/// Whether `program` lies in an installation, a virtual environment or a version manager's shims.
[[nodiscard]] bool isInstalledInterpreter(const std::filesystem::path& program);

}  // namespace kit
