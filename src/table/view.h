#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "battleship/core/match.h"
#include "battleship/record/log_entry.h"

namespace battleship {

enum class Phase : std::uint8_t {
  Connecting,  ///< A seat is still open, so the rules and names are not final.
  Placing,     ///< Until both fleets are placed and the first turn is drawn.
  Playing,
  Proving,  ///< The last move is made, and the fleets are being revealed and audited.
  Over,     ///< The result is final. A rematch may follow, as a new `round`.
  Closed,   ///< A terminal's game has stopped. A table itself never says this.
};

/// Who makes a side's moves.
enum class Control : std::uint8_t { Person, Bot, Peer };

/// How someone came to be out of an evening before its end.
enum class Departure : std::uint8_t { Dropped, Left };

inline constexpr std::size_t kMaxChatLength = 120;

struct Message {
  /// A `Link` message says that the link is lost or back, and outdates every earlier one.
  enum class Kind : std::uint8_t { Notice, Warning, Chat, Link };

  /// Counts a table's messages from 1, so that a screen knows which it has shown.
  std::uint64_t number;
  Kind kind;
  /// Who said it, for chat.
  Side from;
  std::string text;
  /// When it came: the round, and how many shots had been answered in it.
  int round;
  int moves;
};

namespace table {

/// A table reads no clock: it is told the time.
using Time = std::chrono::steady_clock::time_point;

/// All that one viewer may see of a table at one moment. Every text in it is safe to print.
struct View {
  /// Nothing for a spectator.
  std::optional<Side> viewer{};
  Phase phase = Phase::Connecting;
  /// The name of an open seat is empty.
  PerSide<std::string> names{};
  PerSide<Control> control{};
  /// Whether two people share the screen, so that neither is "you".
  bool isHotSeat = false;
  /// Whether the referee is one of the players, whose machine knows both fleets.
  bool isRefereed = false;

  int round = 1;
  /// Matches won in this series, the current one included once it is over.
  PerSide<int> score{};
  Match match{Rules{}};
  /// The events that made `match`.
  std::vector<Event> events{};
  /// The viewer's own, and after the end all that are known.
  PerSide<std::optional<Fleet>> fleets{};
  PerSide<bool> hasPlaced{};
  PerSide<int> hintsUsed{};

  /// Set once the result is final. It overrules `match.outcome()`.
  std::optional<End> end{};
  /// The same on both sides of a proved network match; otherwise empty.
  std::string fingerprint{};
  bool rematchPossible = false;
  PerSide<bool> wantsRematch{};
  PerSide<std::optional<Departure>> departures{};
  /// Whether it is void since it no longer counts in its evening.
  bool isCalledOff = false;

  /// While a clock runs: when `timedSide` loses on time.
  std::optional<Time> turnDeadline{};
  Side timedSide = Side::A;
  PerSide<bool> isAway{};
  /// While the match waits for an opponent who is away: when the viewer may claim it.
  std::optional<Time> claimTime{};

  bool chatPossible = false;
  /// The latest hundred, oldest first. A spectator gets none.
  std::deque<Message> messages{};

  /// For a bot's seat only: its seed for this round, and its last view of the round before.
  std::uint64_t botSeed = 0;
  std::shared_ptr<const View> previous{};

  [[nodiscard]] bool has(Control kind) const { return control.a == kind || control.b == kind; }
  /// Whether this round is called off, or its log is lost or damaged. It is then over, with no
  /// winner.
  [[nodiscard]] bool isVoid() const { return phase == Phase::Over && !end; }
  [[nodiscard]] bool mustPlace(Side side) const {
    return phase == Phase::Placing && !hasPlaced[side];
  }
  [[nodiscard]] bool mustFire(Side side) const {
    return phase == Phase::Playing && match.expected().is(Expected::Kind::Call, side);
  }
  /// Whose turn it is, while the match is on.
  [[nodiscard]] Side shooter() const {
    const Expected due = match.expected();
    return due.kind == Expected::Kind::Answer ? other(due.from) : due.from;
  }
  /// The side to name first: the viewer's, but always the same one in a hot seat.
  [[nodiscard]] Side home() const { return isHotSeat ? Side::A : viewer.value_or(Side::A); }
};

}  // namespace table
}  // namespace battleship
