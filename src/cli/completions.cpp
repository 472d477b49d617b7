#include "battleship/cli/completions.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "battleship/core/text.h"
#include "battleship/strategies/registry.h"

namespace battleship::cli {
namespace {

/// What can be offered for a value or an operand.
struct Offer {
  std::string words;
  bool files = false;
};

template <typename Entries>
std::string namesOf(const Entries& entries) {
  std::string names;
  for (const auto& entry : entries) names += (names.empty() ? "" : " ") + entry.name;
  return names;
}

Offer offerFor(std::string value) {
  const auto mentions = [&](const char* word) { return value.find(word) != std::string::npos; };
  if (mentions("FILE") || mentions("LOG") || mentions("DIR") || mentions("COMMAND")) {
    return {"", true};
  }
  if (mentions("STRATEGY") || mentions("PLAYER")) {
    return {namesOf(Registry::builtIn().strategies())};
  }
  if (mentions("PLACER")) return {namesOf(Registry::builtIn().placers())};
  if (mentions("RULES")) return {fmt::format("{}", fmt::join(Rules::presetNames(), " "))};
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

std::string bashCase(const Command& command) {
  std::string script = fmt::format("    '{} '*)\n      options='--help", command.name);
  for (const Option& option : command.options) script += " --" + option.name;
  script += "'\n      case $before in\n";
  for (const Option& option : command.options) {
    if (option.value.empty()) continue;
    script += fmt::format("        --{}) {} ;;\n", option.name, bashOffer(offerFor(option.value)));
  }
  return script +
         fmt::format("        *) {} ;;\n      esac ;;\n", bashOffer(offerFor(command.operands)));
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

std::string zshAction(const std::string& value) {
  const Offer offer = offerFor(value);
  const std::string action = offer.words.empty() ? " " : '(' + offer.words + ')';
  return fmt::format(":{}:{}", zshText(value), offer.files ? "_files" : action);
}

std::string zshCase(const Command& command) {
  const std::size_t words = splitWords(command.name).size();
  std::string script = fmt::format(
      "  '{0} '*)\n    shift {1} words; (( CURRENT -= {1} ))\n    _arguments '--help[show help]'",
      command.name, words);
  for (const Option& option : command.options) {
    const bool isSwitch = option.value.empty();
    script += fmt::format(" \\\n      '--{}{}[{}]{}'", option.name, isSwitch ? "" : "=",
                          zshText(option.help), isSwitch ? "" : zshAction(option.value));
  }
  if (!command.operands.empty()) {
    script += fmt::format(" \\\n      '*{}'", zshAction(command.operands));
  }
  return script + " ;;\n";
}

}  // namespace

std::string bashCompletions(const std::vector<Command>& commands) {
  std::string script = R"(_battleship() {
  local word=$2 before=$3 options='--help --version' offer='' files=''
  # Bash splits --key=value at the equals sign.
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word == = ]] && word=''
  case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)";
  for (const auto& [after, words] : nextWords(commands)) {
    script += fmt::format("    '{} ') offer='{}' ;;\n", after, trim(words));
  }
  for (const Command& command : commands) script += bashCase(command);
  return script + R"(  esac
  [[ $word == -* ]] && offer=$options files=''
  if [[ $files ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$word")
  else
    mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word")
  fi
}
complete -F _battleship battleship
)";
}

std::string zshCompletions(const std::vector<Command>& commands) {
  std::string script = "#compdef battleship\n\ncase \"${words[2,CURRENT-1]} \" in\n";
  for (const auto& [after, words] : nextWords(commands)) {
    script += fmt::format("  '{} ') compadd {} ;;\n", after, trim(words));
  }
  for (const Command& command : commands) script += zshCase(command);
  return script + "esac\n";
}

}  // namespace battleship::cli
