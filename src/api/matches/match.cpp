#include "battleship/api/matches/match.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace battleship::api {

Match::Match(const Environment& environment, const std::string& file,
             const std::optional<MatchPlan>& plan)
    : Stored(environment, file) {
  if (plan) file_.create(headerJson(*plan));
  try {
    restore();
    catchUp(environment.scheduler.now());
  } catch (...) {
    // Its creator is told that it failed, so it must not be found later.
    if (plan) environment.storage.cut(file, 0);
    throw;
  }
  for (const Side side : kSides) {
    const auto& seat = table_.plan().seats[side];
    // A terminal host runs its own bot.
    if (table_.plan().owner || !seat || !seat->isBot()) continue;
    bots_[side] = std::make_shared<BotRunner>(environment, *this, side);
  }
  publish();
}

void Match::change(const std::function<void(table::Table&, Time)>& change) {
  if (isGone_) throw std::runtime_error(id() + " cannot be read");
  const Time now = environment_.scheduler.now();
  try {
    checkLog();
    catchUp(now);
    change(table_, now);
    store(false);
  } catch (...) {
    // A clock may have run out before the change was refused.
    publish();
    throw;
  }
  publish();
}

void Match::apply(Side side, const table::Command& command) {
  change([&](table::Table& table, Time now) { table.apply(side, command, now); });
}

void Match::tick() {
  if (isGone_ || table_.isPeerMatch()) return;
  const Time now = environment_.scheduler.now();
  for (const Side side : kSides) {
    if (subscribers.has(seatNumber(side))) table_.notePresent(side, now);
  }
  // The time of the file tells a later server how long the clock had run.
  if (table_.clock().deadline() && now >= touchedAt_ + std::chrono::seconds(1)) {
    environment_.storage.touch(fileName());
    touchedAt_ = now;
  }
  environment_.attempt([&] { catchUp(now); });
  publish();
}

void Match::checkLog() {
  if (isGone_ || table_.isPeerMatch() || !log_ || !log_->isOpen()) return;
  try {
    if (log_->isStale()) resumeLog({});
  } catch (const std::exception& error) {
    environment_.warn(error.what());
    restoreOrGiveUp();
  }
}

void Match::publish() {
  if (std::exchange(publishedRevision_, table_.revision()) == table_.revision()) return;
  publicText_ = publicJson();
  summaryText_ = kit::compact(summaryJson());
  if (commit_->isSynced()) release();
}

void Match::forbidRematch() {
  allowsRematch_ = false;
  table_.allowRematch(false);
  publish();
}

Remembered Match::remembered(Side side) const {
  return {plan().seats[side].value().player.id, table_.series().logs, side};
}

std::string Match::finishedLog(int round) const {
  const table::Series& series = table_.series();
  if (round < plan().round || round > series.round()) {
    throw Refusal(Status::NotFound, "there is no such round");
  }
  if (round == series.round() && !isOver()) throw IllegalMove("the match is not over");
  const std::string& log = series.logs.at(static_cast<std::size_t>(round - plan().round));
  if (series.voidRounds.contains(round)) {
    throw IllegalMove("that match is void: it was called off, or its log is lost or damaged");
  }
  if (!environment_.storage.stampOf(log)) throw IllegalMove("that match's log is lost or damaged");
  return log;
}

std::optional<int> Match::viewerOf(const kit::Digest& token) const {
  for (const Side side : kSides) {
    if (plan().seats[side] && plan().seats[side]->holds(token)) return seatNumber(side);
  }
  return std::nullopt;
}

void Match::noteRequest(int viewer) {
  Stored::noteRequest(viewer);
  table_.notePresent(sideOfSeat(viewer), lastSeen);
  publish();
}

void Match::unload() {
  for (const Side side : kSides) {
    if (const auto bot = std::exchange(bots_[side], nullptr)) bot->leave();
  }
}

void Match::catchUp(Time now) {
  if (table_.isPeerMatch()) return;
  table_.tick(now);
  store(true);
}

void Match::release() {
  if (!isGone_ && releasedText_ != publicText_) {
    releasedText_ = publicText_;
    subscribers.publish();
  }
  for (const Side side : kSides) {
    if (bots_[side]) bots_[side]->moveIfDue();
  }
  onChange();
}

}  // namespace battleship::api
