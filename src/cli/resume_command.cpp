#include "battleship/app/play/play.h"
#include "battleship/cli/match_options.h"

namespace battleship::cli {
namespace {

int resume(const Arguments& arguments) {
  app::MatchOptions options = matchOptionsOf(arguments);
  app::NetworkOptions network = networkOptionsOf(arguments);
  if (!arguments.operands().empty()) options.log = arguments.operands().front();
  if (const auto address = arguments.text("address")) network.address = net::parseAddress(*address);
  const auto result = app::resume(options, network);
  return result ? report(*result, arguments) : kExitDone;
}

}  // namespace

Command resumeCommand() {
  return {"resume",
          "[LOG]",
          "go on with an unfinished match or sheet, the latest by default",
          "For a network match, the other side must be waiting still, or resume too. A host "
          "listens and a guest dials as before.",
          withMatchOptions(
              {{"address", "HOST[:PORT]", "where the host is now, if that has changed"},
               {"against", "PLAYER", "the outside bot that played the other side, to run again"}},
              {"fleet", "bot", "seed", "delay", "hints", "rematch", "timeout", "plain", "json"}),
          {"battleship resume", "battleship resume game.jsonl --timeout 300"},
          resume};
}

}  // namespace battleship::cli
