#pragma once

#include <functional>

#include "battleship/table/bot_seat.h"
#include "battleship/table/view.h"

namespace battleship {

enum class FailureKind : std::uint8_t {
  Other,
  Input,     ///< The user's arguments or files are at fault.
  Password,  ///< The host wants a password, or another one.
};

namespace seat {

/// What a terminal knows of its game that the table does not: the link, and the log's place.
struct GameInfo {
  /// While `Connecting`: what is going on, and for a host the commands that join it.
  std::string status{};
  std::vector<std::string> joinCommands{};
  /// While a host waits for a browser too: the link, and its QR code as rows in which `1` is dark.
  std::string webLink{};
  std::vector<std::string> webQr{};
  /// The links for the machine's other networks.
  std::vector<std::string> otherWebLinks{};
  /// While the link is down: when the wait for the peer ends, and whether it left on purpose.
  std::optional<table::Time> linkDeadline{};
  bool hasPeerLeft = false;
  /// `extended`, `documented`, `original` or `web`; empty for a local game, or while unknown.
  std::string wire{};
  /// Empty until there is a log.
  std::string logPath{};
  /// Whether `resume` could go on from the log if the game stopped now.
  bool resumable = false;
};

/// All that a terminal may show to one viewer. Every text in it is safe to print.
struct View : table::View, GameInfo {
  /// Why the game closed, unless it was played out or left on purpose.
  std::string failure;
  FailureKind failureKind = FailureKind::Other;
};

/// A bot that decides its shots in microseconds, on the thread that asks it.
using Gunner = std::function<table::BotSeat::Decision(const table::View&)>;

/// That the opponent cannot be reached, and for how long the game waits. Empty if they can be.
[[nodiscard]] std::string absenceText(const View& view);
/// From now, rounded up, and never negative.
[[nodiscard]] int secondsUntil(table::Time deadline);

}  // namespace seat
}  // namespace battleship
