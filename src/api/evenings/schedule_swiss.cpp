// How a `Schedule` adds the rounds of a Swiss.

#include <algorithm>
#include <bit>
#include <utility>

#include "battleship/api/evenings/schedule.h"

namespace battleship::api {

int Schedule::roundsPlanned() const {
  if (format_ != Format::Swiss) return roundsPaired();
  return rounds_.value_or(std::max(3, std::countr_zero(std::bit_ceil(players_.size()))));
}

bool Schedule::needsRound() const {
  return !isEnded_ && roundsPaired() < roundsPlanned() && players_.size() >= dropped_.size() + 2 &&
         isAllDecided();
}

std::vector<Opponents> Schedule::drawRound(std::uint64_t seed) const {
  std::vector<SwissPlayer> field;
  for (const Standing& standing : standings()) {
    if (standing.isOut) continue;
    SwissPlayer entry{standing.player, standing.points, standing.byes};
    for (const Pairing& pairing : pairings_) {
      if (!pairing.has(entry.player) || !pairing.hasResult()) continue;
      const bool isFirst = pairing.players.a == entry.player;
      ++entry.meetings[*pairing.players[isFirst ? Side::B : Side::A]];
      entry.firstShots += isFirst ? 1 : -1;
    }
    field.push_back(std::move(entry));
  }
  return pairSwissRound(field, roundsPlanned() - roundsPaired() - 1, seed);
}

void Schedule::addRound(const std::vector<Opponents>& round) {
  const int number = roundsPaired();
  for (const Opponents& opponents : round) pairings_.push_back({number, opponents});
  settle();
}

// A drop often ends its round, so that the next is paired before anyone can undo it. The player
// then meets whoever has that round's bye, or takes the bye if there is none.
void Schedule::fitIntoLastRound(int player) {
  const int round = roundsPaired() - 1;
  const auto anyOfTheirs = [&](const auto& isWanted) {
    return std::any_of(pairings_.begin(), pairings_.end(),
                       [&](const Pairing& each) { return each.has(player) && isWanted(each); });
  };
  if (!anyOfTheirs([&](const Pairing& each) { return each.round == round - 1; }) ||
      anyOfTheirs([&](const Pairing& each) { return each.round == round; })) {
    return;
  }
  const auto isBye = [](const Pairing& each) { return each.state == Pairing::State::Bye; };
  const auto bye = std::find_if(pairings_.begin(), pairings_.end(), [&](const Pairing& each) {
    return each.round == round && isBye(each);
  });
  if (bye == pairings_.end()) {
    if (!anyOfTheirs(isBye)) pairings_.push_back({round, {player, std::nullopt}});
    return;
  }
  const int holder = bye->players.a.value();
  if (dropped_.contains(holder)) return;
  if (anyOfTheirs([&](const Pairing& each) { return each.has(holder); })) return;
  bye->players.b = player;
  clear(*bye);
}

}  // namespace battleship::api
