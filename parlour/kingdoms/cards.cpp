#include "parlour/kingdoms/cards.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace parlour::kingdoms {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kKinds{{
    {"Attack", "1 damage at distance 1; once a turn"},
    {"Dodge", "stops an Attack"},
    {"Peach", "heals 1: you, or anyone dying"},
    {"Duel", "trade Attacks; the first to stop takes 1 damage"},
    {"Dismantle", "discards another's card, or stops an Attack"},
    {"Acedia", "no play phase, unless a heart is judged"},
    {"Lightning", "goes round until 2 to 9 of spades: 3 damage"},
    {"Eight Trigrams", "armour that dodges if a red card is judged"},
    {"+1 horse", "+1 to others' distance to you"},
    {"-1 horse", "-1 to your distance to others"},
}};

constexpr std::array<std::pair<Card, std::string_view>, 6> kHorses{{
    {{Kind::DefensiveHorse, Suit::Spades, 5}, "Shadow Runner"},
    {{Kind::DefensiveHorse, Suit::Clubs, 5}, "Hex Mark"},
    {{Kind::DefensiveHorse, Suit::Hearts, 13}, "Flying Lightning"},
    {{Kind::OffensiveHorse, Suit::Hearts, 5}, "Red Hare"},
    {{Kind::OffensiveHorse, Suit::Spades, 13}, "Ferghana Horse"},
    {{Kind::OffensiveHorse, Suit::Diamonds, 13}, "Violet Stallion"},
}};

}  // namespace

Cards fullDeck() {
  Cards deck{{Kind::Lightning, Suit::Spades, 1}};
  const auto inEverySuit = [&](Kind kind, std::initializer_list<int> ranks) {
    for (const Suit suit : {Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds}) {
      for (const int rank : ranks) deck.push_back({kind, suit, rank});
    }
  };
  inEverySuit(Kind::Attack, {6, 7, 8, 9, 10, 11});
  inEverySuit(Kind::Dodge, {2, 3, 4, 9, 10});
  inEverySuit(Kind::Peach, {1, 11, 12});
  inEverySuit(Kind::Duel, {1, 2, 3, 4, 7});
  inEverySuit(Kind::Dismantle, {12, 13});
  inEverySuit(Kind::Acedia, {8});
  inEverySuit(Kind::EightTrigrams, {5, 6});
  for (const auto& horse : kHorses) deck.push_back(horse.first);
  std::sort(deck.begin(), deck.end());
  return deck;
}

std::string_view nameOf(const Card& card) {
  for (const auto& [horse, name] : kHorses) {
    if (horse == card) return name;
  }
  return entryFor(card.kind, kKinds).first;
}

std::string toString(const Card& card) {
  constexpr std::array kRanks{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
  constexpr std::array kSuits{"♠", "♥", "♣", "♦"};
  return fmt::format("{} {}{}", nameOf(card), entryFor(card.rank - 1, kRanks),
                     entryFor(card.suit, kSuits));
}

std::string_view effectOf(Kind kind) { return entryFor(kind, kKinds).second; }

}  // namespace parlour::kingdoms
