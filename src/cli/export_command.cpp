#include <iostream>

#include "battleship/app/export.h"
#include "battleship/cli/common_options.h"

namespace battleship::cli {
namespace {

int runExport(const Arguments& arguments) {
  const app::ExportOptions options{.sources = arguments.operands(),
                                   .isCsv = arguments.choice("format", {"csv", "jsonl"}) != 1,
                                   .hasFleets = arguments.has("fleets")};
  return app::exportShots(options, std::cout) ? kExitDone : kExitBadInput;
}

}  // namespace

Command exportCommand() {
  return {
      "export",
      "DIR|LOG...",
      "print a row for each shot of tournaments or logs",
      "The columns are game, move, by, cell, answer, side and source. DIR is a tournament's "
      "folder, or a folder of logs. "
      "A tournament's games keep their numbers, and logs count from 1. A source that is "
      "damaged is named, the rest still go out, and the exit status is 2.",
      {{"format", "csv|jsonl", "a table with a header (default), or a JSON object a line"},
       {"fleets", "", "add the column fleet: the ships that were shot at, where they are known"}},
      {"battleship export league > shots.csv", "battleship export match.jsonl --format jsonl",
       "battleship export league --fleets > labelled.csv"},
      runExport};
}

}  // namespace battleship::cli
