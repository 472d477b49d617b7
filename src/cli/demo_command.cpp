#include "battleship/cli/match_runner.h"
#include "battleship/cli/network_options.h"
#include "battleship/core/random.h"

namespace battleship::cli {
namespace {

int demo(const Arguments& arguments) {
  Seat first =
      ownSeat(arguments.withDefault("bot", "density"), askedRules(arguments).value_or(Rules{}));
  Seat second =
      botSeat(arguments.text("opponent").value_or("parity"), Random::derive(first.info.seed, 1));

  net::Settings settings = settingsOf(arguments, net::kHost, first);
  settings.address = "127.0.0.1";
  settings.port = 0;
  net::NetworkGame host(settings, logPathOf(arguments, "demo"), false);

  settings = host.settings();
  settings.side = net::kGuest;
  settings.player = second.info;
  ++settings.id;
  // The host's log tells the whole match, so the guest keeps none.
  net::NetworkGame guest(settings, std::nullopt, false);
  const auto guestBot = startBot(guest, net::kGuest, second, settings.delayMilliseconds);
  const auto hostBot = startBot(host, net::kHost, first, settings.delayMilliseconds);
  return reportResult(showGame(host, first, arguments), net::kHost, arguments);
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
