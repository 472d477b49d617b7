#pragma once

#include "battleship/net/handshake.h"
#include "battleship/table/table.h"

namespace battleship::net {

/// The plan of a table that waits for its peer.
[[nodiscard]] table::Plan waitingPlan(const SessionOptions& options, std::string log);

/// The header of a first match against `peer`. Tells the user what they should know before it, and
/// throws `PeerFault` if no match with this peer can be what they asked for.
[[nodiscard]] LogHeader agreeOnMatch(const Identity& identity, const Peer& peer,
                                     table::Table& table);

}  // namespace battleship::net
