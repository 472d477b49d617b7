#include "battleship/ui/plain/plain_placing.h"

#include <fmt/format.h>

#include <ostream>

#include "battleship/core/fleet_text.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/line_reader.h"

namespace battleship::ui {

std::string placingPrompt(const FleetDraft& draft) {
  return fmt::format("Place your ships of length {} (B2-B4, B2 h 3, random, load FILE, help):",
                     fmt::join(draft.missing().lengths(), " "));
}

void showDraft(const FleetDraft& draft, std::ostream& output) {
  output << '\n' << gridText(OwnGrid(draft.rules(), draft.ships()), "Your fleet");
}

void editDraft(FleetDraft& draft, std::string_view line) {
  const TypedCommand command(line);
  if (command.word == "random" || command.word == "auto") {
    draft.fillAtRandom();
  } else if (command.word == "undo") {
    draft.undo();
  } else if (command.word == "clear") {
    draft.clear();
  } else if (command.word == "load") {
    draft.load(typedPath(command.rest));
  } else if (command.word == "remove" || command.word == "move") {
    draft.pickUp(parseCells(command.rest).front());
  } else {
    draft.add(parseShips(command.word == "place" ? command.rest : line));
  }
}

}  // namespace battleship::ui
