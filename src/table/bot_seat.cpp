#include "battleship/table/bot_seat.h"

#include <fmt/format.h>

#include <utility>

namespace battleship::table {

bool BotSeat::hasWork(const View& view) const {
  if (view.viewer && (view.mustPlace(*view.viewer) || view.mustFire(*view.viewer))) return true;
  return view.end && view.round == round_ && !isEndReported_ && !fault_;
}

BotSeat::Decision BotSeat::think(const View& view) {
  try {
    if (view.round != round_) {
      // A rematch can begin before the bot has seen the end of the match before it.
      if (view.previous && hasWork(*view.previous)) std::ignore = think(*view.previous);
      round_ = view.round;
      eventsReported_ = 0;
      isEndReported_ = false;
      fault_.reset();
      const OpponentGrid& grid = view.match.gridOf(view.viewer.value());
      firedEarlier_ = grid.hits() | grid.misses();
      player_->newGame(view.match.rules(), view.botSeed);
    }
    if (fault_) return {GiveUp{*fault_}};
    report(view);
    return {move(view)};
  } catch (const PlayerFault& fault) {
    fault_ = fault.reason();
    return {view.end ? std::nullopt : std::optional<Command>(GiveUp{*fault_}),
            fmt::format("The bot {}: {}", describeLoss(*fault_), fault.what())};
  }
}

void BotSeat::report(const View& view) {
  const Side side = view.viewer.value();
  for (; eventsReported_ < view.events.size(); ++eventsReported_) {
    const auto* answer = std::get_if<Answer>(&view.events[eventsReported_]);
    if (answer == nullptr) continue;
    answer->by == side ? player_->shotTaken(answer->shot) : player_->shotAnswered(answer->shot);
  }
  if (view.end && !std::exchange(isEndReported_, true)) {
    player_->gameOver(view.end->outcome.winner == side,
                      view.fleets[other(side)].value_or(view.match.gridOf(side).sunkenShips()));
  }
}

std::optional<Command> BotSeat::move(const View& view) {
  const Side side = view.viewer.value();
  const Rules& rules = view.match.rules();
  if (view.mustPlace(side)) {
    const Fleet fleet = fleet_ ? fleet_(rules) : player_->placeFleet();
    if (const auto why = whyIllegal(rules, fleet)) throw PlayerFault(Ending::IllegalFleet, *why);
    return Place{fleet};
  }
  if (!view.mustFire(side)) return std::nullopt;
  Salvo cells;
  for (int wanted = view.match.expected().cells; wanted > 0;) {
    for (const auto cell : player_->callShots(view.match.gridOf(side), std::exchange(wanted, 0))) {
      if (cell.isValid() && firedEarlier_.contains(cell)) {
        firedEarlier_.erase(cell);
        ++wanted;
      } else {
        cells.add(cell);
      }
    }
  }
  try {
    view.match.check(Call{side, cells});
  } catch (const IllegalMove& refusal) {
    throw PlayerFault(Ending::IllegalShot, refusal.what());
  }
  return Fire{cells};
}

}  // namespace battleship::table
