#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "battleship/core/event.h"
#include "battleship/core/fleet.h"
#include "battleship/core/match.h"

namespace battleship {

using Digest = std::array<std::uint8_t, 32>;
using Secret = std::array<std::uint8_t, 32>;
using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

/// The most characters in a player's name, on the wire and in a log.
inline constexpr std::size_t kMaxNameLength = 24;

enum class MatchKind : std::uint8_t { Network, Computer, HotSeat, Tournament, Web };
/// `Refereed` is for a match whose referee was one of its players, and so knew both fleets.
enum class FairPlay : std::uint8_t { Unchecked, Proved, Violated, Refereed };

/// `a` or `b`.
[[nodiscard]] std::string_view toString(Side side);
[[nodiscard]] std::string_view toString(MatchKind kind);
[[nodiscard]] std::string_view toString(FairPlay fairPlay);

struct PlayerInfo {
  std::string name;
  /// The strategy or outside bot that plays this side here; empty for a person or a peer.
  std::string bot{};
  std::uint64_t seed = 0;
  /// Both sides have one under the protocol's extension, and neither otherwise.
  std::optional<PublicKey> key{};
  /// The public ID of the player of `serve` who had this side; empty for a guest and elsewhere.
  std::string id{};
};

struct NetworkInfo {
  /// Where the host listens, or where the guest dials.
  std::string address;
  std::uint16_t port = 0;
  std::uint32_t game = 0;
  PerSide<std::uint32_t> ids{};
  int timeoutSeconds = 0;
  /// 0 for no clock.
  int turnSeconds = 0;
  /// Whether the log is that of a host who asked for no password.
  bool isOpenToAll = false;
};

/// A log's first line: all that resuming needs, except the private key.
struct LogHeader {
  MatchKind kind = MatchKind::Computer;
  std::string started{};
  Rules rules{};
  PerSide<PlayerInfo> players{};
  /// Whose log it is. Nobody's in a hot seat or a tournament.
  std::optional<Side> owner{};
  /// Counts the matches of a series from 1; `score` is the wins before this one.
  int round = 1;
  PerSide<int> score{};
  int delayMilliseconds = 0;
  std::optional<NetworkInfo> network{};

  /// Whether it is a match of `host --web`, in which the host's machine holds both fleets.
  [[nodiscard]] bool isRefereedByPlayer() const { return kind == MatchKind::Web && owner; }
};

/// A fleet placed on this machine. It is never sent.
struct FleetPlaced {
  Side by;
  Fleet fleet;
};

struct FleetCommitted {
  Side by;
  Digest commitment;
};

struct RollCommitted {
  Side by;
  Digest commitment;
};

struct RollRevealed {
  Side by;
  Secret roll;
};

struct FleetRevealed {
  Side by;
  Fleet fleet;
  Secret salt;
  /// The fleet as it was spelled. If that is no fleet, `fleet` is empty.
  std::string text{};
};

/// A signature over the whole match.
struct Signed {
  Side by;
  Signature signature;
};

struct HintUsed {
  Side by;
};

/// Something for a reader to know, such as why the match stopped.
struct Note {
  std::string text;
};

/// The last line. Its outcome overrules the moves' when the winner turns out to have cheated.
struct End {
  Outcome outcome;
  FairPlay fairPlay = FairPlay::Unchecked;
  /// What the cheat was, or why the result is unproved.
  std::string detail{};
  /// The owner's signature over the log so far, under the protocol's extension.
  std::optional<Signature> seal{};
};

using LogEntry =
    std::variant<Start, Call, Answer, Repeat, Forfeit, FleetPlaced, FleetCommitted, RollCommitted,
                 RollRevealed, FleetRevealed, Signed, HintUsed, Note, End>;

}  // namespace battleship
