#include "battleship/web/matches/bot_seat.h"

#include "battleship/core/errors.h"
#include "battleship/web/matches/seat_memory.h"

namespace battleship::web {

void BotSeat::poke() {
  const auto table = table_.lock();
  if (!table || isThinking_) return;
  if (table->phase() == Phase::Over) player_.reset();
  if (!table->mustMove(side_)) return;

  isThinking_ = true;
  const std::chrono::milliseconds delay(table->setup().delayMilliseconds);
  Memory opponent;
  if (table->series().learns(side_)) opponent = SeatMemory(*table, other(side_)).memory();
  workers_.run([self = shared_from_this(), view = table->view(side_), due = Clock::now() + delay,
                info = table->series().player(side_), opponent = std::move(opponent)]() -> Task {
    Task play = [self, move = self->think(view, info, opponent), round = view.round] {
      self->play(move, round);
    };
    if (view.mustPlace(self->side_)) return play;
    return [self, play, due] { self->loop_.post(play, due - Clock::now()); };
  });
}

BotSeat::Move BotSeat::think(const seat::View& view, const PlayerInfo& info,
                             const Memory& opponent) {
  const Side side = side_;
  try {
    if (!player_ || round_ != view.round) {
      round_ = view.round;
      player_ = makeRememberingPlayer(Registry::builtIn(), info.bot, opponent);
      player_->newGame(view.match.rules(), info.seed);
    }
    if (view.mustPlace(side)) {
      return [side, fleet = player_->placeFleet()](Table& table) { table.place(side, fleet); };
    }
    const Salvo cells = player_->callShots(view.match.gridOf(side), view.match.expected().cells);
    return [side, cells](Table& table) { table.fire(side, cells); };
  } catch (const std::exception&) {
    return [side](Table& table) { table.forfeit(side, Ending::Crash); };
  }
}

void BotSeat::play(const Move& move, int round) {
  isThinking_ = false;
  const auto table = table_.lock();
  if (!table) return;
  // The other side may have resigned meanwhile.
  if (table->series().round() != round || !table->mustMove(side_)) return poke();
  try {
    try {
      move(*table);
    } catch (const IllegalMove&) {
      table->forfeit(side_, Ending::IllegalShot);
    }
  } catch (const std::exception&) {
    // The log cannot be written, which the table reports.
    loop_.post([self = shared_from_this()] { self->poke(); }, std::chrono::seconds(1));
  }
}

}  // namespace battleship::web
