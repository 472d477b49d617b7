#include "kit/commands/program.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <iostream>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {
namespace {

std::string generated(const Program& program, const std::string& kind) {
  if (kind == "man") return manPage(program);
  if (kind == "bash") return bashCompletions(program);
  if (kind == "zsh") return zshCompletions(program);
  throw InputError("generate makes man, bash or zsh, not " + quote(kind));
}

Command generateCommand(const Program& program) {
  const auto generate = [&program](const Arguments& arguments) {
    std::cout << generated(program, arguments.operands().front());
    return kExitDone;
  };
  return {
      "generate",
      "man|bash|zsh",
      "print the man page, or completions for a shell",
      "An installed " + program.name + " has all three in place already.",
      {},
      {program.name + " generate man | man -l -", "source <(" + program.name + " generate bash)"},
      generate};
}

/// Takes a command's name off the front of `words`, which start with no option.
const Command* takeCommand(const Program& program, std::vector<std::string>& words) {
  for (const Command& command : program.commands) {
    const auto name = splitWords(command.name);
    if (name.size() > words.size() || !std::equal(name.begin(), name.end(), words.begin()))
      continue;
    words.erase(words.begin(), words.begin() + std::ssize(name));
    return &command;
  }
  return nullptr;
}

/// Stands for a word that is no command, though it may start some, as `remote` does `remote add`.
Command unknownCommand(const Program& program, const std::string& word, std::string& help) {
  std::vector<std::string> family;
  for (const Command& command : program.commands) {
    if (!command.name.starts_with(word + ' ')) continue;
    family.push_back(quote(command.name));
    help += commandHelp(program, command) + '\n';
  }
  if (family.empty()) {
    throw InputError(fmt::format("unknown command {}; see '{} --help'", quote(word), program.name));
  }
  return {word, "[WORD...]", "", "", {}, {}, [family](const Arguments&) -> int {
            throw InputError(fmt::format("say {}", joined(family, " or ")));
          }};
}

int runWords(const Program& program, std::vector<std::string> words) {
  const bool startsWithHelp = !words.empty() && words.front() == "help";
  if (startsWithHelp) words.erase(words.begin());
  Command command;
  std::string help;
  if (words.empty() || words.front().starts_with('-')) {
    if (program.unnamed) command = program.unnamed(words);
    help = programHelp(program);
  } else if (const Command* named = takeCommand(program, words)) {
    command = *named;
    help = commandHelp(program, command);
  } else {
    command = unknownCommand(program, words.front(), help);
  }

  const Arguments arguments = [&] {
    try {
      return parseArguments(command, startsWithHelp ? std::vector<std::string>{"--help"} : words);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}; see '{} --help'", error.what(),
                                   trim(program.name + ' ' + command.name)));
    }
  }();
  const bool showsVersion = arguments.has("version") && !arguments.has("help");
  if (command.run && !arguments.has("help") && !showsVersion) return command.run(arguments);
  std::cout << (showsVersion ? program.name + ' ' + program.version + '\n' : help);
  return kExitDone;
}

}  // namespace

int runProgram(Program program, int argc, char** argv) {
  // A closed socket or pipe and a file at its size limit become errors that we can explain.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  program.commands.push_back(generateCommand(program));
  try {
    const int status = runWords(program, {argv + 1, argv + argc});
    // A reader that stopped early, such as `head`, is no failure; a full disk is.
    if (std::cout.flush() || errno == EPIPE) return status;
    throw std::runtime_error("cannot write to standard output");
  } catch (const std::bad_alloc&) {
    std::cerr << program.name << ": out of memory\n";
    return kExitFailed;
  } catch (const std::exception& error) {
    std::cerr << program.name << ": " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) != nullptr ? kExitBadInput : kExitFailed;
  }
}

}  // namespace kit
