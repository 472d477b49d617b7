#pragma once

#include <optional>
#include <vector>

#include "battleship/seat/controller.h"
#include "battleship/ui/screen/board_picker.h"
#include "battleship/ui/screen/layout.h"

namespace battleship::ui {

/// One side's screen for one round, from when its fleet is placed to the result.
class BattlePanel {
 public:
  BattlePanel(seat::Controller& seat, Dialog& dialog)
      : seat_(seat), view_(seat.view()), dialog_(dialog) {}
  BattlePanel(const BattlePanel&) = delete;
  BattlePanel& operator=(const BattlePanel&) = delete;

  /// Catches up with the seat. The owner's buttons, which end with Quit, come after its own.
  void update(const std::vector<Button>& ownersButtons);
  void draw(Canvas& canvas, const Layout& layout);
  /// False for an Escape that it has no use for.
  bool handle(const Input& input);

  void showRefusal(std::string reason) { refusal_ = std::move(reason); }

 private:
  [[nodiscard]] Side side() const { return seat_.side(); }

  void offerButtons(const std::vector<Button>& ownersButtons);
  void followShots();
  bool scrollOwnBoard(const Input& input);

  // In battle_panel_drawing.cpp.
  [[nodiscard]] Line banner() const;
  [[nodiscard]] std::vector<Span> remarks() const;
  void drawSide(Canvas& canvas, Side owner, Rect board, Rect facts);

  seat::Controller& seat_;
  const seat::View& view_;
  Dialog& dialog_;
  BoardPicker picker_;
  BoardWidget ownBoard_;
  /// Set while the arrows scroll the own board.
  std::optional<GridPosition> ownCursor_;
  std::string refusal_;
  PerSide<std::size_t> shotsFollowed_;
  bool isEndSeen_ = false;
  /// While new odds are worked out the old ones stay, with no cells, so that the map does not
  /// flicker.
  std::optional<table::Hint> hint_;
};

}  // namespace battleship::ui
