#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battleship/ui/screen/board_picker.h"
#include "battleship/ui/screen/layout.h"
#include "battleship/ui/sheet/answer_panel.h"
#include "battleship/ui/sheet/sheet_controller.h"

namespace battleship::ui {

/// The full-screen sheet. A cell picked on the own grid is their shot, and gets its answer; one on
/// the other grid is the user's shot, and asks for theirs. A sheet without a fleet shows that grid
/// alone, with the odds on.
class SheetScreen {
 public:
  enum class Next : std::uint8_t { Stay, Place, Help, Quit };

  explicit SheetScreen(SheetController& controller);
  SheetScreen(const SheetScreen&) = delete;
  SheetScreen& operator=(const SheetScreen&) = delete;

  void draw(Canvas& canvas);
  [[nodiscard]] std::string windowTitle() const;
  [[nodiscard]] Next handle(const Input& input);
  /// Makes `fleet` the user's own. With no ships, the sheet goes on without one.
  void takeFleet(const Fleet& fleet);

 private:
  // In sheet_screen.cpp.
  void offerButtons();
  void askForAnswer(GridPosition cell);
  void answer(AnswerPanel& panel, const Input& input);
  void navigate(const Input& input);
  bool crossOver(const Input& input);
  void pick(const BoardPicker::Pick& pick);
  void runTyped(const std::string& typed);
  void takeTheirShots(const Salvo& cells);
  void takeMyShot(const Shot& shot);
  void toggleHint();
  void renewOdds();
  void undo();
  void showReply(const SheetReply& reply);
  void turnTo(bool ownGrid);

  // In sheet_drawing.cpp.
  void drawGrid(Canvas& canvas, bool isOwn, Rect board, Rect facts);
  [[nodiscard]] Line banner() const;
  [[nodiscard]] std::vector<Span> feedLines() const;

  [[nodiscard]] const Sheet& sheet() const { return controller_.sheet(); }
  [[nodiscard]] bool hasFleet() const { return sheet().hasWholeFleet(); }
  [[nodiscard]] BoardPicker& picker() { return isOnOwnGrid_ ? own_ : opponent_; }
  [[nodiscard]] const BoardPicker& picker() const { return isOnOwnGrid_ ? own_ : opponent_; }

  SheetController& controller_;
  BoardPicker own_;
  BoardPicker opponent_;
  bool isOnOwnGrid_ = false;
  /// While a shot of the user's waits for its answer.
  std::optional<AnswerPanel> asking_;
  /// While the hint is on. On a sheet with a fleet, any change switches it off.
  std::optional<Odds> odds_;
  /// Whether a sheet without a fleet shows the odds after every change.
  bool keepsOdds_ = true;
  /// What the last step had to say.
  std::vector<Span> remarks_;
  Next next_ = Next::Stay;
};

}  // namespace battleship::ui
