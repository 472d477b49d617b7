#include "battleship/ui/screen/placing_panel.h"

#include <fmt/format.h>

#include <array>

#include "battleship/core/errors.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/ui/appearance.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr std::size_t kLongestPath = 1000;

Direction turned(Direction direction) {
  return direction == Direction::Across ? Direction::Down : Direction::Across;
}

}  // namespace

PlacingPanel::PlacingPanel(seat::FleetDraft& draft, Dialog& dialog, Setup setup)
    : draft_(draft), dialog_(dialog), setup_(std::move(setup)) {
  takeNextShip();
  seekRoom();
}

bool PlacingPanel::handle(const Input& input) {
  if (input.key == Key::None) return true;
  if (input.key != Key::Hover || held_ != 0) remark_.reset();
  const bool isTyping = !picker_.typed().empty();
  if (input.key == Key::Escape && !isTyping) return false;
  try {
    if (input.key == Key::Backspace && !isTyping) {
      draft_.undo();
      takeNextShip();
    } else if (input.key == Key::RightClick) {
      rotate();
    } else if (const auto picked = picker_.handle(input, draft_.rules())) {
      pick(*picked);
    }
  } catch (const InputError& error) {
    remark_ = {kit::sentence(error.what()), kAlertStyle};
  }
  return true;
}

void PlacingPanel::offerButtons() {
  const auto edit = [this](void (seat::FleetDraft::*change)()) {
    return [this, change] {
      (draft_.*change)();
      takeNextShip();
    };
  };
  const auto emptyHand = [this] {
    if (draft_.ships().empty()) throw InputError("there is no ship to move yet");
    held_ = 0;
    picker_.focusBoard();
    picker_.moveTo(draft_.ships().back().bow());
  };
  std::vector<Button> buttons{{"Rotate", "r ", [this] { rotate(); }},
                              {"Random", "n*", edit(&seat::FleetDraft::fillAtRandom)},
                              {"Move", "m", emptyHand},
                              {"Undo", "uz", edit(&seat::FleetDraft::undo)},
                              {"Clear", "", edit(&seat::FleetDraft::clear)},
                              {"Load", "l", [this] { askToLoad(); }},
                              {"Save", "s", [this] { askToSave(); }},
                              {"Start", "", setup_.onStart}};
  if (offersSameFleet()) {
    // In the place of two that an empty board has no use for, since the row is full.
    std::erase_if(buttons, [](const Button& button) { return button.label == "Clear"; });
    buttons[2] = {"Same fleet", "=", edit(&seat::FleetDraft::repeatLast)};
  }
  // It takes the place of Move, which an empty board has no use for either.
  if (offersSkip()) buttons[2] = {"Skip", "k", setup_.onSkip};
  buttons.insert(buttons.end(), setup_.buttons.begin(), setup_.buttons.end());
  ButtonRow whole;
  whole.set(buttons);
  // The bar of keys has a button for help too, so a row that is too long gives its own up.
  if (whole.width() > buttonRoom_)
    std::erase_if(buttons, [](const Button& button) { return button.label == "Help"; });
  picker_.buttons.set(std::move(buttons), draft_.rules().rows);
}

void PlacingPanel::pick(const BoardPicker::Pick& pick) {
  const bool isOnShip = draft_.shipAt(pick.cell).has_value();
  const auto ship = preview();
  if (!pick.typed.empty()) {
    placeTyped(pick.typed);
  } else if (ship && !(pick.isClick && isOnShip)) {
    draft_.add(std::array{*ship});
    takeNextShip();
    if (!pick.isClick) seekRoom();
  } else if (isOnShip) {
    pickUp(pick.cell);
  } else {
    takeNextShip();
  }
}

/// A cell places the ship in hand, `b2 v` turns it too, and anything longer names whole ships.
void PlacingPanel::placeTyped(const std::string& typed) {
  const auto cell = GridPosition::parse(typed);
  if (cell && held_ == 0) return pickUp(*cell);
  if (cell) {
    draft_.add(std::array{Ship(*cell, direction_, held_)});
  } else {
    const bool lacksLength = typed.find_last_of("0123456789") + 1 != typed.size() &&
                             GridPosition::parse(kit::splitWords(typed).front()).has_value();
    draft_.add(
        parseShips(lacksLength ? fmt::format("{} {}", typed, held_) : typed, isTransposed()));
  }
  takeNextShip();
  seekRoom();
}

void PlacingPanel::pickUp(GridPosition cell) {
  const Ship ship = draft_.pickUp(cell);
  offerButtons();
  held_ = ship.length();
  direction_ = ship.direction();
  picker_.moveTo(ship.bow());
}

void PlacingPanel::rotate() {
  if (held_ == 0) pickUp(picker_.cursor());
  direction_ = turned(direction_);
  picker_.focusBoard();
}

void PlacingPanel::takeNextShip() {
  offerButtons();
  if (draft_.isComplete()) {
    held_ = 0;
    picker_.focusButton("Start");
  } else {
    held_ = draft_.missing().lengths().front();
    picker_.focusBoard();
  }
}

/// Moves the ship in hand on to the next place where it is allowed.
void PlacingPanel::seekRoom() {
  const Rules& rules = draft_.rules();
  const int width = shownSize(rules).width;
  const int from = shownAt(picker_.cursor()).y * width + shownAt(picker_.cursor()).x;
  for (const Direction direction : {direction_, turned(direction_)}) {
    for (int step = 0; held_ != 0 && step < rules.cells(); ++step) {
      const int index = (from + step) % rules.cells();
      const Ship ship(shownCell(index / width, index % width), direction, held_);
      if (whyNotPlaceable(rules, draft_.ships(), ship)) continue;
      direction_ = direction;
      return picker_.moveTo(ship.bow());
    }
  }
}

void PlacingPanel::askToLoad() {
  dialog_.ask("Load a fleet", "From which file?", {fileName_, kLongestPath},
              [this](const std::string& name) {
                draft_.load(seat::typedPath(name), shipNames());
                fileName_ = name;
                takeNextShip();
              });
}

void PlacingPanel::askToSave() {
  if (!draft_.isComplete()) throw InputError("place every ship before you save the fleet");
  dialog_.ask(
      "Save this fleet", "To which file?", {fileName_, kLongestPath},
      [this](const std::string& name) {
        seat::saveFleet(draft_.rules(), draft_.ships(), seat::typedPath(name), shipNames());
        fileName_ = name;
        remark_ = {fmt::format("Saved in {}.", kit::escaped(seat::typedPath(name))), kAccentStyle};
      });
}

std::optional<Ship> PlacingPanel::preview() const {
  if (held_ == 0) return std::nullopt;
  return Ship(picker_.cursor(), direction_, held_);
}

}  // namespace battleship::ui
