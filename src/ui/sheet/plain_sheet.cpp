#include <ostream>

#include "battleship/ui/console_view.h"
#include "battleship/ui/front_end.h"
#include "kit/terminal/line_input.h"
#include "kit/unicode/decoding.h"

namespace battleship::ui {
namespace {

constexpr std::string_view kHelp =
    "place B2-B4     place a ship; also: place B2 h 3, random, load FILE, remove B2, clear\n"
    "they B3         their shot: prints what to answer\n"
    "me C4 hit       your shot and their answer: miss, hit, sunk or sunk 3\n"
    "me C4 hit NAME  the same where hits are named: hit carrier, sunk carrier, or hit ship=3\n"
    "fix C4 miss     change the answer to an earlier shot of yours\n"
    "hint            prints the cell most likely to hold a ship\n"
    "undo            take back the last step\n"
    "show            print both grids\n"
    "quit            leave; 'battleship resume' goes on\n";

/// False if the line says to leave.
bool runLine(SheetController& controller, const std::string& line, std::ostream& answers,
             std::ostream& notices) {
  const kit::TypedCommand command(kit::plainTypography(line));
  if (command.isAnyOf({"quit", "exit", "q"})) return false;
  if (command.word.empty() || command.word.starts_with('#')) return true;
  if (command.isAnyOf({"help", "?"})) {
    notices << kHelp << kGridLegend << '\n';
  } else if (command.word == "show") {
    answers << boardText(controller.sheet().board());
  } else {
    const SheetReply reply = controller.run(line);
    for (const std::string& answer : reply.answers) answers << answer << std::endl;
    for (const std::string& notice : reply.notices) notices << notice << '\n';
  }
  return true;
}

}  // namespace

void runSheetPlain(SheetController& controller, int input, std::ostream& answers,
                   std::ostream& notices) {
  kit::LineInput reader(input);
  if (reader.isTerminal()) notices << describe(controller.sheet().rules()) << "\n\n" << kHelp;
  if (controller.impossibility()) notices << *controller.impossibility() << '\n';
  for (bool goesOn = true; goesOn; answers.flush()) {
    if (reader.isTerminal()) notices << "> " << std::flush;
    const auto refusal = seat::refusalOf([&] {
      const auto line = reader.next();
      goesOn = line && runLine(controller, *line, answers, notices);
    });
    if (refusal) notices << *refusal << '\n';
  }
}

}  // namespace battleship::ui
