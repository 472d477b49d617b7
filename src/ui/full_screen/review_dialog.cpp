#include "battleship/ui/full_screen/notices.h"

#include "battleship/ui/replay/viewer_screen.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

void drawProgress(Canvas& canvas, const seat::View& view, double share) {
  drawGameTitle(canvas, view);
  Rect bar =
      drawCard(canvas, canvas.bounds(), "Review", {{"Working out every shot's odds."}}, 2).line(1);
  canvas.fill(bar, kMutedStyle, L'─');
  bar.width = static_cast<int>(share * bar.width);
  canvas.fill(bar, kAccentStyle, L'█');
  drawKeys(canvas, {{"Esc", "stop"}});
}

}  // namespace

void openReview(seat::Controller& seat, Terminal& terminal, Dialog& dialog) {
  auto lines = seat.review([&](double share) {
    terminal.show([&](Canvas& canvas) { drawProgress(canvas, seat.view(), share); });
    // A moving mouse sends more reports than there are moves.
    Input input{Key::Hover};
    while (input.key == Key::Hover) input = terminal.wait(-1, std::chrono::milliseconds(0));
    return input.key != Key::Escape;
  });
  if (lines.empty()) return;
  if (!seat.noticedHabits().empty()) lines.insert(lines.end(), {"", "The computer has noticed:"});
  lines.insert(lines.end(), seat.noticedHabits().begin(), seat.noticedHabits().end());
  const auto replay = [&] {
    const Replay match = Replay::of(seat.finishedMatch());
    ViewerScreen(match).run(terminal);
  };
  dialog.offer("Review", kit::joined(lines, "\n"), {"Replay", "r", replay});
}

}  // namespace battleship::ui
