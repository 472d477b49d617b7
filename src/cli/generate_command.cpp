#include <iostream>

#include "battleship/cli/commands.h"
#include "battleship/cli/completions.h"
#include "battleship/cli/man_page.h"
#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship::cli {
namespace {

int generate(const Arguments& arguments) {
  const std::string& kind = arguments.operands().front();
  if (kind == "man") {
    std::cout << manPage(allCommands());
  } else if (kind == "bash") {
    std::cout << bashCompletions(allCommands());
  } else if (kind == "zsh") {
    std::cout << zshCompletions(allCommands());
  } else {
    throw InputError("generate makes man, bash or zsh, not " + quote(kind));
  }
  return kExitDone;
}

}  // namespace

Command generateCommand() {
  return {"generate",
          "man|bash|zsh",
          "print the man page, or completions for a shell",
          "An installed battleship has all three in place already.",
          {},
          {"battleship generate man | man -l -", "source <(battleship generate bash)"},
          generate};
}

}  // namespace battleship::cli
