#include "battleship/api/matches/bot_runner.h"

#include <fmt/format.h>

#include <utility>

#include "battleship/api/matches/match.h"
#include "battleship/api/worker_pools.h"
#include "battleship/play/levels.h"
#include "battleship/play/strategy_player.h"

namespace battleship::api {
namespace {

BotRunner::Kind kindOf(const Options& options, const std::string& spec) {
  using Kind = BotRunner::Kind;
  if (options.outsideBots.contains(spec)) return Kind::Outside;
  try {
    return learns(Registry::builtIn(), spec) ? Kind::Learner : Kind::BuiltIn;
  } catch (const InputError&) {
    return Kind::Missing;
  }
}

}  // namespace

BotRunner::BotRunner(const Environment& environment, Match& match, Side side)
    : environment_(environment),
      match_(&match),
      side_(side),
      spec_(match.plan().seats[side].value().player.bot),
      kind_(kindOf(environment, spec_)) {
  if (kind_ != Kind::Missing || !match.isInPlay()) return;
  environment.warn(fmt::format("match {} waits for the bot {}, which no --bot names", match.id(),
                               kit::quote(spec_)));
}

void BotRunner::moveIfDue() {
  // A bot must not see a move that may yet be taken back.
  if (match_ == nullptr || isThinking_ || !match_->commit().isSynced()) return;
  const table::Table& table = match_->table();
  const bool isOutside = kind_ == Kind::Outside;
  if (kind_ == Kind::Missing || (isOutside && !mayRunProcess_)) return;
  const bool isNewRound = std::exchange(round_, table.series().round()) != table.series().round();
  if (!isOutside && (isNewRound || match_->isOver())) seat_.reset();
  table::View view = table.viewFor(side_);
  if (!table.mustMove(side_) && !(view.end && seat_ && seat_->hasWork(view))) return;

  Memory opponent;
  if (kind_ == Kind::Learner && !seat_) {
    opponent = environment_.players->memoryOf(match_->remembered(other(side_)));
  }
  const table::Setup& setup = table.plan().setup;
  const std::chrono::milliseconds delay(view.mustFire(side_) ? setup.delayMilliseconds : 0);
  Scheduler& scheduler = environment_.scheduler;
  isThinking_ = true;
  scheduler.run(isOutside ? kOutsideBotPool : kBotPools.of(setup.rules),
                [&scheduler, self = shared_from_this(), view = std::move(view),
                 opponent = std::move(opponent), due = scheduler.now() + delay] {
                  const Task play = [self, decision = self->think(view, opponent),
                                     round = view.round] { self->play(decision, round); };
                  return [&scheduler, play, due] { scheduler.post(play, due - scheduler.now()); };
                });
}

BotRunner::Decision BotRunner::think(const table::View& view, const Memory& opponent) {
  try {
    if (!seat_) {
      seat_ = std::make_shared<table::BotSeat>(
          kind_ == Kind::Outside ? environment_.outsideBots.at(spec_)()
                                 : makeRememberingPlayer(Registry::builtIn(), spec_, opponent));
    }
    return seat_->think(view);
  } catch (const std::exception& error) {
    seat_.reset();
    return {table::GiveUp{Ending::Crash}, error.what()};
  }
}

void BotRunner::play(const Decision& decision, int round) {
  // The fault may name the bot's command, so only the operator hears of it.
  if (match_ != nullptr && !decision.fault.empty()) {
    environment_.warn(fmt::format("{}, in match {}: {}", spec_, match_->id(), decision.fault));
  }
  // The other side may have resigned meanwhile.
  if (match_ != nullptr && decision.command && match_->table().series().round() == round &&
      match_->table().mustMove(side_)) {
    try {
      match_->apply(side_, *decision.command);
    } catch (const std::exception& error) {
      environment_.warn(error.what());
      const Task retry = [self = shared_from_this(), command = decision.command, round] {
        self->play({command}, round);
      };
      return environment_.scheduler.post(retry, std::chrono::seconds(1));
    }
  }
  isThinking_ = false;
  if (!mayRunProcess_) endProcess();
  moveIfDue();
}

void BotRunner::allowProcess(bool isAllowed) {
  mayRunProcess_ = isAllowed;
  isAllowed ? moveIfDue() : endProcess();
}

void BotRunner::leave() {
  match_ = nullptr;
  allowProcess(false);
}

// A process gets some time to quit, which the loop must not wait for.
void BotRunner::endProcess() {
  if (kind_ != Kind::Outside || isThinking_ || !seat_) return;
  environment_.scheduler.run(kOutsideBotPool, [seat = std::exchange(seat_, nullptr)]() mutable {
    seat.reset();
    return [] {};
  });
}

table::Entrant botEntrant(const Options& options, const std::string& opponent) {
  for (const Level& level : kLevels) {
    if (level.name != opponent) continue;
    return {{.name = level.seatName(), .bot = std::string(level.bot)}};
  }
  try {
    if (!options.outsideBots.contains(opponent)) StrategyPlayer(Registry::builtIn(), opponent);
  } catch (const InputError& error) {
    std::string bots;
    for (const auto& [name, start] : options.outsideBots) bots += kit::quote(name) + ", ";
    throw InputError(
        fmt::format("the opponent must be {}a level or a strategy: {}", bots, error.what()));
  }
  return {{.name = kit::printable(opponent, kMaxNameLength), .bot = opponent}};
}

}  // namespace battleship::api
