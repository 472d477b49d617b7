#include "battleship/seat/autopilot.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/random.h"

namespace battleship {

Autopilot::Autopilot(Game& game, Side side, std::unique_ptr<Player> player, Options options)
    : game_(game),
      side_(side),
      player_(std::move(player)),
      options_(std::move(options)),
      thread_([this] { run(); }) {}

Autopilot::~Autopilot() {
  game_.leave();
  thread_.join();
}

void Autopilot::run() {
  const auto needsAttention = [this](const GameState& state) {
    if (state.phase == Phase::Connecting) return false;
    if (state.round != round_) return true;
    return !hasFailed_ &&
           (state.mustPlace(side_) || state.mustFire(side_) || (state.end && !endReported_));
  };
  for (bool isOpen = true; isOpen;) {
    const GameState state = game_.waitUntil(needsAttention);
    isOpen = state.phase != Phase::Closed;
    try {
      if (isOpen || (state.end && state.round == round_ && !hasFailed_)) handle(state);
    } catch (const PlayerFault& fault) {
      forfeit(fault);
    } catch (const std::exception& error) {
      game_.fail(error);
    }
  }
}

void Autopilot::handle(const GameState& state) {
  if (state.round != round_) {
    round_ = state.round;
    eventsReported_ = 0;
    endReported_ = hasFailed_ = false;
    const auto stream = static_cast<std::uint64_t>(round_);
    player_->newGame(state.match.rules(),
                     round_ == 1 ? options_.seed : Random::derive(options_.seed, stream));
  }
  reportEvents(state);
  try {
    move(state);
  } catch (const IllegalMove& refusal) {
    // The match may have ended while the player thought; if it has not, the move was bad.
    const GameState now = game_.state();
    if (now.round != round_) return;
    if (now.mustPlace(side_)) throw PlayerFault(Ending::IllegalFleet, refusal.what());
    if (now.mustFire(side_)) throw PlayerFault(Ending::IllegalShot, refusal.what());
  }
}

void Autopilot::reportEvents(const GameState& state) {
  for (; eventsReported_ < state.events.size(); ++eventsReported_) {
    const auto* answer = std::get_if<Answer>(&state.events[eventsReported_]);
    if (answer == nullptr) continue;
    if (answer->by == side_) {
      player_->shotTaken(answer->shot);
    } else {
      player_->shotAnswered(answer->shot);
    }
  }
  if (state.end && !endReported_) {
    endReported_ = true;
    player_->gameOver(state.end->outcome.winner == side_,
                      state.fleets[other(side_)].value_or(state.match.gridOf(side_).sunkenShips()));
  }
}

void Autopilot::move(const GameState& state) {
  if (state.mustPlace(side_)) {
    game_.place(side_,
                options_.fleet ? options_.fleet(state.match.rules()) : player_->placeFleet());
  } else if (state.mustFire(side_)) {
    const Salvo cells = player_->callShots(state.match.gridOf(side_), state.match.expected().cells);
    const auto turnIsGone = [this](const GameState& now) { return !now.mustFire(side_); };
    if (options_.delay.count() > 0 && game_.waitUntil(turnIsGone, options_.delay)) return;
    game_.fire(side_, cells);
  }
}

void Autopilot::forfeit(const PlayerFault& fault) {
  hasFailed_ = true;
  game_.notify(Message::Kind::Warning,
               fmt::format("The bot {}: {}", describeLoss(fault.reason()), fault.what()));
  try {
    game_.forfeit(side_, fault.reason());
  } catch (const IllegalMove&) {
    // The match was decided already, so there is nothing left to forfeit.
  }
}

}  // namespace battleship
