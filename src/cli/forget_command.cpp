#include <iostream>

#include "battleship/app/play/play.h"
#include "battleship/cli/common_options.h"

namespace battleship::cli {
namespace {

int runForget(const Arguments& arguments) {
  std::cout << app::forget(arguments.text("name").value_or("")) << '\n';
  return kExitDone;
}

}  // namespace

Command forgetCommand() {
  return {"forget",
          "",
          "make the adaptive level forget what it has learnt of you",
          "It learns anew from your next match on. Your logs, history and statistics stay.",
          {{"name", "NAME", "whom to forget (default: the name that you play under)"}},
          {"battleship forget", "battleship forget --name Ada"},
          runForget};
}

}  // namespace battleship::cli
