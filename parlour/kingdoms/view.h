#pragma once

#include "parlour/kingdoms/game.h"

namespace parlour::kingdoms {

struct SeenPlayer : Figure {
  /// Known of the lord, the dead and oneself, and of all at the end.
  std::optional<Role> role{};
  std::size_t handSize = 0;
  /// From the viewer; 0 if there is none to tell.
  int distance = 0;
};

/// All that one seat may know. Bots and screens are given nothing else.
struct View {
  Seat seat = kNobody;
  Seat lord = kNobody;
  std::vector<SeenPlayer> players{};
  Cards hand{};
  std::size_t deckSize = 0;
  Turn turn{};
  int risk = 0;
  std::vector<Event> events{};
  bool isOver = false;
  std::optional<Side> winner{};
  /// The moves are empty unless the question is for this seat.
  Step question{};
  std::vector<Move> moves{};
};

/// The one place that hides things. `kNobody` is an onlooker.
[[nodiscard]] View viewFor(const Game& game, Seat viewer);

}  // namespace parlour::kingdoms
