#include "battleship/ui/live/battle_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/ui/hint.h"
#include "battleship/ui/narration.h"

namespace battleship::ui {

bool BattlePanel::update() {
  offerButtons();
  followShots();
  if (state_.end && !std::exchange(isEndSeen_, true)) {
    aimed_.clear();
    remark_.reset();

    // A loss can come between two presses of Enter, and the second must not sweep the result away.
    const bool isExpected =
        state_.end->outcome.winner == side() && state_.end->outcome.reason == Ending::Sunk;
    if (isExpected || picker_.isOnButtons()) picker_.focusButton("Rematch");
  }
  if (fireIfReady()) return true;
  updateHint();
  return false;
}

void BattlePanel::handle(const Input& input) {
  if (input.key == Key::None) return;
  if (input.key != Key::Hover) remark_.reset();
  if (ownBoard_.handle(input) || scrollOwnBoard(input)) return;
  const bool isTyping = !picker_.typed().empty();
  if (input.key == Key::Escape && !isTyping) return setup_.onQuit();
  if (input.key == Key::Backspace && !isTyping && !aimed_.empty()) return aimed_.removeLast();

  const bool leavesBoard = input.key == Key::Down && !mayAim() && !picker_.board.scrolls();
  const auto pick = picker_.handle(leavesBoard ? Input{} : input, state_.match.rules());
  if (leavesBoard || (pick && !mayAim() && pick->typed.empty())) {
    picker_.focusButton("Rematch");
  } else if (pick && mayAim()) {
    const Salvo cells = pick->typed.empty() ? Salvo{pick->cell} : parseCells(pick->typed);
    for (const GridPosition cell : cells) aim(cell, pick->typed.empty());
  }
}

void BattlePanel::offerButtons() {
  const auto toggleHints = [this] {
    setup_.showsHints = !setup_.showsHints;
    picker_.focusBoard();
  };
  const auto resign = [this] {
    dialog_.confirm("Resign", "Give up this match?",
                    [this] { game_.forfeit(side(), Ending::Resigned); });
  };
  std::vector<Button> buttons;
  if (mayAim()) buttons.push_back({"Hint", "?", toggleHints});
  if (isPerson() && setup_.offersRematch && state_.phase == Phase::Over && state_.rematchPossible) {
    buttons.push_back({"Rematch", "r", [this] { offerRematch(); }});
  }
  if (isPerson() && state_.chatPossible) buttons.push_back({"Chat", "t/", setup_.onChat});
  if (mayAim()) buttons.push_back({"Resign", "", resign});
  buttons.push_back({"Quit", "q", setup_.onQuit});
  picker_.buttons.set(std::move(buttons), mayAim() ? state_.match.rules().rows : 0);
}

/// Scrolls to each new shot that the viewer did not choose.
void BattlePanel::followShots() {
  for (const Side by : kSides) {
    const auto shots = state_.match.gridOf(by).shots();
    if (std::exchange(shotsFollowed_[by], shots.size()) == shots.size() || shots.empty()) continue;
    if (by != side()) ownBoard_.reveal(shots.back().position);
    if (by == side() && !isPerson()) picker_.moveTo(shots.back().position);
  }
}

void BattlePanel::updateHint() {
  hinted_.clear();
  if (!setup_.showsHints || !mayAim()) return odds_.reset();
  const auto fresh = hints_.oddsFor(targets());
  // New odds wait for the turn that they help with, which is the turn they are logged for.
  if (!fresh || !state_.mustFire(side())) return;
  if (hintedAfterShots_ != targets().shots().size()) {
    game_.useHint(side());

    hintedAfterShots_ = targets().shots().size();
  }
  odds_ = fresh;
  hinted_ = hintedCells(targets(), *fresh, aimed_, state_.match.expected().cells);
}

bool BattlePanel::fireIfReady() {
  const auto due = static_cast<std::size_t>(state_.match.expected().cells);
  if (!state_.mustFire(side()) || state_.linkDeadline || aimed_.size() < due) return false;
  Salvo cells;
  for (std::size_t index = 0; index < due; ++index) cells.add(aimed_[index]);
  aimed_.removeIf([&](GridPosition cell) { return cells.contains(cell); });
  remark_.reset();
  game_.fire(side(), cells);
  return true;
}

void BattlePanel::aim(GridPosition cell, bool mayTakeBack) {
  if (const auto why = whyNotShootable(targets(), cell)) throw InputError(*why);
  const auto inTheAir = state_.match.unanswered();
  if (shooter(state_.match) == side() &&
      std::find(inTheAir.begin(), inTheAir.end(), cell) != inTheAir.end()) {
    throw InputError(fmt::format("your shot at {} is on its way", toString(cell)));
  }
  if (aimed_.contains(cell)) {
    if (!mayTakeBack) throw InputError(fmt::format("you are aiming at {} already", toString(cell)));
    aimed_.removeIf([&](GridPosition aimed) { return aimed == cell; });
    return;
  }
  if (aimed_.full()) throw InputError("wait for your turn");
  aimed_.add(cell);
  picker_.moveTo(cell);
}

/// Left from the first column crosses to an own board that is too big to be seen whole.
bool BattlePanel::scrollOwnBoard(const Input& input) {
  const Rules& rules = state_.match.rules();
  if (!ownCursor_) {
    const bool crosses = input.key == Key::Left && picker_.cursor().columnIndex() == 0 &&
                         !picker_.isOnButtons() && ownBoard_.scrolls();
    if (!crosses) return false;
    ownCursor_ = GridPosition::at(picker_.cursor().rowIndex(), rules.columns - 1);
  } else if (const GridPosition next = stepped(*ownCursor_, input, rules); next != *ownCursor_) {
    ownCursor_ = next;
  } else if (input.key != Key::Up && input.key != Key::Down && input.key != Key::Left) {
    ownCursor_.reset();
    return input.key == Key::Right || input.key == Key::Enter || input.key == Key::Escape;
  }
  ownBoard_.reveal(*ownCursor_);
  return true;
}

void BattlePanel::offerRematch() {
  if (!state_.wantsRematch[side()]) game_.offerRematch(side());
  if (isHotSeat(state_) && game_.state().phase == Phase::Over) game_.offerRematch(other(side()));
}

}  // namespace battleship::ui
