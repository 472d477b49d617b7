#include <iostream>

#include "battleship/analysis/json.h"
#include "battleship/app/output_file.h"
#include "battleship/app/stats.h"
#include "battleship/cli/common_options.h"
#include "battleship/html/pages.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/local_time.h"
#include "battleship/ui/progress_bar.h"
#include "battleship/ui/reports/reports.h"
#include "kit/files/files.h"

namespace battleship::cli {
namespace {

Statistics gatherWithProgress(const Arguments& arguments) {
  ui::ProgressBar bar;
  const auto progress = [&](auto done, auto total, auto unit) { bar.update(done, total, unit); };
  const auto warn = [](const std::string& text) { std::cerr << "warning: " << text << '\n'; };
  return app::gatherStatistics(
      {arguments.text("name").value_or(""), threadsOf(arguments), progress, warn});
}

int runStats(const Arguments& arguments) {
  const auto page = arguments.text("html");
  if (page) app::requirePageMayGoTo(*page);
  const Statistics stats = gatherWithProgress(arguments);
  for (const auto& log : stats.damaged)
    std::cerr << "warning: skipped " << log.path << ": " << log.cause << '\n';
  if (page) {
    kit::replaceFile(*page, html::statsPage(stats, ui::isTransposed(), ui::localTime));
    std::cerr << "wrote " << kit::escaped(*page) << '\n';
  }
  if (arguments.has("json")) {
    std::cout << statsJson(stats) << '\n';
  } else if (!page) {
    std::cout << ui::statsText(stats);
  }
  return kExitDone;
}

}  // namespace

Command statsCommand() {
  return {"stats",
          "",
          "show your record, your accuracy over time and your habits",
          "It reads the logs in the data folder, but for those of 'serve', and names and skips any "
          "that is damaged. The "
          "first run reviews your latest matches, "
          "at about a second each; later runs review only the new ones.",
          {{"name", "NAME", "whose matches (default: all that you played; if none, your bots')"},
           {"html", "FILE", "write one self-contained page with charts"},
           threadsOption(),
           jsonOption()},
          {"battleship stats", "battleship stats --name Ada --html ada.html"},
          runStats};
}

}  // namespace battleship::cli
