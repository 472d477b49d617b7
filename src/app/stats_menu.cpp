#include <fmt/format.h>

#include "battleship/analysis/findings.h"
#include "battleship/app/menu.h"
#include "battleship/app/stats.h"
#include "battleship/files/data_directory.h"
#include "battleship/html/pages.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/stats_text.h"
#include "kit/files/files.h"
#include "kit/process/limits.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

std::string damageReport(const Statistics& stats) {
  std::string text;
  for (const auto& log : stats.damaged)
    text += std::filesystem::path(log.path).filename().string() + '\n';
  return text;
}

void showStats(Menu& menu) {
  const auto progress = [&](std::size_t done, std::size_t total, std::string_view unit) {
    menu.prompter().announce(fmt::format("Working: {} of {} {}...", done, total, unit));
  };
  const auto warn = [&](const std::string& text) { menu.tellProblem(text); };
  const Statistics stats = gatherStatistics({"", kit::usableCores(), progress, warn});
  // A section with nothing to draw keeps its place beside the others.
  const auto section = [](const char* label, const std::string& finding,
                          const std::string& picture) {
    return ui::Choice{label, "", finding, picture.empty() ? "\n" : picture};
  };
  std::vector<ui::Choice> choices{
      section("Record", recordFinding(stats), ui::recordTable(stats)),
      section("Habits", habitFinding(stats), ui::habitTable(stats)),
      section("Accuracy", accuracyFinding(stats), ui::accuracyPicture(stats)),
      section("Hiding", hidingFinding(stats), ui::sharesPicture(stats, stats.hides)),
      section("Firing", firingFinding(stats), ui::sharesPicture(stats, stats.fires))};
  if (!stats.damaged.empty())
    choices.push_back(section("Damaged logs", "These were skipped.", damageReport(stats)));
  choices.push_back({"Save a page", "", "All of this, with charts, for a browser."});
  choices.push_back({"Back"});
  for (std::size_t chosen = 0;;) {
    chosen = menu.prompter().choose(stats.isOfBots ? "Your bots" : "Statistics", choices, chosen);
    if (chosen == choices.size() - 1) return;
    if (chosen != choices.size() - 2) continue;
    const std::filesystem::path page = dataDirectory() / "stats.html";
    kit::replaceFile(page, html::statsPage(stats, ui::isTransposed()));
    menu.prompter().tell("The page is saved", "Open this in a browser: " + kit::escaped(page));
  }
}

}  // namespace

void statsFromMenu(Menu& menu) {
  try {
    showStats(menu);
  } catch (const std::runtime_error& error) {
    menu.tellProblem(error.what());
  }
}

}  // namespace battleship::app
