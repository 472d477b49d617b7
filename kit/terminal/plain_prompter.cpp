#include <fmt/format.h>

#include <ostream>

#include "kit/errors.h"
#include "kit/terminal/line_input.h"
#include "kit/terminal/prompter.h"
#include "kit/text/text.h"

namespace kit {
namespace {

/// By its number, or by a word that is in its label and in no other.
std::size_t find(const std::vector<Choice>& choices, const std::string& typed) {
  const auto number = parseUnsigned(typed);
  if (number && *number >= 1 && *number <= choices.size()) return *number - 1;
  const std::string wanted = toLower(typed);
  if (wanted == "q" || wanted == "quit" || wanted == "back") return choices.size() - 1;

  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < choices.size() && !number; ++index) {
    const std::string label = ' ' + toLower(choices[index].label) + ' ';
    if (label.find(' ' + wanted + ' ') != std::string::npos) return index;
    if (label.find(' ' + wanted) != std::string::npos) found.push_back(index);
  }
  if (found.size() == 1) return found.front();
  throw InputError(fmt::format("{} is not one of the choices", quote(typed)));
}

class PlainPrompter final : public Prompter {
 public:
  PlainPrompter(int input, std::ostream& output) : reader_(input), output_(output) {}

  std::size_t choose(const std::string& title, const std::vector<Choice>& choices,
                     std::size_t suggested) override {
    output_ << '\n' << title << '\n';
    for (std::size_t index = 0; index < choices.size(); ++index) {
      const Choice& choice = choices[index];
      output_ << fmt::format("{:>3}. {}{}{}\n", index + 1, choice.label,
                             choice.value.empty() ? "" : ": ", choice.value);
      if (!choice.picture.empty()) output_ << '\n' << choice.picture << choice.help << "\n\n";
    }
    std::size_t chosen = choices.size() - 1;
    repeat(fmt::format("Type a number or a word, or help (Enter for {}):", suggested + 1),
           [&](const std::string& line) {
             if (toLower(line) != "help" && line != "?") {
               chosen = line.empty() ? suggested : find(choices, line);
               return true;
             }
             output_ << helpOn(choices);
             return false;
           });
    return chosen;
  }

  bool ask(const Question& question,
           const std::function<void(const std::string&)>& accept) override {
    const bool suggests = !question.suggestion.empty() && !question.isSecret;
    bool isAnswered = false;
    repeat(fmt::format("{} ({}'back' to cancel):", question.text,
                       suggests ? "Enter for " + question.suggestion + ", " : ""),
           [&](const std::string& line) {
             if (toLower(line) == "back") return true;
             requireAtMost(question.maxCharacters, line);
             accept(line.empty() && suggests ? question.suggestion : line);
             return isAnswered = true;
           });
    return isAnswered;
  }

  void tell(const std::string& /*title*/, const std::string& text) override { announce(text); }
  void announce(const std::string& text) override { output_ << text << std::endl; }

 private:
  /// Until `take` accepts a line, or input ends.
  void repeat(const std::string& prompt, const std::function<bool(const std::string&)>& take) {
    for (;;) {
      announce(prompt);
      try {
        const auto line = reader_.next();
        if (!line || take(*line)) return;
      } catch (const InputError& error) {
        announce(sentence(error.what()));
      }
    }
  }

  LineInput reader_;
  std::ostream& output_;
};

}  // namespace

std::string helpOn(const std::vector<Choice>& choices) {
  std::string lines;
  for (const Choice& choice : choices) {
    if (!choice.help.empty()) lines += choice.label + ": " + choice.help + '\n';
  }
  return lines;
}

std::unique_ptr<Prompter> plainPrompter(int input, std::ostream& output) {
  return std::make_unique<PlainPrompter>(input, output);
}

}  // namespace kit
