#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "kit/commands/command.h"

namespace kit {

/// A program of subcommands.
struct Program {
  std::string name;
  std::string version;
  /// One line, without a full stop.
  std::string summary;
  /// A paragraph for the man page.
  std::string details;
  /// In the order of the help. `runProgram` adds `help` and `generate`.
  std::vector<Command> commands;
  /// Lines that end the help, as they are shown.
  std::string examples;
  /// The variables that it reads, each with its use.
  std::map<std::string, std::string> environment{};
  /// The words that shells offer for a placeholder. They know `FILE`, `LOG`, `DIR` and `a|b|c`.
  std::map<std::string, std::string> completions{};
  /// The command for a line that is empty or starts with an option. Without it, that shows the
  /// help.
  std::function<Command(const std::vector<std::string>&)> unnamed{};
};

/// All of `main`: runs the command line, prints any error, and returns the exit status.
[[nodiscard]] int runProgram(Program program, int argc, char** argv);

inline constexpr std::string_view kCommonHelp =
    "Every command takes --help and --version. An option's value follows a space or an equals "
    "sign. Exit status: 0 done, 2 bad arguments or a bad file, 1 any other failure.";

/// The summary as a sentence, then the details.
[[nodiscard]] std::vector<std::string> paragraphsOf(const Command& command);
[[nodiscard]] std::string programHelp(const Program& program);
[[nodiscard]] std::string commandHelp(const Program& program, const Command& command);
/// In roff, for section 6.
[[nodiscard]] std::string manPage(const Program& program);
[[nodiscard]] std::string bashCompletions(const Program& program);
[[nodiscard]] std::string zshCompletions(const Program& program);

}  // namespace kit
