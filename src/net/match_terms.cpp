#include "battleship/net/handshake.h"

#include <fmt/format.h>

#include "battleship/net/base_messages.h"

namespace battleship::net {
namespace {

void agreeWithBasePeer(const SessionOptions& options, const Peer& peer, LogHeader& header,
                       table::Table& table) {
  header.rules = base::rules();
  header.players[other(options.side)].name = fmt::format("Client {}", peer.hello.client);
  if (options.rules && *options.rules != header.rules) {
    throw PeerFault(fmt::format(
        "the peer speaks the base protocol, which plays only the rules 'open', but --rules asked "
        "for '{}'",
        toString(*options.rules)));
  }
  table.notify(Message::Kind::Warning,
               "The peer speaks the base protocol, so the rules are 'open' and fair play is "
               "unchecked: its answers cannot be proved, nothing is encrypted, and a lost link "
               "ends the match.");
  if (options.turnClock.count() > 0) {
    table.notify(Message::Kind::Warning, "The base protocol has no turn clock.");
  }
}

}  // namespace

table::Plan waitingPlan(const SessionOptions& options, std::string log) {
  table::Plan plan{.setup = {options.dialect ? base::rules() : options.rules.value_or(Rules{})},
                   .log = std::move(log),
                   .kind = MatchKind::Network,
                   .owner = options.side};
  plan.seats[options.side] = {options.player};
  return plan;
}

LogHeader agreeOnMatch(const Identity& identity, const Peer& peer, table::Table& table) {
  const SessionOptions& options = identity.options;
  const Side own = options.side;
  LogHeader header{
      .kind = MatchKind::Network,
      .owner = own,
      .delayMilliseconds = options.delayMilliseconds,
      .network = NetworkInfo{.address = options.address,
                             .port = options.port,
                             .game = options.game,
                             .timeoutSeconds = static_cast<int>(options.peerTimeout().count()),
                             .isOpenToAll = own == kHost && options.password.empty()}};
  header.players[own] = options.player;
  header.network->ids[own] = options.id;
  header.network->ids[other(own)] = peer.hello.client;

  const auto& offer = peer.hello.offer;
  if (own == kGuest && !options.password.empty() && !peer.knowsPassword) {
    table.notify(Message::Kind::Warning, "This host asked for no password: it could be anyone.");
  }
  if (!offer) {
    agreeWithBasePeer(options, peer, header, table);
    return header;
  }
  header.players[own].key = identity.key.publicKey();
  header.players[other(own)] = {.name = offer->name, .key = offer->key};
  if (own == kGuest) {
    header.rules = peer.rules.value();
    header.network->turnSeconds = offer->turnSeconds;
  } else {
    header.rules = options.rules.value_or(Rules{});
    header.network->turnSeconds = static_cast<int>(options.turnClock.count());
  }
  return header;
}

}  // namespace battleship::net
