#include "battleship/cli/network_options.h"

#include <iostream>

#include "battleship/cli/common_options.h"
#include "battleship/cli/match_runner.h"
#include "battleship/core/errors.h"
#include "battleship/net/address.h"
#include "battleship/net/base_messages.h"
#include "battleship/record/environment.h"

namespace battleship::cli {
namespace {

std::optional<net::Wire> dialectOf(const Arguments& arguments) {
  const auto chosen = arguments.choice("wire", {"auto", "documented", "original"}).value_or(0);
  if (chosen == 0) return std::nullopt;
  return chosen == 1 ? net::Wire::Documented : net::Wire::Original;
}

std::string passwordOf(const Arguments& arguments) {
  if (arguments.text("password") == "") throw InputError("--password is empty");
  return arguments.text("password").value_or(environment("BATTLESHIP_PASSWORD"));
}

std::uint32_t idOf(const Arguments& arguments, std::string_view option, std::uint32_t fallback) {
  return static_cast<std::uint32_t>(arguments.number(option, 0, UINT32_MAX).value_or(fallback));
}

}  // namespace

std::vector<Option> networkOptions(std::vector<Option> own) {
  return withMatchOptions(
      std::move(own), {"rules", "name", "fleet", "bot", "seed", "delay", "hints", "rematch", "log",
                       "game", "id", "password", "timeout", "wire", "plain", "json"});
}

std::optional<Rules> askedRules(const Arguments& arguments) {
  const auto rules = arguments.has("rules") ? std::optional(rulesOf(arguments)) : std::nullopt;
  if (!dialectOf(arguments)) return rules;
  if (rules && *rules != net::base::rules()) {
    throw InputError(
        "--wire fixes the base protocol, which plays only the rules 'open', but "
        "--rules asked for '" +
        toString(*rules) + "'");
  }
  return net::base::rules();
}

net::Settings settingsOf(const Arguments& arguments, Side side, const Seat& seat) {
  net::Settings settings{.side = side,
                         .player = seat.info,
                         .game = idOf(arguments, "game", 0),
                         .id = idOf(arguments, "id", side == net::kHost ? 1 : 2),
                         .rules = askedRules(arguments),
                         .dialect = dialectOf(arguments),
                         .password = passwordOf(arguments),
                         .timeout = timeoutOf(arguments),
                         .delayMilliseconds = delayOf(arguments),
                         .staysForRematch = staysForRematch(seat, arguments)};
  if (settings.dialect && !settings.password.empty()) {
    throw InputError("--wire fixes the base protocol, which has no password");
  }
  return settings;
}

std::optional<std::chrono::seconds> timeoutOf(const Arguments& arguments) {
  const auto seconds = arguments.integer("timeout", 1, 1'000'000);
  return seconds ? std::optional(std::chrono::seconds(*seconds)) : std::nullopt;
}

void reportListening(const net::NetworkGame& game) {
  const net::Settings& settings = game.settings();
  std::cerr << "listening on " + net::hostAndPort(settings.address, settings.port) + '\n';
}

int playOverNetwork(net::NetworkGame& game, Seat& seat, const Arguments& arguments) {
  const net::Settings& settings = game.settings();
  if (settings.side == net::kHost) reportListening(game);
  const auto bot = startBot(game, settings.side, seat, settings.delayMilliseconds);
  return reportResult(showGame(game, seat, arguments), settings.side, arguments);
}

}  // namespace battleship::cli
