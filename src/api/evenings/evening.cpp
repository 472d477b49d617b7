// An `Evening`'s file, and the changes to its matches. evening_people.cpp has those to its players.

#include "battleship/api/evenings/evening.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/api/evenings/evening_json.h"
#include "battleship/core/errors.h"
#include "battleship/core/random.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

std::optional<std::size_t> findPairing(const std::optional<Schedule>& schedule,
                                       const std::function<bool(const Pairing&)>& isWanted) {
  if (!schedule) throw IllegalMove("the evening has not begun");
  const auto& pairings = schedule->pairings();
  const auto found = std::find_if(pairings.begin(), pairings.end(), isWanted);
  if (found == pairings.end()) return std::nullopt;
  return static_cast<std::size_t>(found - pairings.begin());
}

}  // namespace

Evening::Evening(const Environment& environment, const std::string& file,
                 const std::optional<EveningPlan>& plan)
    : Stored(environment, file) {
  if (plan) file_.create(headerJson(*plan));
  restore();
  releasedLines_ = version();
}

void Evening::start(std::uint64_t seed) {
  if (schedule()) return;
  if (isOver()) throw IllegalMove("the evening is over");
  if (std::ssize(state_.present()) < kFewestPlayers) {
    throw IllegalMove(fmt::format("an evening needs at least {} players", kFewestPlayers));
  }
  append({{"event", "start"},
          {"seed", std::to_string(seed)},
          {"at", kit::timestamp(environment_.scheduler.date())}});
}

void Evening::correct(int round, int winner, const std::string& requestId) {
  requirePlayer(winner, "winner");
  if (state_.hasHad("correct", winner, requestId)) return;
  const auto index = findPairing(
      schedule(), [&](const Pairing& each) { return each.round + 1 == round && each.has(winner); });
  const Pairing* pairing = index ? &schedule()->pairings()[*index] : nullptr;
  if (pairing == nullptr || !pairing->players.a || !pairing->players.b) {
    throw IllegalMove(fmt::format("{} has no opponent in round {}", state_.nameOf(winner), round));
  }
  if (pairing->winner == winner) return;
  requireRoomForChange();
  append({{"event", "correct"}, {"pairing", *index}, {"player", winner}, {"id", requestId}});
}

void Evening::replay(const std::string& match) {
  const auto index = findPairing(schedule(), [&](const Pairing& each) {
    return !match.empty() &&
           (each.match == match || std::count(each.voided.begin(), each.voided.end(), match) > 0);
  });
  requireField(index.has_value(), "match", "be one of the evening's");
  if (schedule()->pairings()[index.value()].match == match) reopen(index.value());
}

void Evening::replay(int round, int player) {
  const auto index = findPairing(
      schedule(), [&](const Pairing& each) { return each.round + 1 == round && each.has(player); });
  requireField(index.has_value(), "player", "have a pairing in that round");
  const Pairing& pairing = schedule()->pairings()[index.value()];
  if (pairing.state == Pairing::State::Played && pairing.match.empty()) reopen(index.value());
}

void Evening::reopen(std::size_t index) {
  const Pairing& pairing = schedule()->pairings()[index];
  if (state_.isEnded) throw IllegalMove("the evening has been ended");
  for (const Side side : kSides) {
    const int player = pairing.players[side].value();
    if (!state_.member(player).departure) continue;
    throw IllegalMove(fmt::format("{} is no longer in the evening", state_.nameOf(player)));
  }
  requireRoomForChange();
  append({{"event", "replay"}, {"pairing", index}});
}

void Evening::end() {
  if (!isOver()) append({{"event", "end"}});
}

EveningPlan Evening::planAgain() const {
  if (!isOver()) throw IllegalMove("the evening is not over");
  EveningPlan next = plan();
  // An organiser who plays is among the players.
  next.organiser.player.name.clear();
  for (const int player : state_.present()) next.players.push_back(state_.holderOf(player));
  return next;
}

void Evening::noteAgain(const std::string& evening) {
  if (state_.again.empty()) append({{"event", "again"}, {"evening", evening}});
}

// The pairs are stored, so that no restart and no later release draws them differently.
void Evening::pairRound() {
  if (!schedule() || !schedule()->needsRound()) return;
  const auto round = static_cast<std::uint64_t>(schedule()->roundsPaired());
  kit::Json pairs = kit::Json::array();
  for (const auto& [first, second] : schedule()->drawRound(Random::derive(state_.seed, round))) {
    pairs.push_back({{"first", first.value()}});
    if (second) pairs.back()["second"] = *second;
  }
  append({{"event", "round"}, {"pairs", std::move(pairs)}});
}

void Evening::beginMatch(std::size_t pairing, const std::string& match) {
  append({{"event", "match"}, {"pairing", pairing}, {"match", match}});
}

void Evening::finishMatch(std::size_t pairing, Side winner, bool isForfeit) {
  append({{"event", "result"},
          {"pairing", pairing},
          {"winner", seatNumber(winner)},
          {"forfeit", isForfeit}});
}

void Evening::voidMatch(std::size_t pairing, bool isRunning) {
  append({{"event", "void"}, {"pairing", pairing}, {"running", isRunning}});
}

void Evening::noteStopped(const std::string& match) {
  append({{"event", "stopped"}, {"match", match}});
}

// A journal has a greatest size. Drops are never refused, so that the evening can always end.
void Evening::requireRoomForChange() const {
  constexpr std::size_t kMostChanges = 1000;
  if (state_.changes.size() + state_.offers.size() < kMostChanges) return;
  throw IllegalMove("this evening has had all the changes that it can hold");
}

std::string Evening::viewJson(int viewer) const {
  if (publicText_.empty()) publicText_ = kit::compact(publicJson(state_));
  std::string text = kit::compact(ownJson(state_, viewer));
  text.back() = ',';
  return text.append(publicText_, 1);
}

kit::Json Evening::summaryJson() const { return listedJson(id(), state_, file_.stamp().written); }

void Evening::release() {
  if (std::exchange(releasedLines_, version()) != version()) subscribers.publish();
}

void Evening::reload(const std::string& failure) {
  environment_.warn(failure);
  try {
    restore();
  } catch (const std::exception&) {
    isGone_ = true;
  }
}

void Evening::restore() {
  load(kEveningFormat, [this](const kit::Journal& journal) {
    EveningState folded;
    for (const kit::JournalLine& line : journal.lines) folded.fold(Fields(line.text));
    state_ = std::move(folded);
    publicText_.clear();
  });
}

void Evening::append(const kit::Json& line) {
  file_.append(std::vector(1, line));
  publicText_.clear();
  state_.fold(Fields(kit::compact(line)));
}

}  // namespace battleship::api
