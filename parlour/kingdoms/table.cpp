#include "parlour/kingdoms/table.h"

#include <algorithm>
#include <cassert>

namespace parlour::kingdoms {

Side sideOf(Role role) {
  if (role == Role::Spy) return Side::Spy;
  return role == Role::Rebel ? Side::Rebels : Side::Lord;
}

std::vector<Role> rolesFor(std::size_t players) {
  constexpr std::array<std::size_t, 7> kLoyalists{1, 1, 1, 2, 2, 3, 3};
  std::vector<Role> roles(players, Role::Rebel);
  roles.front() = Role::Lord;
  std::fill_n(roles.begin() + 1, kLoyalists.at(players - kFewestPlayers), Role::Loyalist);
  roles.back() = Role::Spy;
  return roles;
}

std::optional<Card> find(const Cards& cards, Kind kind) {
  const auto found = std::ranges::find(cards, kind, &Card::kind);
  return found == cards.end() ? std::nullopt : std::optional(*found);
}

Seat Table::lord() const {
  return static_cast<Seat>(std::ranges::find(players, Role::Lord, &Player::role) - players.begin());
}

std::vector<Seat> Table::livingFrom(Seat first) const {
  std::vector<Seat> living;
  for (std::size_t step = 0; step < players.size(); ++step) {
    const Seat seat = (first + step) % players.size();
    if (players[seat].isAlive) living.push_back(seat);
  }
  return living;
}

int Table::distance(Seat from, Seat to) const {
  const std::vector<Seat> ring = livingFrom(from);
  const auto target = std::ranges::find(ring, to);
  auto steps = static_cast<int>(std::min(target - ring.begin(), ring.end() - target));
  if (find(players[to].inFront, Kind::DefensiveHorse)) ++steps;
  if (find(players[from].inFront, Kind::OffensiveHorse)) --steps;
  return std::max(1, steps);
}

std::optional<Side> Table::winner() const {
  const auto living = [&](Side side) {
    return std::ranges::count_if(players, [&](const Player& player) {
      return player.isAlive && sideOf(player.role) == side;
    });
  };
  if (!players[lord()].isAlive) {
    return living(Side::Lord) + living(Side::Rebels) == 0 ? Side::Spy : Side::Rebels;
  }
  if (living(Side::Rebels) + living(Side::Spy) == 0) return Side::Lord;
  return std::nullopt;
}

Card Table::turnUp() {
  if (deck.empty()) {
    deck.swap(discards);
    random.shuffle(deck);
  }
  // Health limits the hands, so even ten players cannot hold every card.
  assert(!deck.empty());
  const Card card = deck.back();
  deck.pop_back();
  return card;
}

void Table::addToHand(Seat seat, Card card) {
  Cards& hand = players[seat].hand;
  hand.insert(std::upper_bound(hand.begin(), hand.end(), card), card);
}

Table deal(std::size_t players, std::uint64_t seed) {
  constexpr int kFirstHand = 4;
  Table table{{}, fullDeck(), {}, kit::Random(seed)};
  std::vector<Role> roles = rolesFor(players);
  auto rulers = kLords;
  auto others = kOfficers;
  table.random.shuffle(roles);
  table.random.shuffle(rulers);
  table.random.shuffle(others);
  table.random.shuffle(table.deck);
  for (Seat seat = 0; seat < players; ++seat) {
    const General& general = roles[seat] == Role::Lord ? rulers.front() : others[seat];
    table.players.push_back({{general, general.maxHealth}, roles[seat]});
    for (int card = 0; card < kFirstHand; ++card) table.addToHand(seat, table.turnUp());
  }
  return table;
}

}  // namespace parlour::kingdoms
