#include "parlour/kingdoms/view.h"

namespace parlour::kingdoms {

View viewFor(const Game& game, Seat viewer) {
  const Table& table = game.table();
  View view{.seat = viewer,
            .lord = table.lord(),
            .deckSize = table.deck.size(),
            .turn = game.turn(),
            .risk = game.risk(),
            .events = game.events(),
            .isOver = game.isOver(),
            .winner = table.winner()};
  const bool isPlaying = viewer != kNobody && table.players[viewer].isAlive;
  if (isPlaying) view.hand = table.players[viewer].hand;
  for (Seat seat = 0; seat < table.players.size(); ++seat) {
    const Player& player = table.players[seat];
    SeenPlayer seen{static_cast<const Figure&>(player), std::nullopt, player.hand.size()};
    if (seat == viewer || seat == view.lord || !player.isAlive || view.isOver) {
      seen.role = player.role;
    }
    if (isPlaying && player.isAlive && seat != viewer) seen.distance = table.distance(viewer, seat);
    view.players.push_back(seen);
  }
  if (!view.isOver && game.question().seat == viewer) {
    view.question = game.question();
    view.moves = game.legalMoves();
  }
  return view;
}

}  // namespace parlour::kingdoms
