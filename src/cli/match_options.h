#pragma once

#include <vector>

#include "battleship/app/play/play.h"
#include "battleship/cli/common_options.h"

namespace battleship::cli {

/// `own`, followed by the named options of those that matches share; by all of them if none is
/// named.
[[nodiscard]] std::vector<Option> withMatchOptions(std::vector<Option> own,
                                                   const std::vector<std::string_view>& names = {});

/// Whether what was given as a name was meant to run a bot: `mine=python3 bot.py`, `./bot`.
[[nodiscard]] bool looksLikeCommand(std::string_view name);
/// The command as `--bot` takes it, ready to paste into a shell.
[[nodiscard]] std::string botArgument(const std::string& command);

[[nodiscard]] app::MatchOptions matchOptionsOf(const Arguments& arguments);
/// All but the address.
[[nodiscard]] app::NetworkOptions networkOptionsOf(const Arguments& arguments);
/// `--bind` and `--port`.
[[nodiscard]] net::Address listeningAddressOf(const Arguments& arguments);

/// Prints how the match went, and returns the exit status.
[[nodiscard]] int report(const app::MatchResult& result, const Arguments& arguments);

}  // namespace battleship::cli
