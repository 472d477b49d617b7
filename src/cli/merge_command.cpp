#include "battleship/cli/run_folder.h"

namespace battleship::cli {
namespace {

int runMerge(const Arguments& arguments) {
  const auto& shards = arguments.operands();
  printResults(arguments, mergeShards({shards.begin(), shards.end()}, outFolderOf(arguments),
                                      {arguments.has("allow-changed")}));
  return kExitDone;
}

}  // namespace

Command mergeCommand() {
  return {
      .name = "merge",
      .operands = "DIR...",
      .summary = "join the shards of a tournament",
      .details =
          "Takes every shard of one run, in any order, and writes the folder that a single "
          "run would have written. A shard that is missing, doubled, unfinished or of "
          "another run is refused, and nothing is written.",
      .options = {outOption(),
                  {"allow-changed", "", "join shards although a bot differs between them"},
                  jsonOption()},
      .examples = {"battleship merge part1 part2 --out whole",
                   "battleship merge shards/* --out whole --json"},
      .run = runMerge,
  };
}

}  // namespace battleship::cli
