#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "kit/commands/program.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace kit {
namespace {

constexpr std::size_t kWidth = 80;

/// `lead`, then `text` wrapped in a column that starts at `indent`.
std::string inColumn(std::string lead, std::string_view text, std::size_t indent) {
  std::string lines;
  if (indent > 0 && lead.size() + 2 > indent) lines = std::exchange(lead, "") + '\n';
  for (const std::string& line : wrapped(text, static_cast<int>(kWidth - indent))) {
    lines += fmt::format("{:{}}{}\n", std::exchange(lead, ""), indent, line);
  }
  return lines;
}

}  // namespace

std::vector<std::string> paragraphsOf(const Command& command) {
  std::vector<std::string> paragraphs{command.summary + '.'};
  paragraphs[0][0] = static_cast<char>(std::toupper(paragraphs[0][0]));
  for (const auto paragraph : split(command.details, '\n')) {
    if (!paragraph.empty()) paragraphs.emplace_back(paragraph);
  }
  return paragraphs;
}

std::string programHelp(const Program& program) {
  std::string help = fmt::format("{}.\n\nUsage: {} {} [OPTIONS]\n\nCommands:\n", program.summary,
                                 program.name, program.unnamed ? "[COMMAND]" : "COMMAND");
  for (const Command& command : program.commands) {
    help += inColumn("  " + command.name, command.summary, 16);
  }
  return help + '\n' + inColumn("", kCommonHelp, 0) + "\nExamples:\n" + program.examples;
}

std::string commandHelp(const Program& program, const Command& command) {
  std::string help = fmt::format("Usage: {} {} {}{}[OPTIONS]\n", program.name, command.name,
                                 command.operands, command.operands.empty() ? "" : " ");
  for (const std::string& paragraph : paragraphsOf(command)) {
    help += '\n' + inColumn("", paragraph, 0);
  }
  help += "\nOptions:\n";
  for (const Option& option : command.options) {
    help += inColumn("  " + std::string(trim("--" + option.name + ' ' + option.value)), option.help,
                     24);
  }
  help += inColumn("  --help, --version", "show this help, or the version", 24);
  help += "\nExamples:\n";
  for (const std::string& example : command.examples) help += "  " + example + '\n';
  return help;
}

}  // namespace kit
