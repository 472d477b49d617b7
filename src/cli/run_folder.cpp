#include "battleship/cli/run_folder.h"

#include <iostream>

#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/reports/reports.h"
#include "kit/files/files.h"

namespace battleship::cli {

Option outOption() {
  return {"out", "DIR",
          "the folder for the games and the report (default: a new one among the logs)"};
}

std::filesystem::path outFolderOf(const Arguments& arguments) {
  const auto given = arguments.text("out");
  if (given && given->empty()) throw InputError("--out needs the name of a folder");
  return given ? std::filesystem::path(*given) : freshLogPath("tournament").replace_extension();
}

void printResults(const Arguments& arguments, const TournamentResults& results) {
  std::cout << (arguments.has("json") ? resultsJson(results) + '\n' : toString(results))
            << std::flush;
  std::cerr << "report: " << kit::escaped(results.settings.folder / kReportFile) << '\n';
}

}  // namespace battleship::cli
