#include "kit/process/command_line.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "kit/environment.h"
#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/process/paths.h"
#include "kit/text/text.h"

namespace kit {
namespace {

/// As much as the kernel reads to tell how a file is run.
std::string startOfProgram(const std::filesystem::path& path) {
  std::string start(256, '\0');
  const auto size = std::ifstream(path).read(start.data(), std::ssize(start)).gcount();
  return start.substr(0, static_cast<std::size_t>(size));
}

[[noreturn]] void refuse(const std::string& program, std::string_view why) {
  throw InputError(fmt::format("cannot start '{}': {}", escaped(program), why));
}

bool isEscaped(char next, char openQuote) {
  return openQuote == '\0' || (openQuote == '"' && (next == '"' || next == '\\'));
}

}  // namespace

std::vector<std::string> splitCommandLine(std::string_view line) {
  std::vector<std::string> words;
  bool inWord = false;
  char openQuote = '\0';
  for (std::size_t index = 0; index < line.size(); ++index) {
    const char c = line[index];
    if (openQuote == '\0' && trim({&c, 1}).empty()) {
      inWord = false;
      continue;
    }
    if (!inWord) words.emplace_back();
    inWord = true;
    if (c == '\\' && index + 1 < line.size() && isEscaped(line[index + 1], openQuote)) {
      words.back() += line[++index];
    } else if (openQuote == '\0' ? c == '"' || c == '\'' : c == openQuote) {
      openQuote = openQuote == '\0' ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (openQuote != '\0') {
    throw InputError(fmt::format("a {} is not closed in the command {}", openQuote, quote(line)));
  }
  return words;
}

std::string findProgram(const std::string& program, const std::filesystem::path& directory) {
  if (program.starts_with('~') && !isRegularFile(directory / program))
    refuse(program, "no shell expands ~; use $HOME");
  if (program.find('/') != std::string::npos) return directory / program;
  const std::string searchPath = environment("PATH", "/usr/bin:/bin");
  for (const auto folder : split(searchPath, ':')) {
    std::string path = directory / (folder.empty() ? "." : folder) / program;
    if (isRegularFile(path) && access(path.c_str(), X_OK) == 0) return path;
  }
  refuse(program, isRegularFile(directory / program)
                      ? "it is not in PATH; write ./ before a file in this folder"
                      : "there is no such program in PATH");
}

std::optional<std::string> programIfAny(const std::string& program,
                                        const std::filesystem::path& directory) try {
  return findProgram(program, directory);
} catch (const InputError&) {
  return std::nullopt;
}

std::vector<std::string> interpreterLineOf(const std::filesystem::path& file) {
  const std::string start = startOfProgram(file);
  if (!start.starts_with("#!")) return {};
  const auto words = splitWords(split(start, '\n').front().substr(2));
  return {words.begin(), words.end()};
}

void requireRunnable(const std::string& path, const std::filesystem::path& directory) {
  if (access(path.c_str(), X_OK) != 0) refuseProgram(path, errno);
  if (!isRegularFile(path)) refuseProgram(path, EACCES);
  const std::string start = startOfProgram(path);
  const std::vector<std::string> line = interpreterLineOf(path);
  if (line.empty()) {
    if (!start.empty() && start.find('\0') == std::string::npos) refuseProgram(path, ENOEXEC);
  } else if (!pathExists(directory / line.front()) ||
             start.find(line.front() + '\r') < start.find('\n')) {
    refuseProgram(path, ENOENT);
  }
}

void refuseProgram(const std::string& path, int cause) {
  if (cause == ENOENT && isRegularFile(path)) {
    refuse(path, "the interpreter on its #! line is not found (or the line ends in CR LF)");
  }
  if (cause == ENOENT) refuse(path, "there is no such file (a path with blanks needs quotes)");
  if (cause == EACCES && isRegularFile(path)) {
    refuse(path, "it is not executable; use chmod +x, or put its interpreter before it");
  }
  if (cause == ENOEXEC) {
    refuse(path, "it is no program for this machine; a script needs a #! line or its interpreter");
  }
  refuse(path, std::generic_category().message(cause));
}

}  // namespace kit
