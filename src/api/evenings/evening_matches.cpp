// How the `MatchDirectory` begins an evening's matches, and takes in their results.

#include "battleship/api/match_directory.h"

namespace battleship::api {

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
  environment_.attempt([&] {
    while (const auto ready = schedule.nextReady()) begin(evening, *ready);
  });
}

void MatchDirectory::begin(Evening& evening, std::size_t pairing) {
  const Pairing& paired = evening.schedule()->pairings()[pairing];
  const auto seated = [&](Side side) {
    table::Entrant entrant = evening.member(*paired.players[side]).entrant;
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
  const auto departureOf = [&](Side side) {
    return evening.member(*paired.players[side]).departure;
  };
  const auto match = matchUnlessLost(paired.match, !departureOf(Side::A) && !departureOf(Side::B));
  if (!match) return evening.voidMatch(pairing);
  match->lastSeen = environment_.scheduler.now();
  // A result is taken in only once the disk has its cause: the match's log, or the evening's drop.
  bool isDurable = match->commit().isSynced();
  for (const Side side : kSides) {
    const auto departure = departureOf(side);
    if (!departure || match->isOver()) continue;
    match->change([&](table::Table& table, Time now) { table.drop(side, *departure, now); });
    isDurable = true;
  }
  if (match->table().isVoid()) return evening.voidMatch(pairing);
  if (match->isOver() && isDurable) {
    evening.finishMatch(pairing, match->table().viewFor(std::nullopt).end->outcome.winner);
  }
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
