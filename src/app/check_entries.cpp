#include "battleship/app/check_entries.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/tournament/reports/summary.h"
#include "battleship/ui/progress_bar.h"
#include "kit/process/limits.h"
#include "kit/process/threads.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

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

}  // namespace

std::vector<BotCheck> CheckedEntry::withResult(BotCheck::Result result) const {
  std::vector<BotCheck> found = checks;
  std::erase_if(found, [&](const BotCheck& check) { return check.result != result; });
  return found;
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
    row.emplace_back(kit::split(problems.front().detail, '\n').front());
  }
  return toString(table).substr(1);
}

}  // namespace battleship::app
