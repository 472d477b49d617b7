#include "battleship/cli/commands.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "battleship/cli/help.h"
#include "battleship/cli/original_command.h"
#include "battleship/cli/version.h"
#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship::cli {

// Each is defined in the file of its name.
Command menuCommand();
Command playCommand();
Command hostCommand();
Command joinCommand();
Command demoCommand();
Command resumeCommand();
Command sheetCommand();
Command replayCommand();
Command fleetCheckCommand();
Command fleetRandomCommand();
Command oddsCommand();
Command simCommand();
Command botCommand();
Command checkBotCommand();
Command tournamentCommand();
Command mergeCommand();
Command generateCommand();

namespace {

bool asksFor(const std::vector<std::string>& words, std::string_view option) {
  const auto end = std::find(words.begin(), words.end(), "--");
  return std::find(words.begin(), end, option) != end;
}

const Command* commandNamed(std::string_view name) {
  for (const Command& command : allCommands()) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

/// The commands that start with `word` and have a second word.
std::vector<const Command*> familyOf(const std::string& word) {
  std::vector<const Command*> family;
  for (const Command& command : allCommands()) {
    if (command.name.starts_with(word + ' ')) family.push_back(&command);
  }
  return family;
}

const Command* commandFor(const std::vector<std::string>& words) {
  if (words.empty() || words[0].starts_with('-')) return commandNamed("menu");
  const Command* twoWords = words.size() > 1 ? commandNamed(words[0] + ' ' + words[1]) : nullptr;
  return twoWords != nullptr ? twoWords : commandNamed(words[0]);
}

[[noreturn]] void refuseUnknown(const std::string& word) {
  std::vector<std::string> names;
  for (const Command* command : familyOf(word)) names.push_back(quote(command->name));
  if (!names.empty()) throw InputError(fmt::format("say {}", fmt::join(names, " or ")));
  throw InputError(fmt::format("unknown command {}; see 'battleship --help'", quote(word)));
}

void printHelp(const std::vector<std::string>& words) {
  if (words.empty() || words[0].starts_with('-')) {
    std::cout << programHelp(allCommands());
  } else if (const Command* command = commandFor(words)) {
    std::cout << commandHelp(*command);
  } else {
    const auto family = familyOf(words[0]);
    if (family.empty()) refuseUnknown(words[0]);
    for (const Command* member : family) std::cout << commandHelp(*member) << '\n';
  }
}

}  // namespace

const std::vector<Command>& allCommands() {
  static const std::vector<Command> commands{
      menuCommand(),   playCommand(),    hostCommand(),   joinCommand(),       demoCommand(),
      resumeCommand(), sheetCommand(),   replayCommand(), fleetCheckCommand(), fleetRandomCommand(),
      oddsCommand(),   simCommand(),     botCommand(),    checkBotCommand(),   tournamentCommand(),
      mergeCommand(),  generateCommand()};
  return commands;
}

int runCommandLine(const std::vector<std::string>& words) {
  if (!words.empty() && words[0] == "help") {
    printHelp({words.begin() + 1, words.end()});
  } else if (asksFor(words, "--help") || asksFor(words, "-h")) {
    printHelp(words);
  } else if (asksFor(words, "--version")) {
    std::cout << "battleship " << version() << '\n';
  } else if (usesOriginalFlags(words)) {
    return runOriginalFlags(words);
  } else {
    const Command* command = commandFor(words);
    if (command == nullptr) refuseUnknown(words.at(0));
    const bool isNamed = !words.empty() && !words[0].starts_with('-');
    const auto named = isNamed ? std::ssize(splitWords(command->name)) : 0;
    return command->run(parseArguments(*command, {words.begin() + named, words.end()}));
  }
  return kExitDone;
}

}  // namespace battleship::cli
