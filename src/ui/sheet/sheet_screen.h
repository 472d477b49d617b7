#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "battleship/ui/screen/board_picker.h"
#include "battleship/ui/screen/stage.h"
#include "battleship/ui/sheet/sheet_keeper.h"

namespace battleship::ui {

/// The full-screen sheet. A cell picked on the own grid is their shot, and gets its answer; one on
/// the other grid is the user's shot, and asks for theirs.
class SheetScreen {
 public:
  enum class Wish : std::uint8_t { Stay, Place, Quit };

  explicit SheetScreen(SheetKeeper& keeper);
  SheetScreen(const SheetScreen&) = delete;
  SheetScreen& operator=(const SheetScreen&) = delete;

  void draw(Canvas& canvas);
  [[nodiscard]] Wish handle(const Input& input);

 private:
  // In sheet_screen.cpp.
  void offerButtons();
  void offerAnswers(GridPosition cell);
  void steer(const Input& input);
  bool crossOver(const Input& input);
  void pick(const BoardPicker::Pick& pick);
  void runTyped(const std::string& typed);
  void takeTheirShots(const Salvo& cells);
  void takeMyShot(const Shot& shot);
  void toggleHint();
  void undo();
  void tell(const SheetReply& reply);
  void turnTo(bool ownGrid);

  // In sheet_drawing.cpp.
  void drawOwnGrid(Canvas& canvas, const Stage& stage);
  void drawOpponentGrid(Canvas& canvas, const Stage& stage);
  void drawFeed(Canvas& canvas, Rect room) const;
  [[nodiscard]] Line banner() const;

  [[nodiscard]] const Sheet& sheet() const { return keeper_.sheet(); }
  [[nodiscard]] BoardPicker& picker() { return isOnOwnGrid_ ? own_ : opponent_; }
  [[nodiscard]] const BoardPicker& picker() const { return isOnOwnGrid_ ? own_ : opponent_; }

  SheetKeeper& keeper_;
  BoardPicker own_;
  BoardPicker opponent_;
  bool isOnOwnGrid_ = false;
  /// The user's shot that waits for its answer, which `answers_` offers.
  std::optional<GridPosition> called_;
  ButtonRow answers_;
  /// While the hint is on. Any change to the sheet switches it off.
  std::optional<Odds> odds_;
  /// What the last step had to say.
  std::vector<Span> remarks_;
  Wish wish_ = Wish::Stay;
};

}  // namespace battleship::ui
