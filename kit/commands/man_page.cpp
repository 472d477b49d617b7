#include <fmt/format.h>

#include "kit/commands/program.h"
#include "kit/text/text.h"

namespace kit {
namespace {

std::string roffText(std::string_view text) {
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
std::string textLine(std::string_view text) { return "\\&" + roffText(text) + '\n'; }

std::string section(const Command& command) {
  std::string roff = fmt::format(".SS {} {}\n", roffText(command.name), roffText(command.operands));
  for (const std::string& paragraph : paragraphsOf(command)) roff += ".PP\n" + textLine(paragraph);
  for (const Option& option : command.options) {
    roff += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n", roffText(option.name),
                        roffText(option.value));
    roff += textLine(option.help);
  }
  roff += ".PP\n.EX\n";
  for (const std::string& example : command.examples) roff += textLine(example);
  return roff + ".EE\n";
}

}  // namespace

std::string manPage(const Program& program) {
  std::string roff = fmt::format(
      ".TH {0} 6 \"\" \"{0} {1}\"\n.ad l\n.nh\n.SH NAME\n{0} \\- {2}\n"
      ".SH SYNOPSIS\n.B {0}\n.RI [ COMMAND \"] [\" OPTIONS ]\n.SH DESCRIPTION\n{3}.PP\n{4}.SH "
      "COMMANDS\n",
      program.name, program.version, program.summary, textLine(program.details),
      textLine(kCommonHelp));
  for (const Command& command : program.commands) roff += section(command);
  if (!program.environment.empty()) roff += ".SH ENVIRONMENT\n";
  for (const auto& [name, use] : program.environment)
    roff += ".TP\n.B " + name + '\n' + textLine(use);
  roff += ".SH EXAMPLES\n.EX\n";
  for (const auto line : split(program.examples, '\n')) roff += textLine(line);
  return roff + ".EE\n";
}

}  // namespace kit
