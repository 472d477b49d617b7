#include <fmt/format.h>
#include <tclap/CmdLine.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "kit/commands/command.h"
#include "kit/data/crypto.h"
#include "kit/environment.h"
#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {
namespace {

using Words = std::vector<std::string>;

// TCLAP's arguments, taught what it lacks. They note what is wrong and go on, so that a later
// `--help` still counts.

/// Takes `--k=v` beside `--k v`, and never takes the next option for a value.
template <typename Arg>
class OptionArg final : public Arg {
 public:
  template <typename... Rest>
  OptionArg(const Option& option, Words& problems, Rest... rest)
      : Arg(option.letter, option.name, option.name, rest...),
        option_(option),
        problems_(problems) {}

  bool processArg(int* index, Words& words) override {
    const auto word = words.begin() + *index;
    const std::size_t equals = word->find('=');
    if (Arg::ignoreRest() || !this->argMatches(word->substr(0, equals))) return false;
    if (this->isSet() && !option_.isRepeatable) return refuse("is given twice");
    if (equals != std::string::npos) {
      if (option_.value.empty()) return refuse("takes no value");
      Words spaced{word->substr(0, equals), word->substr(equals + 1)};
      int first = 0;
      return Arg::processArg(&first, spaced);
    }
    if (!option_.value.empty() && (word + 1 == words.end() || isOption(word[1]))) {
      return refuse("needs a value: " + option_.value);
    }
    return Arg::processArg(index, words);
  }

 private:
  /// A value may start with dashes too, as a picture of a board does.
  static bool isOption(const std::string& word) {
    return word == "--" || (word.starts_with("--") && word[2] >= 'a' && word[2] <= 'z');
  }

  bool refuse(std::string_view why) {
    problems_.push_back(fmt::format("--{} {}", option_.name, why));
    return true;
  }

  const Option& option_;
  Words& problems_;
};

/// The refusal of `--rules` says so if there is `--ladder-rules`.
std::string unknownOption(const std::string& name, const Command& command) {
  std::string problem = "unknown option " + quote(name);
  for (const Option& option : command.options) {
    const std::size_t dash = option.name.rfind('-');
    if (dash != std::string::npos && name == '-' + option.name.substr(dash))
      return fmt::format("{}, but there is --{}", problem, option.name);
  }
  return problem;
}

/// Does not swallow a mistyped option.
class OperandsArg final : public TCLAP::UnlabeledMultiArg<std::string> {
 public:
  OperandsArg(const Command& command, Words& problems)
      : UnlabeledMultiArg("operands", "", false, ""), command_(command), problems_(problems) {}

  // Ahead of TCLAP's switch for `--`, which would also answer to `--ignore_rest`.
  void addToList(std::list<Arg*>& list) const override {
    Arg::addToList(list);  // NOLINT(*-parent-virtual-call)
  }

  bool processArg(int* index, Words& words) override {
    const std::string& word = words[static_cast<std::size_t>(*index)];
    if (word == "--" && !ignoreRest()) return false;
    const bool isOption = !ignoreRest() && word.starts_with('-') && word != "-";
    if (isOption || !UnlabeledMultiArg::processArg(index, words)) {
      const std::string name = word.substr(0, word.find('='));
      problems_.push_back(isOption ? unknownOption(name, command_)
                                   : "unexpected argument " + quote(name));
    }
    return true;
  }

 private:
  const Command& command_;
  Words& problems_;
};

void checkOperandCount(const Command& command, const Words& operands, Words& problems) {
  const auto slots = splitWords(command.operands);
  if (operands.size() < slots.size() && !slots[operands.size()].starts_with('[')) {
    problems.push_back(fmt::format("{} is missing", slots[operands.size()]));
  }
  if (operands.size() > slots.size() && command.operands.find("...") == std::string::npos) {
    problems.push_back("unexpected argument " + quote(operands[slots.size()]));
  }
}

}  // namespace

Arguments parseArguments(const Command& command, Words words) {
  using Switch = OptionArg<TCLAP::SwitchArg>;
  using Value = OptionArg<TCLAP::MultiArg<std::string>>;
  std::vector<Option> options = command.options;
  options.insert(options.end(), {{"help", "", "", "h"}, {"version", "", ""}});

  Words problems;
  TCLAP::CmdLine parser("", ' ', "", false);
  parser.setExceptionHandling(false);
  OperandsArg operands(command, problems);
  parser.add(operands);
  std::vector<std::unique_ptr<TCLAP::Arg>> args;
  for (const Option& option : options) {
    if (option.value.empty()) {
      args.push_back(std::make_unique<Switch>(option, problems));
    } else {
      args.push_back(std::make_unique<Value>(option, problems, false, option.value));
    }
    parser.add(*args.back());
  }
  words.insert(words.begin(), command.name);
  parser.parse(words);

  std::multimap<std::string, std::string, std::less<>> given;
  for (const auto& arg : args) {
    const auto* value = dynamic_cast<const Value*>(arg.get());
    if (!arg->isSet()) continue;
    for (const std::string& text : value != nullptr ? value->getValue() : Words(1)) {
      given.emplace(arg->getName(), text);
    }
  }
  checkOperandCount(command, operands.getValue(), problems);
  if (!problems.empty() && !given.contains("help") && !given.contains("version")) {
    throw InputError(problems.front());
  }
  return {std::move(given), operands.getValue()};
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto found = options_.find(option);
  return found == options_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Arguments::texts(std::string_view option) const {
  Words values;
  for (const auto& [name, value] : options_) {
    if (name == option) values.push_back(value);
  }
  return values;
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
  throw InputError(
      fmt::format("--{} must be one of {}, not {}", option, joined(choices, ", "), quote(*given)));
}

Option jsonOption() { return {"json", "", "print the result as one JSON object"}; }
Option plainOption() { return {"plain", "", "go line by line, not full screen"}; }

std::uint64_t seedOf(const Arguments& arguments) {
  const auto given = arguments.number("seed", 0, UINT64_MAX);
  return given ? *given : randomSeed();
}

bool wantsFullScreen(const Arguments& arguments) {
  return !arguments.has("plain") && isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 &&
         !terminalIsDumb();
}

}  // namespace kit
