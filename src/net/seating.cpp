#include "battleship/net/seating.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/net/base_messages.h"
#include "battleship/record/journal.h"

namespace battleship::net {
namespace {

void agreeWithBasePeer(const Settings& settings, const Peer& peer, LogHeader& header,
                       Shell& shell) {
  header.rules = base::rules();
  header.players[other(settings.side)].name = fmt::format("Client {}", peer.hello.client);
  if (settings.rules && *settings.rules != header.rules) {
    throw PeerFault(fmt::format(
        "the peer speaks the base protocol, which plays only the rules 'open', but --rules asked "
        "for '{}'",
        toString(*settings.rules)));
  }
  shell.tell(Message::Kind::Warning,
             "The peer speaks the base protocol, so the rules are 'open' and fair play is "
             "unchecked: its answers cannot be proved, and a lost link ends the match.");
  if (settings.turnClock.count() > 0) {
    shell.tell(Message::Kind::Warning, "The base protocol has no turn clock.");
  }
}

void acceptHostsTerms(const Settings& settings, const Offer& offer, LogHeader& header,
                      Shell& shell) {
  header.rules = offer.rules;
  header.network->turnSeconds = offer.turnSeconds;
  try {
    requireFleetFits(offer.rules);
  } catch (const InputError& error) {
    throw PeerFault(fmt::format("cannot play by the host's {}", error.what()));
  }
  if (settings.rules && *settings.rules != offer.rules) {
    shell.tell(Message::Kind::Warning,
               fmt::format("A guest plays by the host's rules: '{}', not '{}'.",
                           toString(offer.rules), toString(*settings.rules)));
  }
}

}  // namespace

LogHeader agreeOnMatch(const Identity& identity, const Peer& peer, Shell& shell) {
  const Settings& settings = identity.settings();
  const Side own = settings.side;
  LogHeader header{
      .kind = MatchKind::Network,
      .started = timestamp(),
      .owner = own,
      .delayMilliseconds = settings.delayMilliseconds,
      .network = NetworkInfo{.address = settings.address,
                             .port = settings.port,
                             .game = settings.game,
                             .timeoutSeconds = static_cast<int>(settings.patience().count())}};
  header.players[own] = settings.player;
  header.network->ids[own] = settings.id;
  header.network->ids[other(own)] = peer.hello.client;

  const auto& offer = peer.hello.offer;
  if (own == kGuest && !settings.password.empty() && !(offer && offer->needsPassword)) {
    shell.tell(Message::Kind::Warning, "This host asked for no password: it could be anyone.");
  }
  if (!offer) {
    agreeWithBasePeer(settings, peer, header, shell);
    return header;
  }
  header.players[own].key = identity.key().publicKey();
  header.players[other(own)] = {.name = offer->name, .key = offer->key};
  if (own == kGuest) {
    acceptHostsTerms(settings, *offer, header, shell);
  } else {
    header.rules = settings.rules.value_or(Rules{});
    header.network->turnSeconds = static_cast<int>(settings.turnClock.count());
  }
  return header;
}

}  // namespace battleship::net
