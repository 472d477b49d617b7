#include <fmt/format.h>

#include "battleship/app/menu.h"
#include "battleship/app/stats.h"
#include "battleship/files/data_directory.h"
#include "battleship/html/pages.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/local_time.h"
#include "battleship/ui/reports/reports.h"
#include "kit/files/files.h"
#include "kit/process/limits.h"
#include "kit/text/text.h"

namespace battleship::app {

void statsFromMenu(Menu& menu) try {
  const auto progress = [&](std::size_t done, std::size_t total, std::string_view unit) {
    menu.prompter().announce(fmt::format("Working: {} of {} {}...", done, total, unit));
  };
  const auto warn = [&](const std::string& text) { menu.tellProblem(text); };
  const Statistics stats = gatherStatistics({"", kit::usableCores(), progress, warn});
  std::vector<ui::Choice> choices;
  // A section with nothing to draw keeps its place beside the others.
  for (const auto& [title, finding, picture] : ui::statsSections(stats))
    choices.push_back({title, "", finding, picture.empty() ? "\n" : picture});
  std::string damaged;
  for (const auto& log : stats.damaged)
    damaged += std::filesystem::path(log.path).filename().string() + '\n';
  if (!damaged.empty()) choices.push_back({"Damaged logs", "", "These were skipped.", damaged});
  choices.push_back({"Save a page", "", "All of this, with charts, for a browser."});
  choices.push_back({"Back"});
  for (std::size_t chosen = 0;;) {
    chosen = menu.prompter().choose(stats.isOfBots ? "Your bots" : "Statistics", choices, chosen);
    if (chosen == choices.size() - 1) return;
    if (chosen != choices.size() - 2) continue;
    const std::filesystem::path page = dataDirectory() / "stats.html";
    kit::replaceFile(page, html::statsPage(stats, ui::isTransposed(), ui::localTime));
    menu.prompter().tell("The page is saved", "Open this in a browser: " + kit::escaped(page));
  }
} catch (const std::runtime_error& error) {
  menu.tellProblem(error.what());
}

}  // namespace battleship::app
