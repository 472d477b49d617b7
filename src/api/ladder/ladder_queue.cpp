// How a `Ladder` pairs those who wait, and seats them.

#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/analysis/ladder_rating.h"
#include "battleship/api/api.h"
#include "battleship/api/worker_pools.h"

namespace battleship::api {

bool Ladder::rejoin(const Seeker& seeker) {
  const std::string id = matchOf(seeker.contender.player);
  if (id.empty()) return false;
  Pairing& pairing = pairings_.at(id);
  if (pairing.stage == Pairing::Stage::Opening) {
    pairing.seekers.push_back(seeker);
    return true;
  }
  const auto match = follow(id);
  if (match) seat(seeker, pairing, *match);
  return match != nullptr;
}

void Ladder::seek(Seeker seeker) {
  const std::string player = seeker.contender.player;
  dropAbandoned();
  Scheduler& scheduler = api_.environment.scheduler;
  const Duration wait = seeker.deadline - scheduler.now();
  waiting_.push_back(std::move(seeker));
  if (waiting_.front().contender.player != player) return pair(waiting_.front(), &waiting_.back());
  if (wait <= Duration{}) return endWaits();
  scheduler.post([this] { endWaits(); }, wait);
}

void Ladder::endWaits() {
  dropAbandoned();
  const Time now = api_.environment.scheduler.now();
  for (auto seeker = waiting_.begin(); seeker != waiting_.end();) {
    if (seeker->deadline > now) {
      ++seeker;
    } else if (seeker->acceptsLevel) {
      return pair(*seeker, nullptr);
    } else {
      const Reply reply = seeker->reply;
      seeker = waiting_.erase(seeker);
      reply({Status::NoContent});
    }
  }
}

// Someone who has closed the page must not be given a match that they would then lose.
void Ladder::dropAbandoned() {
  std::erase_if(waiting_, [](const Seeker& seeker) {
    const bool isGone = seeker.request.isAbandoned();
    if (isGone) seeker.reply({Status::NoContent});
    return isGone;
  });
}

std::optional<std::string> Ladder::waitingName() {
  dropAbandoned();
  if (waiting_.empty()) return std::nullopt;
  return waiting_.front().entrant.player.name;
}

void Ladder::pair(const Seeker& first, const Seeker* second) {
  const Environment& environment = api_.environment;
  // Seat 0 fires first, which is worth some points, so the seats are drawn.
  const Side side = api_.directory.nextSeed() % 2 == 0 ? Side::A : Side::B;
  table::Plan plan{.setup = {environment.ladderRules, false, kTurnSeconds}, .isRated = true};
  RatedPairing stored{Token::random().id(), {}, dateNow()};
  const auto enter = [&](Side seat, const Seeker& seeker) {
    plan.seats[seat] = seeker.entrant;
    stored.sides[seat] = seeker.contender;
    matchOfPlayer_[seeker.contender.player] = stored.match;
  };
  enter(side, first);
  if (second != nullptr) enter(other(side), *second);
  if (second == nullptr) plan.setup.delayMilliseconds = first.delayMilliseconds;
  // All who wait are one of these two players.
  pairings_[stored.match] = {.sides = stored.sides, .seekers = {waiting_.begin(), waiting_.end()}};
  waiting_.clear();

  environment.scheduler.run(kLadderPool, [this, stored, plan, side]() mutable -> Task {
    try {
      if (!plan.seats[other(side)]) {
        const LevelMark& mark = nearestMark(store_.ratingOf(stored.sides[side]).value);
        stored.sides[other(side)] = {std::string(mark.level.name), "", true};
      }
      store_.addPairing(stored);
      return [this, stored, plan] { open(stored, plan); };
    } catch (const std::exception&) {
      return [this, id = stored.match, error = std::current_exception()] { fail(id, error); };
    }
  });
}

void Ladder::open(const RatedPairing& stored, table::Plan plan) try {
  const std::string& id = stored.match;
  Pairing& pairing = pairings_.at(id);
  pairing.sides = stored.sides;
  for (const Side side : kSides) {
    if (plan.seats[side]) continue;
    table::Entrant level = botEntrant(api_.environment, stored.sides[side].player);
    level.player.seed = api_.directory.nextSeed();
    plan.seats[side] = level;
  }
  const auto match = api_.directory.openMatch(id, pairing.seekers.back().request.address, plan);
  pairing.match = match;
  pairing.stage = Pairing::Stage::Playing;
  for (const Seeker& seeker : std::exchange(pairing.seekers, {})) seat(seeker, pairing, *match);
} catch (const std::exception&) {
  fail(stored.match, std::current_exception());
}

void Ladder::fail(const std::string& id, const std::exception_ptr& error) {
  for (const Seeker& seeker : std::exchange(pairings_.at(id).seekers, {})) {
    api_.answering(seeker.reply, [&] { std::rethrow_exception(error); });
  }
  close(id, std::nullopt);
}

// The token is the one that the player's key derives, so every request of theirs gets the same.
void Ladder::seat(const Seeker& seeker, const Pairing& pairing, const Match& match) const {
  const Side side = pairing.sides.a.player == seeker.contender.player ? Side::A : Side::B;
  const Token token = seeker.key.derive(match.plan().seats[side].value().token.value());
  const std::string& opponent = pairing.sides[other(side)].player;
  const kit::Json object{{"match", match.id()},
                         {"token", token.text()},
                         {"opponent", opponent},
                         {"level", findMark(opponent) != nullptr},
                         {"version", pairing.sides[side].version},
                         {"game", allKeys(match.plan().setup.rules, ' ')}};
  match.commit().afterSync(seeker.reply)({Status::Created, kit::compact(object)});
}

}  // namespace battleship::api
