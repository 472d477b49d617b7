#pragma once

#include "battleship/net/handshake.h"
#include "battleship/net/session_io.h"

namespace battleship::net {

/// The header of a first match against `peer`. Tells the user what they should know before it, and
/// throws `PeerFault` if no match with this peer can be what they asked for.
[[nodiscard]] LogHeader agreeOnMatch(const Identity& identity, const Peer& peer, SessionIo& io);

}  // namespace battleship::net
