#include "battleship/cli/network_options.h"
#include "battleship/core/errors.h"
#include "battleship/net/address.h"

namespace battleship::cli {
namespace {

int host(const Arguments& arguments) {
  Seat seat = ownSeat(arguments, askedRules(arguments).value_or(Rules{}));
  net::Settings settings = settingsOf(arguments, net::kHost, seat);
  if (const auto bind = arguments.text("bind")) {
    const net::Address address = net::parseAddress(*bind);
    if (address.port) throw InputError("--bind takes an address alone; give the port with --port");
    settings.address = address.host;
  }
  settings.port = static_cast<std::uint16_t>(
      arguments.integer("port", 0, UINT16_MAX).value_or(net::kDefaultPort));
  settings.turnClock =
      std::chrono::seconds(arguments.integer("turn-clock", 1, UINT16_MAX).value_or(0));
  net::NetworkGame game(settings, logPathOf(arguments, "host"), true);
  return playOverNetwork(game, seat, arguments);
}

}  // namespace

Command hostCommand() {
  return {"host",
          "",
          "wait for an opponent on the network",
          "The guest plays by your rules. Both sides commit to their fleets first and audit each "
          "other's answers at the end, and a lost link does not lose the match.",
          networkOptions(
              {{"port", "P", "the TCP port (default: 7420; 0 for any free one)"},
               {"bind", "ADDR", "listen on this address only (default: all)"},
               {"turn-clock", "SECONDS", "lose if a turn takes longer (default: no clock)"}}),
          {"battleship host --name Ada", "battleship host --rules classic --password sesame",
           "battleship host --bot expert --port 7500 --json"},
          host};
}

}  // namespace battleship::cli
