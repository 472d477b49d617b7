#include "battleship/cli/match_options.h"

namespace battleship::cli {
namespace {

int demo(const Arguments& arguments) {
  app::MatchOptions options = matchOptionsOf(arguments);
  if (!options.bot) options.bot = "density";
  const std::string opponent = arguments.text("opponent").value_or("parity");
  return report(app::demoMatch(options, networkOptionsOf(arguments), opponent), arguments);
}

}  // namespace

Command demoCommand() {
  return {"demo",
          "",
          "watch two bots play over loopback TCP",
          "It leaves a log that 'battleship replay' shows.",
          withMatchOptions({{"opponent", "STRATEGY", "the guest's bot (default: parity)"}},
                           {"rules", "name", "fleet", "bot", "seed", "delay", "log", "game", "id",
                            "timeout", "wire", "plain", "json"}),
          {"battleship demo", "battleship demo --rules classic --bot expert --delay 0"},
          demo};
}

}  // namespace battleship::cli
