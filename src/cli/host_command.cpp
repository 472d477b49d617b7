#include "battleship/cli/match_options.h"
#include "battleship/cli/web_options.h"

namespace battleship::cli {
namespace {

int host(const Arguments& arguments) {
  app::NetworkOptions network = networkOptionsOf(arguments);
  network.address = listeningAddressOf(arguments);
  network.turnClock =
      std::chrono::seconds(arguments.integer("turn-clock", 1, UINT16_MAX).value_or(0));
  network.web = arguments.has("web") || arguments.has("web-port") || arguments.has("public-url") ||
                arguments.has("allow-host") || arguments.has("trusted-proxy");
  network.webAccess = publicAccessOf(arguments);
  network.webPort = arguments.integer<std::uint16_t>("web-port", 0);
  return report(app::hostMatch(matchOptionsOf(arguments), network), arguments);
}

}  // namespace

Command hostCommand() {
  return {"host",
          "",
          "wait for an opponent on the network",
          "The guest plays by your rules. Both sides commit to their fleets first and audit each "
          "other's answers at the end, and a lost link does not lose the match. Against a guest in "
          "a browser, this machine is the referee instead, and knows both fleets.",
          withMatchOptions(
              {{"port", "P", "the TCP port (default: 7420; 0 for any free one)"},
               {"bind", "ADDR", "listen on this address only (default: all)"},
               {"web", "", "show a link and a QR code, so that the guest may use a browser"},
               {"web-port", "P", "the port for browsers (default: 7421; 0 for any free one)"},
               publicUrlOption(),
               trustedProxyOption(),
               allowHostOption(),
               {"turn-clock", "SECONDS", "lose if a turn takes longer (default: no clock)"}}),
          {"battleship host --name Ada", "battleship host --web",
           "battleship host --rules classic --password sesame",
           "battleship host --bot expert --port 7500 --json"},
          host};
}

}  // namespace battleship::cli
