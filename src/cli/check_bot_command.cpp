#include <fmt/format.h>

#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "battleship/bots/bot_check.h"
#include "battleship/bots/player_spec.h"
#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/tournament/confinement.h"
#include "battleship/tournament/reports/summary.h"
#include "battleship/ui/progress_bar.h"
#include "kit/process/command_line.h"
#include "kit/process/limits.h"
#include "kit/process/threads.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::cli {
namespace {

struct CheckedEntry {
  std::string name;
  /// None for a built-in strategy. A bot that cannot be started fails the one check `start`.
  std::vector<BotCheck> checks{};

  [[nodiscard]] std::vector<BotCheck> withResult(BotCheck::Result result) const {
    std::vector<BotCheck> found = checks;
    std::erase_if(found, [&](const BotCheck& check) { return check.result != result; });
    return found;
  }
};

CheckedEntry checkEntry(const PlayerSpec& player, BotCheckOptions options,
                        const Sandboxes& sandboxes) {
  CheckedEntry entry{player.name};
  if (!player.isOutside()) return entry;
  if (!sandboxes.empty()) options.sandbox = sandboxes.at(player.name);
  try {
    checkBot(player.command, options,
             [&](const BotCheck& check) { entry.checks.push_back(check); });
  } catch (const InputError& error) {
    entry.checks.push_back({"start", "can be started", BotCheck::Result::Failed, error.what()});
  }
  return entry;
}

std::vector<CheckedEntry> checkEntries(const std::vector<PlayerSpec>& players,
                                       const BotCheckOptions& options, const Sandboxes& sandboxes) {
  std::vector<CheckedEntry> entries(players.size());
  ui::ProgressBar bar;
  const auto progress = [&](auto done, auto count) { bar.update(done, count, "entries"); };
  kit::onThreads(kit::usableCores(), progress)(players.size(), [&](std::size_t index, std::size_t) {
    entries[index] = checkEntry(players[index], options, sandboxes);
  });
  return entries;
}

std::string entriesTable(const std::vector<CheckedEntry>& entries) {
  using Result = BotCheck::Result;
  Table table{{{"Entry", "Result", "Passed", "Rule", "What is wrong"}}, "llrll"};
  std::map<std::string, std::vector<std::string>> entriesByAdvice;
  for (const CheckedEntry& entry : entries) {
    const std::vector<BotCheck> failures = entry.withResult(Result::Failed);
    const std::vector<BotCheck> problems =
        failures.empty() ? entry.withResult(Result::Warned) : failures;
    auto& row = table.rows.emplace_back(std::vector<std::string>{
        entry.name,
        problems.empty()   ? "ok"
        : failures.empty() ? "warning"
                           : "FAILED",
        entry.checks.empty()
            ? "built in"
            : fmt::format("{}/{}", entry.withResult(Result::Passed).size(), entry.checks.size())});
    if (problems.empty()) continue;
    row.push_back(problems.front().name +
                  (problems.size() > 1 ? fmt::format(" +{}", problems.size() - 1) : ""));
    std::string_view advice = problems.front().detail;
    row.emplace_back(kit::takeLine(advice));
    if (!advice.empty()) entriesByAdvice[std::string(advice)].push_back(entry.name);
  }
  std::string text = toString(table).substr(1);
  if (!entriesByAdvice.empty()) text += '\n';
  for (const auto& [advice, names] : entriesByAdvice)
    text += fmt::format("For {}: {}\n", kit::joined(names, ", "), advice);
  return text;
}

kit::Json entryJson(const CheckedEntry& entry) {
  auto checks = kit::Json::array();
  for (const BotCheck& check : entry.checks) {
    checks.push_back({{"name", check.name},
                      {"rule", check.rule},
                      {"result", toString(check.result)},
                      {"detail", check.detail},
                      {"transcript", check.transcript}});
  }
  return {{"passed", entry.withResult(BotCheck::Result::Failed).empty()}, {"checks", checks}};
}

/// Tells `My Bot=python3 a.py` from `python3 a.py --depth=3`, in which a program or its file comes
/// before the `=`.
bool startsWithName(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) return false;
  const std::string_view name = text.substr(0, equals);
  const auto words = kit::splitWords(name);
  if (words.empty() || name.find('/') != std::string_view::npos) return false;
  return words.size() == 1 ||
         (name.find(" -") == std::string_view::npos && name.find('.') == std::string_view::npos &&
          !kit::programIfAny(std::string(words.front()), "."));
}

