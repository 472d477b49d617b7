#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/strategies/shoot_out.h"

// The daily fleet. All of it follows from the date, so it is the same on every machine.

namespace battleship::daily {

/// A date on the player's own calendar, which belongs to no time zone.
using Day = std::chrono::sys_days;

/// Reads `2027-01-31`, from 1970 on. Throws `InputError`.
[[nodiscard]] Day parseDay(std::string_view text);
[[nodiscard]] std::string dayText(Day day);
/// The latest date that has begun anywhere on earth at `now`.
[[nodiscard]] Day latestDay(std::chrono::system_clock::time_point now);

/// `classic`.
[[nodiscard]] const Rules& rules();
/// Every legal fleet is as likely as any other.
[[nodiscard]] Fleet fleetOf(Day day);
/// The game that `expert` plays against that fleet. Its shots are par. It takes milliseconds.
[[nodiscard]] ShootOut expertGame(Day day);
/// The game after these shots. Throws `InputError`, with the number of the shot at fault.
[[nodiscard]] ShootOut playerGame(Day day, std::span<const std::string> cells);

/// How a finished game compares with `expert`'s.
struct Result {
  struct Row {
    std::string_view label;
    std::int64_t player;
    std::int64_t expert;
  };

  /// "3 under par".
  std::string headline;
  /// "You sank the fleet in 41 shots. Expert took 44."
  std::string summary;
  std::vector<Row> table;
};

[[nodiscard]] Result resultOf(const ShootOut& game, const ShootOut& expert);

/// The lines of a finished game to paste into a chat. They tell no cell and no single answer.
/// A streak under two days is left out.
[[nodiscard]] std::string shareText(Day day, std::span<const Shot> shots, int par, int streak);

}  // namespace battleship::daily
