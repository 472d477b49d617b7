#include "battleship/cli/man_page.h"

#include <fmt/core.h>

#include "battleship/cli/help.h"
#include "battleship/cli/version.h"

namespace battleship::cli {
namespace {

constexpr std::string_view kOpening = R"(.ad l
.nh
.SH NAME
battleship \- Battleship for people and bots
.SH SYNOPSIS
.B battleship
.RI [ COMMAND "] [" OPTIONS ]
.br
.B battleship \-t
.BR listener | initiator
.BI \-a " IP " \-p " PORT " \-i " ID " \-g " GAME"
.SH DESCRIPTION
Play the computer, a friend at one keyboard or a peer on the LAN, run tournaments between bots,
and replay any logged match. With no command it opens a menu. The second form takes the original
client's flags, and lets a bot play.
.PP
An option takes its value after a space or an equals sign. Every command takes
.BR \-\-help " and " \-\-version .
.SH COMMANDS
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
0 if the job was done, even by losing a match; 2 for bad arguments or a bad input file;
1 for any other failure.
.SH ENVIRONMENT
.TP
.B XDG_DATA_HOME
Logs and saves go in its folder
.IR battleship ;
the default is
.IR ~/.local/share .
.TP
.B NO_COLOR
Turns colour off.
.TP
.B BATTLESHIP_PASSWORD
Stands in for
.BR \-\-password .
.SH SEE ALSO
The manual, in
.I share/doc/battleship
below the prefix that the program is installed in.
)";

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    switch (c) {
      case '\\': safe += "\\e"; break;
      case '-': safe += "\\-"; break;
      case '\'': safe += "\\(aq"; break;
      default: safe += c;
    }
  }
  return safe;
}

// The zero-width character keeps a line that starts with a full stop from being a request.
std::string textLine(std::string_view text) { return "\\&" + escaped(text) + '\n'; }

std::string section(const Command& command) {
  std::string roff = fmt::format(".SS {} {}\n", escaped(command.name), escaped(command.operands));
  for (const std::string& paragraph : paragraphsOf(command)) roff += ".PP\n" + textLine(paragraph);
  for (const Option& option : command.options) {
    roff += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n", escaped(option.name),
                        escaped(option.value));
    roff += textLine(option.help);
  }
  roff += ".PP\n.EX\n";
  for (const std::string& example : command.examples) roff += textLine(example);
  return roff + ".EE\n";
}

}  // namespace

std::string manPage(const std::vector<Command>& commands) {
  std::string roff =
      fmt::format(".TH BATTLESHIP 6 \"\" \"battleship {}\"\n{}", version(), kOpening);
  for (const Command& command : commands) roff += section(command);
  return roff.append(kClosing);
}

}  // namespace battleship::cli
