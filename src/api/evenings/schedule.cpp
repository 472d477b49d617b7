#include "battleship/api/evenings/schedule.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <utility>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::api {

std::string_view toString(Format format) {
  return format == Format::Knockout ? "knockout" : "round-robin";
}

Format parseFormat(std::string_view text) {
  for (const Format format : {Format::RoundRobin, Format::Knockout}) {
    if (text == toString(format)) return format;
  }
  throw InputError("the format must be round-robin or knockout, not " + kit::quote(text));
}

Schedule::Schedule(Format format, std::vector<int> players)
    : format_(format), players_(std::move(players)) {
  format == Format::Knockout ? pairKnockout() : pairRoundRobin();
  decideUnplayed();
}

// The circle method: one place stays, and the others turn about it.
void Schedule::pairRoundRobin() {
  std::vector<std::optional<int>> circle(players_.begin(), players_.end());
  if (circle.size() % 2 == 1) circle.emplace(circle.begin());
  for (int round = 0; round + 1 < std::ssize(circle); ++round) {
    for (std::size_t place = 0; place < circle.size() / 2; ++place) {
      Pairing pairing{round, {circle[place], circle[circle.size() - 1 - place]}};
      // Side A fires first, so all get it about as often.
      const bool swaps = place == 0 ? round % 2 == 1 : place % 2 == 1;
      if (swaps) std::swap(pairing.players.a, pairing.players.b);
      pairings_.push_back(pairing);
    }
    std::rotate(circle.begin() + 1, circle.end() - 1, circle.end());
  }
}

// The usual seeding, 1-8, 4-5, 2-7, 3-6, in which all byes fall in the first round and spread out.
void Schedule::pairKnockout() {
  std::vector<std::size_t> seeds{0};
  while (seeds.size() < players_.size()) {
    std::vector<std::size_t> doubled;
    for (const std::size_t seed : seeds) {
      doubled.insert(doubled.end(), {seed, 2 * seeds.size() - 1 - seed});
    }
    seeds = doubled;
  }
  for (std::size_t place = 0; place < seeds.size(); place += 2) {
    Pairing& pairing = pairings_.emplace_back();
    pairing.players.a = players_[seeds[place]];
    if (seeds[place + 1] < players_.size()) pairing.players.b = players_[seeds[place + 1]];
  }
  for (int round = 1; (seeds.size() >> (round + 1)) > 0; ++round) {
    pairings_.insert(pairings_.end(), seeds.size() >> (round + 1), Pairing{round});
  }
}

// False while a pairing's players are not yet known.
bool Schedule::fillFromFeeders(std::size_t index) {
  Pairing& pairing = pairings_[index];
  if (format_ != Format::Knockout || pairing.round == 0) return true;
  const std::size_t first = 2 * index - std::bit_ceil(players_.size());
  pairing.players = {pairings_[first].winner, pairings_[first + 1].winner};
  return pairings_[first].isDecided() && pairings_[first + 1].isDecided();
}

void Schedule::decideUnplayed() {
  for (std::size_t index = 0; index < pairings_.size(); ++index) {
    Pairing& pairing = pairings_[index];
    if (pairing.state != Pairing::State::Pending || !fillFromFeeders(index)) continue;
    const auto isHere = [&](Side side) {
      return pairing.players[side] && !dropped_.contains(*pairing.players[side]);
    };
    if (isHere(Side::A) && isHere(Side::B)) continue;
    const bool isBye = !pairing.players.a || !pairing.players.b;
    pairing.state = isBye ? Pairing::State::Bye : Pairing::State::Walkover;
    for (const Side side : kSides) {
      if (isHere(side)) pairing.winner = pairing.players[side];
    }
  }
}

std::optional<std::size_t> Schedule::nextReady() const {
  std::set<std::optional<int>> busy;
  for (std::size_t index = 0; index < pairings_.size(); ++index) {
    const Pairing& pairing = pairings_[index];
    if (pairing.isDecided()) continue;
    const auto& [a, b] = pairing.players;
    const bool areFree = a && b && !busy.contains(a) && !busy.contains(b);
    if (areFree && pairing.state == Pairing::State::Pending) return index;
    busy.insert({a, b});
  }
  return std::nullopt;
}

void Schedule::begin(std::size_t pairing, std::string match) {
  pairings_.at(pairing).state = Pairing::State::Playing;
  pairings_[pairing].match = std::move(match);
}

void Schedule::finish(std::size_t pairing, Side winner) {
  pairings_.at(pairing).state = Pairing::State::Played;
  pairings_[pairing].winner = pairings_[pairing].players[winner];
  decideUnplayed();
}

void Schedule::reopen(std::size_t pairing) {
  pairings_.at(pairing).state = Pairing::State::Pending;
  pairings_[pairing].voided.push_back(std::exchange(pairings_[pairing].match, {}));
  decideUnplayed();
}

void Schedule::drop(int player) {
  dropped_.insert(player);
  decideUnplayed();
}

bool Schedule::isOver() const {
  return std::all_of(pairings_.begin(), pairings_.end(), std::mem_fn(&Pairing::isDecided));
}

Standing Schedule::tally(int player) const {
  Standing standing{player};
  for (const Pairing& pairing : pairings_) {
    if (!pairing.has(player) || !pairing.isDecided() || pairing.state == Pairing::State::Bye) {
      continue;
    }
    ++(pairing.winner == player ? standing.wins : standing.losses);
  }
  standing.isOut =
      dropped_.contains(player) || (format_ == Format::Knockout && standing.losses > 0);
  return standing;
}

// The greater, the better.
std::pair<int, int> Schedule::merit(const Standing& standing) const {
  int roundsSurvived = 0;
  int winsOverEquals = 0;
  for (const Pairing& pairing : pairings_) {
    if (pairing.winner != standing.player) continue;
    ++roundsSurvived;
    const auto loser = pairing.players.a == standing.player ? pairing.players.b : pairing.players.a;
    if (loser && tally(*loser).wins == standing.wins) ++winsOverEquals;
  }
  if (format_ == Format::RoundRobin) return {standing.wins, winsOverEquals};
  return {!standing.isOut || pairings_.back().winner == standing.player, roundsSurvived};
}

std::vector<Standing> Schedule::standings() const {
  std::vector<Standing> standings;
  std::map<int, std::pair<int, int>> merits;
  for (const int player : players_) {
    standings.push_back(tally(player));
    merits[player] = merit(standings.back());
  }
  for (Standing& standing : standings) {
    for (const auto& [player, others] : merits) standing.rank += others > merits[standing.player];
  }
  std::sort(standings.begin(), standings.end(), [](const Standing& left, const Standing& right) {
    return std::pair(left.rank, left.player) < std::pair(right.rank, right.player);
  });
  return standings;
}

std::vector<int> Schedule::winners() const {
  std::vector<int> winners;
  if (!isOver()) return winners;
  for (const Standing& standing : standings()) {
    const bool hasWon = format_ == Format::Knockout ? pairings_.back().winner == standing.player
                                                    : standing.rank == 1 && standing.wins > 0;
    if (hasWon) winners.push_back(standing.player);
  }
  return winners;
}

}  // namespace battleship::api
