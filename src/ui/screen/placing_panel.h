#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "battleship/seat/fleet_draft.h"
#include "battleship/ui/screen/board_picker.h"
#include "battleship/ui/screen/layout.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// The screen on which a person places a fleet, but for its title bar.
class PlacingPanel {
 public:
  struct Setup {
    /// Over the board.
    std::string title;
    std::function<void()> onStart;
    /// They come after the panel's own.
    std::vector<Button> buttons;
    /// If it is set, an empty board offers to go on without a fleet.
    std::function<void()> onSkip{};
  };

  /// It asks for files' names in `dialog`, which the owner draws and gives input first.
  PlacingPanel(seat::FleetDraft& draft, Dialog& dialog, Setup setup);
  PlacingPanel(const PlacingPanel&) = delete;
  PlacingPanel& operator=(const PlacingPanel&) = delete;

  /// Returns the part of the layout's feed that it has left free.
  Rect draw(Canvas& canvas, const Layout& layout);
  /// False for an Escape that it has no use for.
  bool handle(const Input& input);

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
  void drawDock(Canvas& canvas, Rect room) const;
  [[nodiscard]] std::optional<Ship> preview() const;
  [[nodiscard]] Line advice() const;
  [[nodiscard]] bool offersSameFleet() const { return draft_.hasLast() && draft_.ships().empty(); }
  [[nodiscard]] bool offersSkip() const { return setup_.onSkip && draft_.ships().empty(); }

  seat::FleetDraft& draft_;
  Dialog& dialog_;
  Setup setup_;
  BoardPicker picker_;
  /// The columns that the row of buttons had when it was last drawn.
  int buttonRoom_ = std::numeric_limits<int>::max();
  /// The length of the ship in hand; 0 for none.
  int held_ = 0;
  Direction direction_ = shownDirection(Direction::Across);
  /// How the last step went. It lasts until the next.
  std::optional<Span> remark_;
  std::string fileName_ = "fleet.txt";
};

/// Shows a `PlacingPanel` by itself. Nothing if the user quits, and no ships if they skip it.
[[nodiscard]] std::optional<Fleet> askForFleet(Terminal& terminal, const Rules& rules,
                                               std::uint64_t seed);

}  // namespace battleship::ui
