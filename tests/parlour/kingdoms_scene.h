#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "parlour/kingdoms/narration.h"

namespace parlour::kingdoms {

using Names = std::vector<std::string>;

struct Part {
  std::string_view general;
  Role role = Role::Rebel;
  /// The starts of cards' names: "Attack", "Attack 8♥".
  Names hand{};
  Names inFront{};
  /// 0 for the general's full health.
  int health = 0;
};

inline Card take(Cards& cards, const std::string& name) {
  const auto found = std::ranges::find_if(
      cards, [&](const Card& card) { return toString(card).starts_with(name); });
  if (found == cards.end()) throw std::logic_error("there is no " + name);
  const Card card = *found;
  cards.erase(found);
  return card;
}

/// A table laid by hand. `top` is turned up first; below it lie horses and armour, which answer
/// nothing.
inline Table tableOf(const std::vector<Part>& parts, const Names& top = {}) {
  std::vector<General> generals(kLords.begin(), kLords.end());
  generals.insert(generals.end(), kOfficers.begin(), kOfficers.end());
  Table table{{}, fullDeck()};
  for (const Part& part : parts) {
    const General general = *std::ranges::find(generals, part.general, &General::name);
    Player player{{general, part.health > 0 ? part.health : general.maxHealth}, part.role};
    for (const auto& name : part.hand) player.hand.push_back(take(table.deck, name));
    for (const auto& name : part.inFront) player.inFront.push_back(take(table.deck, name));
    std::sort(player.hand.begin(), player.hand.end());
    table.players.push_back(player);
  }
  Cards stacked;
  for (const auto& name : top) stacked.push_back(take(table.deck, name));
  table.deck.insert(table.deck.end(), stacked.rbegin(), stacked.rend());
  return table;
}

/// A game that a test plays by names.
struct Scene : Game {
  explicit Scene(const std::vector<Part>& parts, const Names& top = {})
      : Game(tableOf(parts, top)) {}

  [[nodiscard]] const Player& operator[](Seat seat) const { return table().players[seat]; }
  [[nodiscard]] bool asks(Seat seat, Step::Type type) const {
    return !isOver() && question().seat == seat && question().type == type;
  }

  [[nodiscard]] std::optional<Move> legal(Verb verb, const std::string& card = "",
                                          Seat target = kNobody, Seat second = kNobody) const {
    for (const Move& move : legalMoves()) {
      const bool isCard =
          card.empty() ? !move.card : move.card && toString(*move.card).starts_with(card);
      if (isCard && move == Move{verb, move.card, target, second}) return move;
    }
    return std::nullopt;
  }

  void make(Verb verb, const std::string& card = "", Seat target = kNobody, Seat second = kNobody) {
    Game::play(legal(verb, card, target, second).value());
  }
  void use(const std::string& card, Seat target = kNobody) { make(Verb::Play, card, target); }
  void pass() { make(Verb::Pass); }

  /// All do as little as they may, until `seat` is next asked what to play.
  void skipTo(Seat seat) {
    while (!asks(seat, Step::Type::Play)) Game::play(legalMoves().back());
  }

  [[nodiscard]] bool hasTold(const std::string& sentence) const {
    const View view = viewFor(*this, kNobody);
    return std::ranges::any_of(
        events(), [&](const Event& event) { return narrate(view, event) == sentence; });
  }
};

}  // namespace parlour::kingdoms
