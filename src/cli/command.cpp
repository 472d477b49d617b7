#include "battleship/cli/command.h"

#include <fmt/format.h>
#include <tclap/CmdLine.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship::cli {
namespace {

[[noreturn]] void refuse(const Command& command, std::string_view why) {
  throw InputError(fmt::format("{}; see 'battleship {}{}--help'", why, command.name,
                               command.name.empty() ? "" : " "));
}

const Option& optionNamed(const Command& command, std::string_view word) {
  for (const Option& option : command.options) {
    if (word == "--" + option.name) return option;
  }
  refuse(command, "unknown option " + quote(word));
}

struct SortedWords {
  std::vector<std::string> options{"battleship"};
  std::vector<std::string> operands;
};

// TCLAP takes `--k v` or `--k=v` but not both, and lets operands swallow mistyped options, so it
// gets the options alone, in one spelling.
SortedWords sortWords(const Command& command, const std::vector<std::string>& words) {
  SortedWords sorted;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      sorted.operands.insert(sorted.operands.end(), word + 1, words.end());
      break;
    }
    if (!word->starts_with('-') || *word == "-") {
      sorted.operands.push_back(*word);
      continue;
    }
    const std::size_t equals = word->find('=');
    const Option& option = optionNamed(command, word->substr(0, equals));
    sorted.options.push_back("--" + option.name);
    if (option.value.empty()) {
      if (equals != std::string::npos) refuse(command, "--" + option.name + " takes no value");
    } else if (equals != std::string::npos) {
      sorted.options.push_back(word->substr(equals + 1));
    } else if (word + 1 == words.end() || word[1].starts_with("--")) {
      refuse(command, fmt::format("--{} needs a value: {}", option.name, option.value));
    } else {
      sorted.options.push_back(*++word);
    }
  }
  return sorted;
}

void checkOperandCount(const Command& command, const std::vector<std::string>& operands) {
  const auto slots = splitWords(command.operands);
  if (operands.size() < slots.size() && !slots[operands.size()].starts_with('[')) {
    refuse(command, fmt::format("{} is missing", slots[operands.size()]));
  }
  if (operands.size() > slots.size() && command.operands.find("...") == std::string::npos) {
    refuse(command, "unexpected argument " + quote(operands[slots.size()]));
  }
}

}  // namespace

Arguments parseArguments(const Command& command, const std::vector<std::string>& words) {
  SortedWords sorted = sortWords(command, words);
  checkOperandCount(command, sorted.operands);

  TCLAP::CmdLine parser(command.summary, ' ', "", false);
  parser.setExceptionHandling(false);
  std::vector<std::unique_ptr<TCLAP::SwitchArg>> switches;
  std::vector<std::unique_ptr<TCLAP::ValueArg<std::string>>> values;
  try {
    // TCLAP holds two options with one description to be the same, so each gets its own name.
    for (const Option& option : command.options) {
      if (option.value.empty()) {
        switches.push_back(
            std::make_unique<TCLAP::SwitchArg>("", option.name, option.name, parser));
      } else {
        values.push_back(std::make_unique<TCLAP::ValueArg<std::string>>(
            "", option.name, option.name, false, "", option.value, parser));
      }
    }
    parser.parse(sorted.options);
  } catch (const TCLAP::ArgException& error) {
    const std::string id = error.argId();
    const std::size_t dashes = id.find("--");
    const std::string name =
        dashes == std::string::npos ? id : id.substr(dashes, id.find(')') - dashes);
    const bool isRepeated = error.error().find("already set") != std::string::npos;
    refuse(command, isRepeated ? name + " is given twice" : name + " has no usable value");
  }

  std::map<std::string, std::string, std::less<>> given;
  for (const auto& argument : switches) {
    if (argument->isSet()) given[argument->getName()] = "";
  }
  for (const auto& argument : values) {
    if (argument->isSet()) given[argument->getName()] = argument->getValue();
  }
  return {std::move(given), std::move(sorted.operands)};
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto found = options_.find(option);
  return found == options_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto value = parseUnsigned(trim(*given));
  if (value && *value >= least && *value <= most) return value;
  throw InputError(fmt::format("--{} takes a whole number from {} to {}, not {}", option, least,
                               most, quote(*given)));
}

std::optional<int> Arguments::integer(std::string_view option, int least, int most) const {
  const auto value =
      number(option, static_cast<std::uint64_t>(least), static_cast<std::uint64_t>(most));
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<double> Arguments::real(std::string_view option, double least, double most) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(given->c_str(), &end);
  if (!given->empty() && *end == '\0' && value >= least && value <= most) return value;
  throw InputError(
      fmt::format("--{} takes a number from {} to {}, not {}", option, least, most, quote(*given)));
}

std::optional<std::size_t> Arguments::choice(std::string_view option,
                                             const std::vector<std::string_view>& choices) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto found = std::find(choices.begin(), choices.end(), toLower(*given));
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw InputError(fmt::format("--{} must be one of {}, not {}", option, fmt::join(choices, ", "),
                               quote(*given)));
}

}  // namespace battleship::cli
