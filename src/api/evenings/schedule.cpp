#include "battleship/api/evenings/schedule.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <utility>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::api {

std::string_view toString(Format format) {
  constexpr std::array kNames{"round-robin", "knockout", "swiss"};
  return kNames[static_cast<std::size_t>(format)];
}

Format parseFormat(std::string_view text) {
  for (const Format format : {Format::RoundRobin, Format::Knockout, Format::Swiss}) {
    if (text == toString(format)) return format;
  }
  throw InputError("the format must be round-robin, knockout or swiss, not " + kit::quote(text));
}

std::string_view toString(Pairing::State state) {
  constexpr std::array kNames{"pending", "playing", "played", "bye", "walkover", "cancelled"};
  return kNames[static_cast<std::size_t>(state)];
}

Schedule::Schedule(Format format, std::vector<int> players, std::optional<int> rounds)
    : format_(format), players_(std::move(players)), rounds_(rounds) {
  if (format == Format::RoundRobin) pairRoundRobin();
  if (format == Format::Knockout) pairKnockout();
  settle();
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
  const Pairing& first = pairings_[2 * index - std::bit_ceil(players_.size())];
  const Pairing& second = *(&first + 1);
  const bool areKnown = first.isDecided() && second.isDecided();
  if (!areKnown || pairing.players.a != first.winner || pairing.players.b != second.winner) {
    clear(pairing);
  }
  pairing.players = {first.winner, second.winner};
  return areKnown;
}

// Whether a match has begun among the pairings that the winner of this one goes on to.
bool Schedule::leadsToMatch(std::size_t index) const {
  if (format_ != Format::Knockout || index + 1 == pairings_.size()) return false;
  const std::size_t next = (index + std::bit_ceil(players_.size())) / 2;
  const Pairing::State state = pairings_[next].state;
  return state == Pairing::State::Playing || state == Pairing::State::Played || leadsToMatch(next);
}

void Schedule::clear(Pairing& pairing) {
  if (pairing.state == Pairing::State::Playing) abandoned_.insert(pairing.match);
  if (!pairing.match.empty()) pairing.voided.push_back(pairing.match);
  pairing = {.round = pairing.round, .players = pairing.players, .voided = pairing.voided};
}

// Decides what needs no match. A pairing comes after its feeders, so one pass is enough.
void Schedule::settle() {
  for (std::size_t index = 0; index < pairings_.size(); ++index) {
    Pairing& pairing = pairings_[index];
    if (!fillFromFeeders(index) || pairing.isDecided()) continue;
    if (isEnded_) {
      clear(pairing);
      pairing.state = Pairing::State::Cancelled;
    }
    const auto isHere = [&](Side side) {
      return pairing.players[side] && !dropped_.contains(*pairing.players[side]);
    };
    if (pairing.state != Pairing::State::Pending || (isHere(Side::A) && isHere(Side::B))) continue;
    const bool isBye = !pairing.players.a || !pairing.players.b;
    pairing.state = isBye ? Pairing::State::Bye : Pairing::State::Walkover;
    for (const Side side : kSides) {
      if (isHere(side)) pairing.winner = pairing.players[side];
    }
  }
}

std::optional<std::size_t> Schedule::nextReady() const {
  std::set<std::optional<int>> busy;
  // A pairing that is played again may come before one that is in play.
  for (const Pairing& pairing : pairings_) {
    if (pairing.state == Pairing::State::Playing)
      busy.insert({pairing.players.a, pairing.players.b});
  }
  for (std::size_t index = 0; index < pairings_.size(); ++index) {
    if (pairings_[index].state != Pairing::State::Pending) continue;
    const auto& [a, b] = pairings_[index].players;
    if (a && b && !busy.contains(a) && !busy.contains(b)) return index;
    busy.insert({a, b});
  }
  return std::nullopt;
}

bool Schedule::has(int player) const {
  return std::find(players_.begin(), players_.end(), player) != players_.end();
}

bool Schedule::isAllDecided() const {
  return std::all_of(pairings_.begin(), pairings_.end(), std::mem_fn(&Pairing::isDecided));
}

void Schedule::begin(std::size_t pairing, std::string match) {
  pairings_.at(pairing).state = Pairing::State::Playing;
  pairings_[pairing].match = std::move(match);
}

void Schedule::finish(std::size_t pairing, Side winner, bool isForfeit) {
  Pairing& played = pairings_.at(pairing);
  played.state = Pairing::State::Played;
  played.winner = played.matchWinner = played.players[winner];
  played.isForfeit = isForfeit;
  settle();
}

void Schedule::reopen(std::size_t pairing, bool mayBeRunning) {
  const std::string match = pairings_.at(pairing).match;
  clear(pairings_[pairing]);
  if (!mayBeRunning) noteStopped(match);
  settle();
}

void Schedule::correct(std::size_t pairing, int winner) {
  Pairing& corrected = pairings_.at(pairing);
  if (corrected.state == Pairing::State::Playing) clear(corrected);
  corrected.state = Pairing::State::Played;
  corrected.winner = winner;
  corrected.isForfeit = false;
  settle();
}

void Schedule::drop(int player) {
  dropped_.insert(player);
  settle();
}

void Schedule::reinstate(int player, bool isUndo) {
  dropped_.erase(player);
  for (std::size_t index = 0; index < pairings_.size(); ++index) {
    Pairing& pairing = pairings_[index];
    if (!pairing.has(player) || !pairing.isDecided() || pairing.winner == player) continue;
    const bool wasForfeit = std::exchange(pairing.isForfeit, false);
    const bool isUnplayed = pairing.state != Pairing::State::Played;
    if (isUndo ? isUnplayed || wasForfeit : isUnplayed && !leadsToMatch(index)) clear(pairing);
  }
  if (isUndo && format_ == Format::Swiss) fitIntoLastRound(player);
  settle();
}

void Schedule::end() {
  isEnded_ = true;
  // A Swiss pairs its next round at once. If nobody has finished a match of it, its bye is no
  // point.
  const auto isLast = [&](const Pairing& each) { return each.round + 1 == roundsPaired(); };
  const bool hasBegun = std::any_of(pairings_.begin(), pairings_.end(), [&](const Pairing& each) {
    return isLast(each) && each.state == Pairing::State::Played;
  });
  for (Pairing& pairing : pairings_) {
    if (format_ == Format::Swiss && !hasBegun && isLast(pairing)) clear(pairing);
  }
  settle();
}

}  // namespace battleship::api
