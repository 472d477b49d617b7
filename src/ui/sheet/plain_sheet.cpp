#include <ostream>

#include "battleship/core/errors.h"
#include "battleship/core/text_decoding.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/line_reader.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/sheet/sheet_front_end.h"

namespace battleship::ui {
namespace {

constexpr std::string_view kHelp =
    "place B2-B4     place a ship; also: place B2 h 3, random, load FILE, remove B2, clear\n"
    "they B3         their shot: prints what to answer\n"
    "me C4 hit       your shot and their answer: miss, hit, sunk or sunk 3\n"
    "fix C4 miss     change the answer to an earlier shot of yours\n"
    "hint            prints the cell most likely to hold a ship\n"
    "undo            take back the last step\n"
    "show            print both grids\n"
    "quit            leave; 'battleship resume' goes on\n";

/// False if the line says to leave.
bool obey(SheetKeeper& keeper, const std::string& line, std::ostream& answers,
          std::ostream& notices) {
  const std::string word = TypedCommand(plainTypography(line)).word;
  if (word == "quit" || word == "exit" || word == "q") return false;
  if (word.empty() || word.starts_with('#')) return true;
  if (word == "help" || word == "?") {
    notices << kHelp << ConsoleView::kLegend << '\n';
  } else if (word == "show") {
    ConsoleView(keeper.sheet().board()).print(answers);
  } else {
    const SheetReply reply = keeper.run(line);
    for (const std::string& answer : reply.answers) answers << answer << std::endl;
    for (const std::string& notice : reply.notices) notices << notice << '\n';
  }
  return true;
}

}  // namespace

void keepSheetPlain(SheetKeeper& keeper, int input, std::ostream& answers, std::ostream& notices) {
  LineReader reader(input);
  if (reader.isTerminal()) notices << describe(keeper.sheet().rules()) << "\n\n" << kHelp;
  if (keeper.impossibility()) notices << *keeper.impossibility() << '\n';
  for (bool goesOn = true; goesOn; answers.flush()) {
    try {
      if (reader.isTerminal()) notices << "> " << std::flush;
      const auto line = reader.next();
      goesOn = line && obey(keeper, *line, answers, notices);
    } catch (const InputError& error) {
      notices << sentence(error.what()) << '\n';
    } catch (const IllegalMove& error) {
      notices << sentence(error.what()) << '\n';
    }
  }
}

}  // namespace battleship::ui
