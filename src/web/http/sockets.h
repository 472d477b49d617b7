#pragma once

#include "battleship/web/options.h"
#include "kit/files/listener.h"

namespace battleship::web {

[[nodiscard]] bool hasHungUp(int socket);

/// Reads and drops what comes on `socket` until `deadline`, and then closes it. Closing with input
/// unread would reset the connection, and the sender would never see our refusal.
void drainAndClose(api::Scheduler& scheduler, std::shared_ptr<kit::Descriptor> socket,
                   api::Time deadline);

/// Lets this process open as many files as it may, and lowers the limits to what then fits.
[[nodiscard]] Options withinOpenFileLimit(Options options);

}  // namespace battleship::web
