#pragma once

#include <vector>

#include "battleship/net/frame.h"
#include "battleship/record/match_record.h"

namespace battleship::net {

// Under the extension each match message is one entry of both logs. So a log alone tells how many
// messages came in, and holds every one that may have to be sent again.

/// The message for an entry that is sent, `moves` shots having been answered before it.
[[nodiscard]] Frame messageFor(const LogEntry& entry, const LogHeader& header, int moves);

/// The entry for `sender`'s message, which comes next in `record`. Throws `Malformed`.
[[nodiscard]] LogEntry entryFor(const Frame& frame, Side sender, const MatchRecord& record);

[[nodiscard]] int messagesFrom(const MatchRecord& record, Side sender);
[[nodiscard]] std::vector<Frame> allMessagesOf(const MatchRecord& record, Side sender);

}  // namespace battleship::net
