#include "battleship/ui/replay/replay.h"

#include <fmt/format.h>

#include <iostream>

#include "battleship/core/errors.h"
#include "battleship/core/percent.h"
#include "battleship/ui/replay/viewer_screen.h"
#include "battleship/ui/screen/toolkit.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

void drawBrowser(Canvas& canvas, const RecentMatches& recent, ListWidget& list) {
  drawTitleBar(canvas, "History", "rules, result, accuracy");
  Rect room = canvas.bounds().inset(1, 2);
  for (const std::string& line : recent.describeRecord()) {
    canvas.write(room.inset(2, 0), {{line, kStrongStyle}});
    room = room.below(1);
  }
  room = room.below(1);
  if (recent.matches.empty()) {
    canvas.write(room.inset(2, 0), {{"No matches yet: each one that you play shows up here."}});
    room = room.below(2);
  } else if (list.selected() < recent.matches.size()) {
    canvas.write(
        room.line(room.height).inset(2, 0),
        {{kit::escaped(std::filesystem::path(recent.matches[list.selected()].log).filename()),
          kMutedStyle}});
  }
  list.draw(canvas, room);
  drawKeys(canvas, {{"↑↓", "choose"}, {"Enter", "open"}, {"q", "back"}});
}

}  // namespace

void viewReplay(const Replay& replay) {
  Terminal terminal;
  ViewerScreen(replay).run(terminal);
}

void showHistory(bool isFullScreen) {
  const RecentMatches recent = readRecentMatches();
  if (!isFullScreen) return static_cast<void>(std::cout << recentText(recent));
  std::vector<ListItem> items;
  for (const RecentMatch& match : recent.matches) {
    items.push_back({shortTitle(match, 26), fmt::format("{:<7}  {:<10}  {:>4}", match.rules,
                                                        kit::printable(match.result, 12),
                                                        percent(match.accuracy.share()))});
  }
  items.push_back({"Back"});
  ListWidget list;
  list.set(std::move(items));
  Dialog dialog;
  Terminal terminal;
  for (;;) {
    terminal.show([&](Canvas& canvas) {
      drawBrowser(canvas, recent, list);
      dialog.draw(canvas);
    });
    const Input input = terminal.wait();
    if (dialog.handle(input)) continue;
    const auto chosen = list.handle(input);
    if (input.key == Key::Escape || input.types(L'q') || chosen == recent.matches.size()) return;
    if (!chosen) continue;
    try {
      const Replay replay = readReplay(recent.matches[*chosen].log);
      ViewerScreen(replay).run(terminal);
    } catch (const InputError& error) {
      dialog.inform("Cannot open it", kit::sentence(error.what()));
    }
  }
}

}  // namespace battleship::ui
