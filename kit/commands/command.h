#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kit {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitBadInput = 2;

struct Option {
  /// Without its dashes.
  std::string name;
  /// What stands for the value in help, such as `N`; empty for a switch.
  std::string value;
  std::string help;
  /// A letter that stands for it after one dash.
  std::string letter{};
  bool isRepeatable = false;
};

/// A command line, checked against its command. Every error is an `InputError`.
class Arguments {
 public:
  Arguments(std::multimap<std::string, std::string, std::less<>> options,
            std::vector<std::string> operands)
      : options_(std::move(options)), operands_(std::move(operands)) {}

  [[nodiscard]] bool has(std::string_view option) const { return options_.contains(option); }
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
  /// The values of a repeatable option, in their order.
  [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view option, std::uint64_t least,
                                                    std::uint64_t most) const;
  /// `number`, as a type that holds `most`.
  template <typename Integer = int>
  [[nodiscard]] std::optional<Integer> integer(
      std::string_view option, std::uint64_t least,
      std::uint64_t most = std::numeric_limits<Integer>::max()) const {
    const auto value = number(option, least, most);
    return value ? std::optional(static_cast<Integer>(*value)) : std::nullopt;
  }
  [[nodiscard]] std::optional<double> real(std::string_view option, double least,
                                           double most) const;
  /// The index of the value among `choices`, in any case.
  [[nodiscard]] std::optional<std::size_t> choice(
      std::string_view option, const std::vector<std::string_view>& choices) const;

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

 private:
  std::multimap<std::string, std::string, std::less<>> options_;
  std::vector<std::string> operands_;
};

/// The one description that parsing, help, the man page and completions are all made from.
struct Command {
  /// One word, or two as in `fleet check`.
  std::string name;
  /// As in help: `LOG`, `[HOST[:PORT]]`, `PLAYER...`. The brackets and dots set how many it takes.
  std::string operands;
  /// One line, without a full stop.
  std::string summary;
  /// Paragraphs for the command's own help; wrapped when shown.
  std::string details;
  std::vector<Option> options;
  /// Whole command lines.
  std::vector<std::string> examples;
  /// Returns the exit status. `InputError` becomes status 2, and any other exception status 1.
  std::function<int(const Arguments&)> run;
};

/// `words` are those after the command's name. With `--help` or `--version`, nothing is refused.
/// TCLAP remembers a `--` for good, so a process parses one command line.
[[nodiscard]] Arguments parseArguments(const Command& command, std::vector<std::string> words);

// Options that mean the same in every program.

[[nodiscard]] Option jsonOption();
[[nodiscard]] Option plainOption();

/// `--seed`, or a fresh one.
[[nodiscard]] std::uint64_t seedOf(const Arguments& arguments);
/// Whether input and output are a capable terminal, and `--plain` is not given.
[[nodiscard]] bool wantsFullScreen(const Arguments& arguments);

}  // namespace kit
