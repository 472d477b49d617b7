#include "battleship/cli/help.h"

#include <fmt/core.h>

#include <utility>

#include "battleship/core/text.h"

namespace battleship::cli {
namespace {

constexpr std::size_t kWidth = 80;

/// `lead`, then `text` wrapped in a column that starts at `indent`.
std::string wrapped(std::string lead, std::string_view text, std::size_t indent) {
  std::string lines;
  if (indent > 0 && lead.size() + 2 > indent) lines = std::exchange(lead, "") + '\n';
  std::string line = fmt::format("{:{}}", lead, indent);
  for (const auto word : splitWords(text)) {
    if (line.size() > indent && line.size() + 1 + word.size() > kWidth) {
      lines += std::exchange(line, std::string(indent, ' ')) + '\n';
    }
    if (line.size() > indent) line += ' ';
    line += word;
  }
  return lines + line + '\n';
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

std::string programHelp(const std::vector<Command>& commands) {
  std::string help = "Battleship for people and bots.\n\nUsage: battleship [COMMAND] [OPTIONS]\n";
  help += "\nCommands:\n";
  for (const Command& command : commands) help += wrapped("  " + command.name, command.summary, 16);
  return help + R"(
Every command takes --help and --version. Exit status: 0 done, 2 bad arguments
or a bad file, 1 any other failure.

Examples:
  battleship                               open the menu
  battleship play --level hard             play the computer
  battleship host --name Ada               wait for a friend on the LAN
  battleship join                          find that game and join it
  battleship tournament density parity --games 1000 --out results

The original client's flags work too, with a bot playing under the open rules:
  battleship -t listener|initiator -a IP -p PORT -i ID -g GAME
)";
}

std::string commandHelp(const Command& command) {
  std::string help = fmt::format("Usage: battleship {} {}{}[OPTIONS]\n", command.name,
                                 command.operands, command.operands.empty() ? "" : " ");
  for (const std::string& paragraph : paragraphsOf(command)) {
    help += '\n' + wrapped("", paragraph, 0);
  }
  help += "\nOptions:\n";
  for (const Option& option : command.options) {
    help +=
        wrapped("  " + std::string(trim("--" + option.name + ' ' + option.value)), option.help, 24);
  }
  help += wrapped("  --help, --version", "show this help, or the version", 24);
  help += "\nExamples:\n";
  for (const std::string& example : command.examples) help += "  " + example + '\n';
  return help;
}

}  // namespace battleship::cli
