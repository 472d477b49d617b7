#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/bots/bot_check.h"
#include "battleship/bots/command_line.h"
#include "battleship/cli/common_options.h"
#include "battleship/cli/time_limit_options.h"
#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship::cli {
namespace {

int runCheckBot(const Arguments& arguments) {
  const auto& words = arguments.operands();
  const auto command = words.size() == 1 ? splitCommandLine(words.front()) : words;
  if (command.empty()) throw InputError("COMMAND is empty");
  const auto rules = arguments.has("rules") ? std::optional(rulesOf(arguments)) : std::nullopt;

  nlohmann::ordered_json checks;
  int failures = 0;
  checkBot(command, timeLimitsOf(arguments), rules, [&](const BotCheck& check) {
    failures += check.result == BotCheck::Result::Failed ? 1 : 0;
    checks.push_back({{"name", check.name},
                      {"rule", check.rule},
                      {"result", toString(check.result)},
                      {"detail", check.detail},
                      {"transcript", check.transcript}});
    if (!arguments.has("json")) std::cout << toString(check) << std::flush;
  });

  if (arguments.has("json")) {
    printJson({{"passed", failures == 0}, {"checks", checks}});
  } else {
    std::cout << (failures == 0 ? "\nThe bot follows the protocol.\n"
                                : "\nThe bot breaks " + counted(failures, "rule") + ".\n");
  }
  return failures == 0 ? kExitDone : kExitFailed;
}

}  // namespace

Command checkBotCommand() {
  return {
      .name = "check-bot",
      .operands = "COMMAND...",
      .summary = "test a bot against the protocol, rule by rule",
      .details =
          "Starts the bot afresh for each rule, and shows the last lines of the exchange "
          "where it breaks one; the exit status is then 1. The command runs without a "
          "shell, and is not sandboxed. Quote it if it has options of its own.",
      .options = {{"rules", "RULES", "ask it to play these rules only (default: every rule key)"},
                  moveTimeOption(),
                  startTimeOption(),
                  jsonOption()},
      .examples = {"battleship check-bot 'python3 examples/bot.py'",
                   "battleship check-bot ./mybot --rules classic --move-time 100"},
      .run = runCheckBot,
  };
}

}  // namespace battleship::cli
