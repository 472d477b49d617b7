#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "battleship/cli/command.h"
#include "battleship/play/autopilot.h"
#include "battleship/record/log_entry.h"

namespace battleship::cli {

/// `own`, followed by the named options of those that the commands which play a match share.
[[nodiscard]] std::vector<Option> withMatchOptions(std::vector<Option> own,
                                                   const std::vector<std::string_view>& names);

/// Who plays a side on this machine, and how.
struct Seat {
  PlayerInfo info;
  /// Empty for a person.
  std::unique_ptr<Player> bot;
  FleetSource fleet;
};

/// Empty without `--fleet`.
[[nodiscard]] FleetSource fleetSourceOf(const Arguments& arguments);

/// The seat that `--name`, `--bot`, `--fleet` and `--seed` describe. Where the `rules` are known
/// already, a bad fleet file is refused now.
[[nodiscard]] Seat ownSeat(const Arguments& arguments, const std::optional<Rules>& rules);
/// `spec` is a strategy, `STRATEGY/PLACER` or `NAME=COMMAND`.
[[nodiscard]] Seat botSeat(const std::string& spec, std::uint64_t seed);

/// A name from an option, made safe and cut to length.
[[nodiscard]] std::string nameOf(const Arguments& arguments, std::string_view option,
                                 std::string_view fallback);
[[nodiscard]] int delayOf(const Arguments& arguments);
/// `--log`, refused now if it exists, or else a new path in the data folder.
[[nodiscard]] std::filesystem::path logPathOf(const Arguments& arguments, std::string_view label);

}  // namespace battleship::cli
