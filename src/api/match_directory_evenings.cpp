// How the `MatchDirectory` begins an evening's matches, and takes in their results.

#include <nlohmann/json.hpp>

#include "battleship/api/match_directory.h"

namespace battleship::api {
namespace {

// Whether that seat of a match can still count as the member's.
bool standsFor(const Match& match, Side side, const Evening::Member& member) {
  const table::Entrant& seated = match.plan().seats[side].value();
  // A power cut can leave a match behind, from a pairing that was lost and has been made anew.
  if (seated.player.name != member.entrant.player.name) return false;
  const bool isDropUndone =
      match.table().series().departures[side] == Departure::Dropped && !member.departure;
  // A place that is handed over never takes a fleet with it.
  return !isDropUndone && (match.isOver() || seated.token == member.entrant.token);
}

kit::Json progressJson(const Match& match, const Pairing& pairing, Time now) {
  const table::Table& table = match.table();
  const table::View view = table.viewFor(std::nullopt);
  kit::Json seats = kit::Json::array();
  for (const Side side : kSides) {
    seats.push_back({{"player", pairing.players[side].value()},
                     {"afloat", view.match.gridOf(other(side)).shipsAfloat()},
                     {"due", table.mustMove(side)},
                     {"away", view.isAway[side]}});
  }
  return {{"match", match.id()},
          {"round", pairing.round + 1},
          {"phase", view.phase == Phase::Placing ? "placing" : "battle"},
          {"moves", view.match.moves()},
          {"waited", std::chrono::floor<std::chrono::seconds>(now - table.waitingSince()).count()},
          {"seats", std::move(seats)}};
}

}  // namespace

void MatchDirectory::advance(const std::shared_ptr<Evening>& evening,
                             std::function<void(const Evening&)> then) {
  evening->commit().whenSynced([this, weak = std::weak_ptr(evening), then = std::move(then)](bool) {
    const auto synced = weak.lock();
    if (!synced) return;
    // One who waited before us may have written again.
    if (!synced->commit().isSynced()) return advance(synced, then);
    advanceNow(*synced);
    then(*synced);
  });
}

// What fails here, for want of a place or of disk, is tried again at the next sweep.
void MatchDirectory::advanceNow(Evening& evening) {
  if (!evening.schedule() || evening.isGone()) return;
  const Schedule& schedule = *evening.schedule();
  for (std::size_t index = 0; index < schedule.pairings().size(); ++index) {
    if (schedule.pairings()[index].state != Pairing::State::Playing) continue;
    environment_.attempt([&] { follow(evening, index); });
  }
  for (const std::string& id : std::set(schedule.abandoned())) {
    environment_.attempt([&] { callOff(evening, id); });
  }
  environment_.attempt([&] {
    evening.pairRound();
    while (const auto ready = schedule.nextReady()) begin(evening, *ready);
  });
}

void MatchDirectory::begin(Evening& evening, std::size_t pairing) {
  const Pairing& paired = evening.schedule()->pairings()[pairing];
  const auto seated = [&](Side side) {
    table::Entrant entrant = evening.state().holderOf(*paired.players[side]);
    // One seed for the whole evening would show a bot's fleet to all its later opponents.
    entrant.player.seed = nextSeed();
    return entrant;
  };
  // The match comes first, so that nobody is sent to none. Its ID is the same at a second try.
  const std::string after = paired.voided.empty() ? "" : " after " + paired.voided.back();
  const std::string id = Token::idFor(evening.id() + " pairing " + std::to_string(pairing) + after);
  try {
    if (!match(id, "")) {
      openMatch(id, evening.openedFrom,
                {.setup = evening.plan().setup,
                 .seats = {seated(Side::A), seated(Side::B)},
                 .evening = evening.id()});
    }
  } catch (const DamagedFile&) {
    // A power cut came during the first try. `follow` makes that match void.
  }
  evening.beginMatch(pairing, id);
}

void MatchDirectory::follow(Evening& evening, std::size_t pairing) {
  const Pairing& paired = evening.schedule()->pairings()[pairing];
  const auto memberOn = [&](Side side) -> const Evening::Member& {
    return evening.state().member(*paired.players[side]);
  };
  const auto match =
      matchUnlessLost(paired.match, !memberOn(Side::A).departure && !memberOn(Side::B).departure);
  if (!match) return evening.voidMatch(pairing);
  match->lastSeen = environment_.scheduler.now();
  for (const Side side : kSides) {
    if (!standsFor(*match, side, memberOn(side))) return evening.voidMatch(pairing, true);
  }
  // A result is taken in only once the disk has its cause: the match's log, or the evening's drop.
  bool isDurable = match->commit().isSynced();
  for (const Side side : kSides) {
    const auto departure = memberOn(side).departure;
    if (!departure || match->isOver()) continue;
    match->change([&](table::Table& table, Time now) { table.drop(side, *departure, now); });
    isDurable = true;
  }
  if (match->table().isVoid()) return evening.voidMatch(pairing);
  if (!match->isOver() || !isDurable) return;
  const table::View view = match->table().viewFor(std::nullopt);
  const Side winner = view.end->outcome.winner;
  evening.finishMatch(pairing, winner, view.departures[other(winner)].has_value());
}

// The evening forgets the match only once the disk knows that it is over.
void MatchDirectory::callOff(Evening& evening, const std::string& id) {
  const auto match = matchUnlessLost(id, false);
  if (match && !match->isOver()) {
    match->change([](table::Table& table, Time now) { table.callOff(now); });
  }
  if (!match || match->commit().isSynced()) evening.noteStopped(id);
}

kit::Json MatchDirectory::liveJson(const Evening& evening) {
  kit::Json list = kit::Json::array();
  if (!evening.schedule()) return list;
  for (const Pairing& pairing : evening.schedule()->pairings()) {
    if (pairing.state != Pairing::State::Playing) continue;
    environment_.attempt([&] {
      const auto found = match(pairing.match, "");
      if (!found || !found->isInPlay()) return;
      list.push_back(progressJson(*found, pairing, environment_.scheduler.now()));
    });
  }
  return list;
}

std::shared_ptr<Match> MatchDirectory::matchUnlessLost(const std::string& id,
                                                       bool isWorthWaitingFor) {
  try {
    return match(id, "");
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception& error) {
    if (isWorthWaitingFor && dynamic_cast<const DamagedFile*>(&error) == nullptr) throw;
    environment_.warn(error.what());
    return nullptr;
  }
}

}  // namespace battleship::api
