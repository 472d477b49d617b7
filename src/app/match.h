#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "battleship/record/log_entry.h"
#include "battleship/seat/autopilot.h"

namespace battleship::app {

/// `Quiet` leaves standard output to the caller: a person plays on standard error.
enum class Display : std::uint8_t { FullScreen, Plain, Quiet };

/// The default wait before a bot's shot, in milliseconds, when someone is watching.
inline constexpr int kWatchableDelay = 300;

/// What every kind of match takes. Whatever is unset has a default.
struct MatchOptions {
  Display display = Display::Plain;
  std::optional<Rules> rules{};
  std::string name{};
  /// A strategy, `STRATEGY/PLACER` or `NAME=COMMAND`, to play in the user's place.
  std::optional<std::string> bot{};
  /// A level or a bot, as for `bot`, to play against on this machine.
  std::optional<std::string> against{};
  std::optional<std::filesystem::path> fleetFile{};
  std::optional<std::uint64_t> seed{};
  std::optional<int> delay{};
  bool hints = false;
  /// Whether to ask about a rematch even if input is no terminal.
  bool rematch = false;
  std::optional<std::filesystem::path> log{};
};

/// The user's last view of their game.
using MatchResult = seat::View;

/// Says who won, where the log is and how to go on, as far as `display` has not shown it.
void printResult(const MatchResult& result, Display display);

// The steps that local and network matches share.

/// Who plays a side on this machine.
struct Participant {
  PlayerInfo info;
  /// Empty for a person.
  std::unique_ptr<Player> bot{};
  table::FleetSource fleet{};
  /// What their opponent has learnt of them, if it learns.
  std::function<std::vector<std::string>(const Rules&)> noticedHabits{};
};

/// The user, or their bot. Where the `rules` are known already, a bad fleet file is refused now.
[[nodiscard]] Participant ownParticipant(const MatchOptions& options,
                                         const std::optional<Rules>& rules);
[[nodiscard]] Participant botParticipant(const std::string& spec, std::uint64_t seed,
                                         std::string_view name = {});
[[nodiscard]] Participant loggedParticipant(const LogHeader& header, Side side,
                                            const MatchOptions& options);
/// `name`, or `fallback` if it is blank, made safe. If it must be cut, standard error is told.
[[nodiscard]] std::string playerName(std::string_view name, std::string_view fallback);

/// The given delay; else none if `Quiet`; else a resumed match's own; else one fit for the output.
[[nodiscard]] int delayOf(const MatchOptions& options, std::optional<int> logged = {});
/// The given path, refused now if it is taken, or else a new one in the data folder.
[[nodiscard]] std::filesystem::path newLogPath(const MatchOptions& options, std::string_view label);
[[nodiscard]] bool staysForRematch(const Participant& own, const MatchOptions& options);

/// Nothing for a person.
[[nodiscard]] std::unique_ptr<seat::Autopilot> startBot(seat::Game& game, Side side,
                                                        Participant& participant, int delay);
/// Plays or shows the user's side until the game ends or the user leaves.
[[nodiscard]] MatchResult runMatch(seat::Game& game, Participant& own, const MatchOptions& options,
                                   int delay);

}  // namespace battleship::app
