#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "kit/commands/program.h"
#include "kit/text/text.h"

namespace kit {
namespace {

/// What can be offered for a value or an operand.
struct Offer {
  std::string words;
  bool files = false;
};

Offer offerFor(const Program& program, std::string value) {
  const auto mentions = [&](std::string_view word) {
    return value.find(word) != std::string::npos;
  };
  if (mentions("FILE") || mentions("LOG") || mentions("DIR") || mentions("COMMAND")) {
    return {"", true};
  }
  for (const auto& [placeholder, words] : program.completions) {
    if (mentions(placeholder)) return {words};
  }
  if (!mentions("|")) return {};
  std::replace(value.begin(), value.end(), '|', ' ');
  return {value};
}

/// The words that may come next: after nothing, and after the first word of a command of two.
std::map<std::string, std::string> nextWords(const std::vector<Command>& commands) {
  std::map<std::string, std::string> next;
  for (const Command& command : commands) {
    const auto words = splitWords(command.name);
    const std::string first(words.front());
    if (!next.contains(first)) next[""] += first + ' ';
    if (words.size() > 1) next[first] += std::string(words.back()) + ' ';
  }
  return next;
}

std::string bashOffer(const Offer& offer) {
  return offer.files ? "files=1" : fmt::format("offer='{}'", offer.words);
}

std::string bashCase(const Program& program, const Command& command) {
  std::string script = fmt::format("    '{} '*)\n      options='--help", command.name);
  for (const Option& option : command.options) script += " --" + option.name;
  script += "'\n      case $before in\n";
  for (const Option& option : command.options) {
    if (option.value.empty()) continue;
    script += fmt::format("        --{}) {} ;;\n", option.name,
                          bashOffer(offerFor(program, option.value)));
  }
  return script + fmt::format("        *) {} ;;\n      esac ;;\n",
                              bashOffer(offerFor(program, command.operands)));
}

/// Safe inside single quotes and the brackets of `_arguments`.
std::string zshText(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (c == '[' || c == ']' || c == ':' || c == '\\') safe += '\\';
    safe += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return safe;
}

std::string zshAction(const Program& program, const std::string& value) {
  const Offer offer = offerFor(program, value);
  const std::string action = offer.words.empty() ? " " : '(' + offer.words + ')';
  return fmt::format(":{}:{}", zshText(value), offer.files ? "_files" : action);
}

std::string zshCase(const Program& program, const Command& command) {
  const std::size_t words = splitWords(command.name).size();
  std::string script = fmt::format(
      "  '{0} '*)\n    shift {1} words; (( CURRENT -= {1} ))\n    _arguments '--help[show help]'",
      command.name, words);
  for (const Option& option : command.options) {
    const bool isSwitch = option.value.empty();
    script += fmt::format(" \\\n      '--{}{}[{}]{}'", option.name, isSwitch ? "" : "=",
                          zshText(option.help), isSwitch ? "" : zshAction(program, option.value));
  }
  if (!command.operands.empty()) {
    script += fmt::format(" \\\n      '*{}'", zshAction(program, command.operands));
  }
  return script + " ;;\n";
}

}  // namespace

std::string bashCompletions(const Program& program) {
  std::string script = '_' + program.name + R"(() {
  local word=$2 before=$3 options='--help --version' offer='' files=''
  # Bash splits --key=value at the equals sign.
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word == = ]] && word=''
  case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)";
  for (const auto& [after, words] : nextWords(program.commands)) {
    script += fmt::format("    '{} ') offer='{}' ;;\n", after, trim(words));
  }
  for (const Command& command : program.commands) script += bashCase(program, command);
  return script + R"(  esac
  [[ $word == -* ]] && offer=$options files=''
  if [[ $files ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$word")
  else
    mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word")
  fi
}
)" + fmt::format("complete -F _{0} {0}\n", program.name);
}

std::string zshCompletions(const Program& program) {
  std::string script = "#compdef " + program.name + "\n\ncase \"${words[2,CURRENT-1]} \" in\n";
  for (const auto& [after, words] : nextWords(program.commands)) {
    script += fmt::format("  '{} ') compadd {} ;;\n", after, trim(words));
  }
  for (const Command& command : program.commands) script += zshCase(program, command);
  return script + "esac\n";
}

}  // namespace kit
