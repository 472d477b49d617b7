#include "kit/process/interpreter.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <span>

#include "kit/environment.h"
#include "kit/process/command_line.h"
#include "kit/text/text.h"

namespace kit {
namespace {

namespace fs = std::filesystem;

bool hasPythonLibrary(const fs::path& root) {
  return std::ranges::any_of(childrenOf(root / "lib"),
                             [](const fs::path& library) { return pathExists(library / "os.py"); });
}

bool isInInstallation(const fs::path& program) {
  constexpr std::array kMarks{"pyvenv.cfg", "conda-meta", "lib/node_modules", "lib/jvm.cfg",
                              "lib/ruby",   "lib/perl5",  "lib/julia",        "lib/R"};
  if (program.parent_path().filename() != "bin") return false;
  const fs::path root = program.parent_path().parent_path();
  return std::ranges::any_of(kMarks, [&](const char* mark) { return pathExists(root / mark); }) ||
         hasPythonLibrary(root);
}

bool isShim(const fs::path& program) {
  const fs::path root = program.parent_path().parent_path();
  return program.parent_path().filename() == "shims" &&
         (isFolder(root / "versions") || isFolder(root / "installs"));
}

/// The folder of the Python that a virtual environment was made from, or nothing.
fs::path baseOfEnvironment(const fs::path& root) {
  if (!isRegularFile(root / "pyvenv.cfg")) return {};
  std::string start(4096, '\0');
  std::ifstream(root / "pyvenv.cfg").read(start.data(), std::ssize(start));
  for (const auto line : split(start.c_str(), '\n')) {
    const std::size_t equals = line.find('=');
    if (trim(line.substr(0, equals)) == "home") return trim(line.substr(equals + 1));
  }
  return {};
}

class InterpreterSearch {
 public:
  explicit InterpreterSearch(fs::path directory) : directory_(std::move(directory)) {}

  /// For the word that a command starts with.
  void addFirstWord(const std::string& word) {
    addWord(word);
    if (word.find('/') == std::string::npos) return;
    const ResolvedPath resolved = resolvePath(directory_ / word);
    const auto isLocal = [&](const auto& link) { return isWithin(link.first, directory_); };
    // Links outside the command's folder are the user's own.
    if (!resolved.links.empty() && std::ranges::none_of(resolved.links, isLocal) &&
        isRegularFile(resolved.real))
      found_.paths.insert(resolved.real);
  }

  /// A script that is only an argument is not run by its `#!` line, so that line gets it nothing.
  void addArgument(const std::string& word) {
    if (word.find('/') == std::string::npos ||
        isInstalledInterpreter(resolvePath(directory_ / word, LastLink::Keep).real)) {
      addWord(word);
    }
  }

  [[nodiscard]] Interpreters result() {
    const std::string searchPath = environment("PATH");
    for (const auto folder : split(searchPath, ':')) {
      if (folders_.erase((directory_ / folder / "program").parent_path()) > 0)
        found_.searchPath.emplace_back(folder);
    }
    return found_;
  }

 private:
  void addWord(const std::string& word) {
    if (word.find('/') != std::string::npos) return addProgram(directory_ / word);
    const std::optional<fs::path> program = programIfAny(word, directory_);
    // Most words of a command are no program.
    if (!program) return;
    // The user chose `PATH`, so what it leads to needs no proof.
    found_.paths.insert(resolvePath(*program).real);
    folders_.insert(program->parent_path());
    addProgram(*program);
  }

  void addProgram(const fs::path& program) {
    if (!isRegularFile(program) || !seen_.insert(program).second) return;
    const ResolvedPath resolved = resolvePath(program);
    // A virtual environment's Python is a link to another, and both are needed.
    std::vector<fs::path> steps{resolved.real};
    for (const auto& [link, target] : resolved.links) steps.push_back(link);
    found_.links.insert(resolved.links.begin(), resolved.links.end());
    for (const fs::path& step : steps) {
      if (isShim(step)) return addVersionManager(step.parent_path().parent_path());
      if (isInInstallation(step)) addInstallation(step.parent_path().parent_path());
    }
    for (const std::string& word : interpreterLineOf(resolved.real)) {
      if (word.starts_with('-') || word.find('=') != std::string::npos) continue;
      addWord(word);
      if (fs::path(word).filename() != "env") break;
    }
    const fs::path name = resolved.real.filename();
    if (name != "sh" && name != "dash" && name != "bash" && name != "zsh") return;
    for (const char* usual : {"python3", "python", "node", "java"}) addWord(usual);
  }

  /// The root itself may be a project's folder or `~/.local`, which hold much else.
  void addInstallation(const fs::path& root) {
    for (const char* part : {"bin", "lib", "lib64", "libexec", "conf", "release", "pyvenv.cfg"}) {
      if (pathExists(root / part)) found_.paths.insert(root / part);
    }
    if (isFolder(root / "conda-meta") && isFolder(root / "share"))
      found_.paths.insert(root / "share");
    // An environment that was made with `--copies` has no link to the Python that it needs.
    const fs::path home = baseOfEnvironment(root);
    if (!home.is_absolute()) return;
    const fs::path base = resolvePath(home / "python3").real;
    if (hasPythonLibrary(base.parent_path().parent_path())) addProgram(base);
  }

  void addVersionManager(const fs::path& root) {
    found_.paths.insert(root);
    for (const char* name : {"PYENV_VERSION", "RBENV_VERSION", "NODENV_VERSION"}) {
      if (!environment(name).empty()) found_.variables[name] = environment(name);
    }
    for (fs::path folder = directory_; folder.has_relative_path(); folder = folder.parent_path()) {
      for (const char* name :
           {".python-version", ".ruby-version", ".node-version", ".tool-versions"}) {
        if (isRegularFile(folder / name)) found_.paths.insert(folder / name);
      }
    }
  }

  fs::path directory_;
  Interpreters found_;
  std::set<fs::path> seen_;
  std::set<fs::path> folders_;
};

}  // namespace

Interpreters interpretersOf(const std::vector<std::string>& command, const fs::path& directory) {
  InterpreterSearch search(directory);
  search.addFirstWord(command.front());
  for (const std::string& argument : std::span(command).subspan(1)) {
    search.addArgument(argument);
    // It may be a command for `sh -c`.
    for (const auto word : splitWords(argument)) search.addArgument(std::string(word));
  }
  return search.result();
}

bool isInstalledInterpreter(const fs::path& program) {
  return isRegularFile(program) && (isShim(program) || isInInstallation(program));
}

}  // namespace kit
