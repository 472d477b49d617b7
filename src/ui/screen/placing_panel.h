#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "battleship/ui/fleet_draft.h"
#include "battleship/ui/screen/board_picker.h"
#include "battleship/ui/screen/dialog.h"
#include "battleship/ui/screen/stage.h"

namespace battleship::ui {

class Terminal;

/// The screen on which a person places a fleet, but for its title bar.
class PlacingPanel {
 public:
  struct Setup {
    Rules rules;
    std::uint64_t seed = 0;
    /// Over the board.
    std::string title = "Your fleet";
    std::function<void(const Fleet&)> onStart{};
    std::function<void()> onQuit{};
    /// Adds a button, if set.
    std::function<void()> onChat{};
  };

  /// It asks for files' names in `dialog`, which the owner draws and gives input first.
  PlacingPanel(Setup setup, Dialog& dialog);
  PlacingPanel(const PlacingPanel&) = delete;
  PlacingPanel& operator=(const PlacingPanel&) = delete;

  /// Returns the part of the stage's feed that it has left free.
  Rect draw(Canvas& canvas, const Stage& stage);
  void handle(const Input& input);

 private:
  void offerButtons();
  void pick(const BoardPicker::Pick& pick);
  void placeTyped(const std::string& typed);
  void pickUp(GridPosition cell);
  void rotate();
  void takeNextShip();
  void seekRoom();
  void askToLoad();
  void askToSave();
  void start();
  void drawDock(Canvas& canvas, Rect room) const;
  [[nodiscard]] std::optional<Ship> preview() const;
  [[nodiscard]] Line advice() const;

  Setup setup_;
  Dialog& dialog_;
  FleetDraft draft_;
  BoardPicker picker_;
  /// The length of the ship in hand; 0 for none.
  int held_ = 0;
  Direction direction_ = Direction::Across;
  /// How the last step went. It lasts until the next.
  std::optional<Span> remark_;
  std::string fileName_ = "fleet.txt";
};

/// Shows a `PlacingPanel` by itself. Nothing if the user quits.
[[nodiscard]] std::optional<Fleet> askForFleet(Terminal& terminal, const Rules& rules,
                                               std::uint64_t seed);

}  // namespace battleship::ui
