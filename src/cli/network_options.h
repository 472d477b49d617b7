#pragma once

#include <vector>

#include "battleship/cli/match_options.h"
#include "battleship/net/network_game.h"

namespace battleship::cli {

/// `own`, followed by the options that `host` and `join` share.
[[nodiscard]] std::vector<Option> networkOptions(std::vector<Option> own);

/// The rules, if the user asked for any.
[[nodiscard]] std::optional<Rules> askedRules(const Arguments& arguments);
/// All but the address and the port.
[[nodiscard]] net::Settings settingsOf(const Arguments& arguments, Side side, const Seat& seat);
[[nodiscard]] std::optional<std::chrono::seconds> timeoutOf(const Arguments& arguments);

/// Prints `listening on ADDR:PORT` to standard error.
void reportListening(const net::NetworkGame& game);

/// Plays `seat`'s side of a game to its end, and returns the exit status.
[[nodiscard]] int playOverNetwork(net::NetworkGame& game, Seat& seat, const Arguments& arguments);

}  // namespace battleship::cli
