#pragma once

#include <optional>

#include "kit/random.h"
#include "parlour/kingdoms/cards.h"

namespace parlour::kingdoms {

/// From 0, in the order of play. People count from 1.
using Seat = std::size_t;
inline constexpr Seat kNobody = 99;

inline constexpr std::size_t kFewestPlayers = 4;
inline constexpr std::size_t kMostPlayers = 10;

enum class Role : std::uint8_t { Lord, Loyalist, Rebel, Spy };
/// Those who win together. The loyalists are on the lord's side.
enum class Side : std::uint8_t { Lord, Rebels, Spy };
enum class Phase : std::uint8_t { Start, Judgement, Draw, Play, Discard, End };

inline constexpr std::array kRoleNames{"lord", "loyalist", "rebel", "spy"};
inline constexpr std::array kSideNames{"lord", "rebels", "spy"};
inline constexpr std::array kPhaseNames{"start", "judgement", "draw", "play", "discard", "end"};
[[nodiscard]] inline const char* nameOf(Role role) { return entryFor(role, kRoleNames); }
[[nodiscard]] inline const char* nameOf(Phase phase) { return entryFor(phase, kPhaseNames); }

[[nodiscard]] Side sideOf(Role role);
/// In the order of `Role`.
[[nodiscard]] std::vector<Role> rolesFor(std::size_t players);

/// What all can see of a player.
struct Figure {
  General general;
  /// 0 or less while dying.
  int health = 0;
  bool isAlive = true;
  /// Equipment, and cards that wait for judgement.
  Cards inFront{};

  [[nodiscard]] bool isHurt() const { return health < general.maxHealth; }
};

struct Player : Figure {
  Role role = Role::Lord;
  /// In order.
  Cards hand{};
};

[[nodiscard]] std::optional<Card> find(const Cards& cards, Kind kind);

/// Everything that lies on the table, face up or face down.
struct Table {
  std::vector<Player> players;
  /// Its top is at the back.
  Cards deck{};
  Cards discards{};
  kit::Random random{0};

  [[nodiscard]] Seat lord() const;
  /// The living, in the order of play, from `first` on.
  [[nodiscard]] std::vector<Seat> livingFrom(Seat first) const;
  /// The shorter way round among the living, changed by horses, and at least 1.
  [[nodiscard]] int distance(Seat from, Seat to) const;
  [[nodiscard]] std::optional<Side> winner() const;

  /// Takes the top card. The discards are shuffled to make a new deck when it is empty.
  Card turnUp();
  void addToHand(Seat seat, Card card);
};

/// Roles, generals and four cards each.
[[nodiscard]] Table deal(std::size_t players, std::uint64_t seed);

}  // namespace parlour::kingdoms
