#pragma once

#include <optional>
#include <span>

#include "battleship/web/routes/api.h"
#include "battleship/web/token.h"

namespace battleship::web {

[[nodiscard]] std::span<const Route> playerRoutes();

/// The key in the header `Player`; nothing without one, or on a terminal host's server, which has
/// no players. Throws `Refusal` if it is no player's key. It never waits for a writer.
[[nodiscard]] std::optional<Token> playerKeyOf(const Api& api, const Request& request);

}  // namespace battleship::web
