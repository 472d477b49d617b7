// How a `Ladder` follows its matches to their results.

#include "battleship/api/ladder/ladder.h"

#include "battleship/analysis/ladder_rating.h"
#include "battleship/api/api.h"
#include "battleship/api/worker_pools.h"

namespace battleship::api {
namespace {

constexpr std::chrono::seconds kLadderTick{1};
/// Few matches last this long, so one that is older when the server starts was broken off.
constexpr std::chrono::minutes kInterruptedAfter{30};

// A line of chat may wait for the disk long after the result is on it.
bool hasDurableEnd(const Match& match) {
  const bool isNoted = match.table().series().logStage == table::LogStage::Finished;
  return match.isOver() && (isNoted || match.commit().isSynced());
}

}  // namespace

Ladder::Ladder(Api& api, LadderStore& store) : api_(api), store_(store) {
  api.environment.attempt([&] {
    for (const RatedPairing& stored : store.pairings()) {
      pairings_[stored.match] = {.sides = stored.sides,
                                 .stage = Pairing::Stage::Playing,
                                 .isInterrupted = dateNow() - stored.begun > kInterruptedAfter};
      for (const Side side : kSides) {
        const std::string& player = stored.sides[side].player;
        if (findMark(player) == nullptr) matchOfPlayer_[player] = stored.match;
      }
    }
  });
  tick();
}

void Ladder::tick() {
  collectResults();
  api_.environment.scheduler.post([this] { tick(); }, kLadderTick);
}

void Ladder::collectResults() {
  for (const auto& [id, pairing] : pairings_) {
    if (pairing.stage == Pairing::Stage::Playing) follow(id);
  }
}

std::shared_ptr<Match> Ladder::follow(const std::string& id) {
  Pairing& pairing = pairings_.at(id);
  std::shared_ptr<Match> match;
  try {
    match = api_.directory.match(id, "");
  } catch (const DamagedFile& error) {
    api_.environment.warn(error.what());
  } catch (const std::exception& error) {
    // It is counted once it can be read, and its players need not wait for that.
    api_.environment.warn(error.what());
    releasePlayers(id);
    return nullptr;
  }
  pairing.match = match;
  if (match && !hasDurableEnd(*match)) return match;

  const auto end = match ? match->table().viewFor(std::nullopt).end : std::nullopt;
  const bool counts = end && !(pairing.isInterrupted && end->outcome.reason == Ending::Timeout);
  close(id, counts ? std::optional(end->outcome) : std::nullopt);
  return nullptr;
}

void Ladder::close(const std::string& id, const std::optional<Outcome>& outcome) {
  releasePlayers(id);
  pairings_.at(id).stage = Pairing::Stage::Closing;
  api_.environment.scheduler.run(kLadderPool, [this, id, outcome, now = dateNow()]() -> Task {
    try {
      store_.closePairing(id, outcome, now);
      return [this, id] { pairings_.erase(id); };
    } catch (const std::exception& error) {
      // The next tick finds the result again.
      return [this, id, cause = std::string(error.what())] {
        api_.environment.warn(cause);
        pairings_.at(id).stage = Pairing::Stage::Playing;
      };
    }
  });
}

void Ladder::releasePlayers(const std::string& id) {
  for (const Side side : kSides) {
    const std::string& player = pairings_.at(id).sides[side].player;
    if (matchOf(player) == id) matchOfPlayer_.erase(player);
  }
}

std::string Ladder::matchOf(const std::string& player) const {
  return valueOf(matchOfPlayer_, player);
}

std::vector<std::shared_ptr<Match>> Ladder::liveMatches() const {
  std::vector<std::shared_ptr<Match>> live;
  for (const auto& [id, pairing] : pairings_) {
    auto match = pairing.match.lock();
    if (match && match->isInPlay()) live.push_back(std::move(match));
  }
  return live;
}

std::chrono::sys_seconds Ladder::dateNow() const {
  return std::chrono::floor<std::chrono::seconds>(api_.environment.scheduler.date());
}

}  // namespace battleship::api
