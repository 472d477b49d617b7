#include "battleship/app/play/play.h"

#include <iostream>

#include "battleship/core/errors.h"
#include "battleship/core/random.h"
#include "battleship/net/base_messages.h"
#include "battleship/net/network_game.h"
#include "kit/environment.h"

namespace battleship::app {
namespace {

/// The rules, if the user asked for any.
std::optional<Rules> askedRules(const MatchOptions& options, const NetworkOptions& network) {
  if (!network.dialect) return options.rules;
  if (options.rules && *options.rules != net::base::rules()) {
    throw InputError(
        "--wire fixes the base protocol, which plays only the rules 'open', but --rules asked for "
        "'" +
        toString(*options.rules) + "'");
  }
  return net::base::rules();
}

net::SessionOptions settingsFor(Side side, const Participant& own, const MatchOptions& options,
                                const NetworkOptions& network) {
  const std::string password =
      network.password.empty() ? kit::environment("BATTLESHIP_PASSWORD") : network.password;
  if (network.dialect && !password.empty()) {
    throw InputError("--wire fixes the base protocol, which has no password");
  }
  return {.side = side,
          .player = own.info,
          .address = network.address.host,
          .port = network.address.port.value_or(net::kDefaultPort),
          .game = network.game,
          .id = network.id.value_or(side == net::kHost ? 1 : 2),
          .rules = askedRules(options, network),
          .dialect = network.dialect,
          .password = password,
          .timeout = network.timeout,
          .turnClock = network.turnClock,
          .delayMilliseconds = delayOf(options),
          .staysForRematch = staysForRematch(own, options)};
}

MatchResult runOverNetwork(const net::SessionOptions& settings, const std::filesystem::path& log,
                           std::optional<MatchRecord> resumed, Participant& own,
                           const MatchOptions& options) {
  net::NetworkGame game(settings, log, std::move(resumed));
  if (settings.side == net::kHost) reportListening(game.options());
  return runMatch(game, own, options, settings.delayMilliseconds);
}

}  // namespace

void reportListening(const net::SessionOptions& settings) {
  std::cerr << "listening on " + kit::hostAndPort(settings.address, settings.port) + '\n';
}

MatchResult hostMatch(const MatchOptions& options, const NetworkOptions& network) {
  Participant own = ownParticipant(options, askedRules(options, network).value_or(Rules{}));
  auto settings = settingsFor(net::kHost, own, options, network);
  settings.isFindable = network.findable;
  const std::filesystem::path log = newLogPath(options, "host");
  return network.web ? hostWithWeb(settings, own, log, options, network)
                     : runOverNetwork(settings, log, {}, own, options);
}

MatchResult joinMatch(const MatchOptions& options, const NetworkOptions& network) {
  Participant own = ownParticipant(options, askedRules(options, network));
  const auto settings = settingsFor(net::kGuest, own, options, network);
  return runOverNetwork(settings, newLogPath(options, "guest"), {}, own, options);
}

MatchResult demoMatch(const MatchOptions& options, const NetworkOptions& network,
                      const std::string& opponent) {
  Participant first = ownParticipant(options, askedRules(options, network).value_or(Rules{}));
  Participant second = botParticipant(opponent, Random::derive(first.info.seed, 1));
  auto settings = settingsFor(net::kHost, first, options, network);
  settings.address = "127.0.0.1";
  settings.port = 0;
  net::NetworkGame host(settings, newLogPath(options, "demo"));

  settings = host.options();
  settings.side = net::kGuest;
  settings.player = second.info;
  ++settings.id;
  // The host's log tells the whole match, so the guest keeps none.
  net::NetworkGame guest(settings, {});
  const auto guestBot = startBot(guest, net::kGuest, second, settings.delayMilliseconds);
  return runMatch(host, first, options, settings.delayMilliseconds);
}

MatchResult resumeNetwork(const MatchOptions& options, const NetworkOptions& network,
                          const std::filesystem::path& log, MatchRecord record) {
  auto settings = net::optionsOf(record.header());
  Participant own = loggedParticipant(record.header(), settings.side, options);
  settings.staysForRematch = staysForRematch(own, options);
  settings.delayMilliseconds = delayOf(options, settings.delayMilliseconds);
  settings.port = network.address.port.value_or(settings.port);
  if (!network.address.host.empty()) settings.address = network.address.host;
  if (network.timeout) settings.timeout = network.timeout;
  return runOverNetwork(settings, log, std::move(record), own, options);
}

}  // namespace battleship::app
