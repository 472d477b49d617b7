#include "battleship/ui/full_screen/battle_panel.h"

#include <utility>

#include "battleship/notation/fleet_text.h"

namespace battleship::ui {

void BattlePanel::update(const std::vector<Button>& ownersButtons) {
  offerButtons(ownersButtons);
  followShots();
  if (view_.end && !std::exchange(isEndSeen_, true)) {
    refusal_.clear();
    // A loss can come between two presses of Enter, and the second must not sweep the result away.
    const bool isExpected = view_.end->outcome == Outcome{side(), Ending::Sunk};
    if (isExpected || picker_.isOnButtons())
      picker_.focusButton(seat_.mayRematch() ? "Rematch" : "Review");
  }
  if (!seat_.showsHints() || !seat_.mayAim()) return hint_.reset();
  if (hint_) hint_->cells.clear();
  const auto refusal = seat::refusalOf([this] {
    if (const auto hint = seat_.hint({})) hint_ = hint;
  });
  if (refusal) refusal_ = *refusal;
}

bool BattlePanel::handle(const Input& input) {
  if (input.key != Key::Hover) refusal_.clear();
  if (ownBoard_.handle(input) || scrollOwnBoard(input)) return true;
  if (picker_.typed().empty()) {
    if (input.key == Key::Escape) return false;
    if (input.key == Key::Backspace && !seat_.aimed().empty()) seat_.undoAim();
  }
  const bool leavesBoard = input.key == Key::Down && !seat_.mayAim() && !picker_.board.scrolls();
  const auto pick = picker_.handle(leavesBoard ? Input{} : input, view_.match.rules());
  if (leavesBoard || (pick && !seat_.mayAim() && pick->typed.empty())) {
    picker_.focusButton(seat_.mayRematch() ? "Rematch" : "Review");
  } else if (pick && pick->typed.empty()) {
    seat_.toggleAim(pick->cell);
  } else if (pick && seat_.mayAim()) {
    seat_.aim(parseCells(pick->typed));
    picker_.moveTo(seat_.aimed().back());
  }
  return true;
}

void BattlePanel::offerButtons(const std::vector<Button>& ownersButtons) {
  const auto toggleHints = [this] {
    seat_.showHints(!seat_.showsHints());
    picker_.focusBoard();
  };
  const auto resign = [this] {
    dialog_.confirm("Resign", "Give up this match?", [this] { seat_.resign(); });
  };
  std::vector<Button> buttons;
  if (seat_.mayAim()) buttons = {{"Hint", "?", toggleHints}, {"Resign", "", resign}};
  if (seat_.mayRematch()) buttons.push_back({"Rematch", "r", [this] { seat_.offerRematch(); }});
  buttons.insert(buttons.end(), ownersButtons.begin(), ownersButtons.end());
  picker_.buttons.set(std::move(buttons), seat_.mayAim() ? view_.match.rules().rows : 0);
}

/// Scrolls to each new shot that the viewer did not choose.
void BattlePanel::followShots() {
  for (const Side by : kSides) {
    const auto shots = view_.match.gridOf(by).shots();
    if (std::exchange(shotsFollowed_[by], shots.size()) == shots.size() || shots.empty()) continue;
    if (by != side()) ownBoard_.reveal(shots.back().position);
    if (by == side() && !seat_.isPerson()) picker_.moveTo(shots.back().position);
  }
}

/// Left from the first column crosses to an own board that is too big to be seen whole.
bool BattlePanel::scrollOwnBoard(const Input& input) {
  const Rules& rules = view_.match.rules();
  if (!ownCursor_) {
    const bool crosses = input.key == Key::Left && shownAt(picker_.cursor()).x == 0 &&
                         !picker_.isOnButtons() && ownBoard_.scrolls();
    if (!crosses) return false;
    ownCursor_ = shownCell(shownAt(picker_.cursor()).y, shownSize(rules).width - 1);
  } else if (const GridPosition next = stepped(*ownCursor_, input, rules); next != *ownCursor_) {
    ownCursor_ = next;
  } else if (input.key != Key::Up && input.key != Key::Down && input.key != Key::Left) {
    ownCursor_.reset();
    return input.key == Key::Right || input.key == Key::Enter || input.key == Key::Escape;
  }
  ownBoard_.reveal(*ownCursor_);
  return true;
}

}  // namespace battleship::ui
