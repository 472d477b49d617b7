#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "battleship/analysis/replay.h"
#include "battleship/analysis/review.h"
#include "battleship/ui/screen/board_widget.h"
#include "battleship/ui/screen/layout.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// The full-screen replay: a timeline over both boards, the latest moves, and buttons.
class ViewerScreen {
 public:
  explicit ViewerScreen(const Replay& replay);
  ViewerScreen(const ViewerScreen&) = delete;
  ViewerScreen& operator=(const ViewerScreen&) = delete;

  /// Until the user leaves.
  void run(Terminal& terminal);

 private:
  using Clock = std::chrono::steady_clock;

  // In viewer_screen.cpp.
  void offerButtons();
  void handle(const Input& input);
  void handleKey(const Input& input);
  void askWhereToJump();
  /// Stops playing; `seek` does not.
  void goTo(int position);
  void seek(int position);
  void togglePlaying();
  void nextView();

  // In viewer_drawing.cpp.
  void draw(Canvas& canvas);
  void drawTimeline(Canvas& canvas, Rect room);
  void drawSide(Canvas& canvas, Side owner, Rect board, Rect facts);
  void drawFeed(Canvas& canvas, Rect room);
  [[nodiscard]] const std::optional<Rating>& rating(std::size_t index);

  [[nodiscard]] int lastPosition() const { return static_cast<int>(replay_.moves().size()); }
  [[nodiscard]] std::span<const Move> played() const {
    return replay_.moves().first(static_cast<std::size_t>(position_));
  }

  const Replay& replay_;
  /// How many moves have been played.
  int position_ = 0;
  /// Whose view it is; with none, both fleets are shown.
  std::optional<Side> viewer_;
  bool showsOdds_ = false;
  /// While playing: when the next move is due.
  std::optional<Clock::time_point> nextStep_;
  std::chrono::milliseconds stepTime_{400};
  bool isOnButtons_ = false;
  bool isDone_ = false;
  std::map<std::size_t, std::optional<Rating>> ratings_;

  PerSide<BoardWidget> boards_;
  Rect timeline_;
  ButtonRow buttons_;
  Dialog dialog_;
};

}  // namespace battleship::ui
