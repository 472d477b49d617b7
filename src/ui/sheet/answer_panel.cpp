#include "battleship/ui/sheet/answer_panel.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/ui/appearance.h"
#include "kit/text/text.h"

namespace battleship::ui {

AnswerPanel::AnswerPanel(const OpponentGrid& grid, GridPosition cell)
    : rules_(grid.rules()), cell_(cell), possible_(possibleAnswers(grid, cell, shipNames())) {
  if (possible_.answers.empty()) {
    throw InputError(
        fmt::format("No answer to {0} makes their answers fit a fleet. Undo, or correct another "
                    "shot. To record one all the same, type it: {0} hit",
                    toString(cell)));
  }
  offerImpacts();
}

void AnswerPanel::handle(const Input& input) {
  if (input.key == Key::Escape) isCancelled_ = true;
  buttons_.handle(input, true);
}

std::string AnswerPanel::advice() const {
  if (possible_.hasMoreUnderOtherNames) {
    return "Is their answer missing? " + kit::sentence(otherNamesAdvice(shipNames()));
  }
  return "No fleet gives any other answer. To record one, press Esc and type it.";
}

void AnswerPanel::offerImpacts() {
  std::vector<Button> buttons;
  const auto offer = [&](const char* label, const char* hotkey, Shot::Impact impact) {
    if (std::ranges::count(possible_.answers, impact, &Shot::impact) == 0) return;
    buttons.push_back({label, hotkey, [this, shot = Shot{cell_, impact}] {
                         if (shot.isHit() && rules_.namesHits()) return offerShips(shot.impact);
                         answer_ = shot;
                       }});
  };
  offer("Miss", "m", Shot::Impact::NONE);
  offer("Hit", "h", Shot::Impact::HIT);
  // This one stands beside the lengths, for an opponent who does not say the length.
  offer("Sunk", "s", Shot::Impact::SUNKEN);
  for (const Shot& shot : possible_.answers) {
    if (shot.sunkLength == 0 || rules_.namesHits()) continue;
    buttons.push_back({fmt::format("Sunk {}", shot.sunkLength), std::to_string(shot.sunkLength),
                       [this, shot] { answer_ = shot; }});
  }
  ask(fmt::format("What do they answer to {}?", toString(cell_)), std::move(buttons));
}

void AnswerPanel::offerShips(Shot::Impact impact) {
  std::vector<Button> buttons;
  for (const Shot& shot : possible_.answers) {
    if (shot.impact != impact) continue;
    buttons.push_back({fmt::format("{} {}", shot.ship, shipName(rules_, shot.ship, shipNames())),
                       shot.ship < 10 ? std::to_string(shot.ship) : "",
                       [this, shot] { answer_ = shot; }});
  }
  ask(fmt::format("Which ship did {} {}?", toString(cell_),
                  impact == Shot::Impact::SUNKEN ? "sink" : "hit"),
      std::move(buttons));
}

void AnswerPanel::ask(std::string question, std::vector<Button> buttons) {
  buttons.push_back({"Cancel", "c", [this] { isCancelled_ = true; }});
  buttons_ = {};
  buttons_.set(std::move(buttons));
  question_ = std::move(question);
}

}  // namespace battleship::ui