/// From one word or many, with or without the `NAME=` that other commands need.
std::vector<std::string> botCommandOf(std::vector<std::string> words) {
  if (words.empty()) return words;
  std::string& first = words.front();
  if (startsWithName(first)) first.erase(0, first.find('=') + 1);
  if (words.size() == 1) return kit::splitCommandLine(first);
  if (first.empty()) words.erase(words.begin());
  return words;
}

int checkOne(const Arguments& arguments, const BotCheckOptions& options) {
  const auto command = botCommandOf(arguments.operands());
  if (command.empty())
    throw InputError("COMMAND is missing: give a bot's command, or --players FILE");
  CheckedEntry entry;
  checkBot(command, options, [&](const BotCheck& check) {
    entry.checks.push_back(check);
    if (!arguments.has("json")) std::cout << toString(check) << std::flush;
  });

  const auto failures = std::ssize(entry.withResult(BotCheck::Result::Failed));
  if (arguments.has("json")) {
    printJson(entryJson(entry));
  } else {
    std::cout << (failures == 0 ? "\nThe bot follows the protocol.\n"
                                : "\nThe bot breaks " + kit::pluralised(failures, "rule") + ".\n");
  }
  return failures == 0 ? kExitDone : kExitFailed;
}

int checkAll(const Arguments& arguments, const BotCheckOptions& options) {
  if (!arguments.operands().empty()) throw InputError("give a COMMAND or --players, not both");
  const std::string file = *arguments.text("players");
  const std::vector<PlayerSpec> specs = readPlayers(Registry::builtIn(), file);
  const bool isConfined = !arguments.has("no-sandbox");
  const auto entries = checkEntries(
      specs, options,
      isConfined ? sandboxesOf(specs, directoriesOf(specs, {}), {}, {file}) : Sandboxes{});
  kit::Json players;
  std::size_t passed = 0;
  for (const CheckedEntry& entry : entries) {
    players.push_back({{"name", entry.name}});
    players.back().update(entryJson(entry));
    passed += entry.withResult(BotCheck::Result::Failed).empty() ? 1U : 0U;
  }
  if (arguments.has("json")) {
    printJson(
        {{"passed", passed == entries.size()}, {"sandbox", isConfined}, {"players", players}});
  } else {
    std::cout << entriesTable(entries) << '\n'
              << passed << " of " << entries.size()
              << " follow the protocol. --json has each entry's exchange and error output.\n";
    if (!isConfined) std::cout << "The bots ran with --no-sandbox.\n";
  }
  return passed == entries.size() ? kExitDone : kExitFailed;
}

int runCheckBot(const Arguments& arguments) {
  const int memory = memoryOf(arguments).value_or(arguments.has("players") ? kContestMemory : 0);
  BotCheckOptions options{timeLimitsOf(arguments), memory};
  if (arguments.has("rules")) options.rules = rulesOf(arguments);
  return arguments.has("players") ? checkAll(arguments, options) : checkOne(arguments, options);
}

}  // namespace

Command checkBotCommand() {
  return {
      .name = "check-bot",
      .operands = "[COMMAND...]",
      .summary = "test a bot against the protocol, rule by rule",
      .details =
          "Starts the bot afresh for each rule, and shows the last lines of the exchange "
          "where it breaks one; the exit status is then 1. The command runs without a "
          "shell, and may be given as NAME=COMMAND. Quote it if it has options of its own. The "
          "bots of --players are confined as in "
          "a tournament; a COMMAND is not.",
      .options = {{"rules", "RULES", "ask it to play these rules only (default: every rule key)"},
                  {"players", "FILE",
                   "check every NAME=COMMAND in a file, into one table; implies --memory " +
                       std::to_string(kContestMemory)},
                  noSandboxOption(),
                  moveTimeOption(),
                  timeBankOption(),
                  startTimeOption(),
                  memoryOption(),
                  jsonOption()},
      .examples = {"battleship check-bot 'python3 examples/bot.py'",
                   "battleship check-bot ./mybot --rules classic --move-time 100",
                   "battleship check-bot --players class.txt --rules classic"},
      .run = runCheckBot,
  };
}

}  // namespace battleship::cli
