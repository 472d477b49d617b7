#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace battleship::ui {

struct Choice {
  std::string label;
  /// Its present setting, if it has one.
  std::string value{};
  /// A sentence about it.
  std::string help{};
};

struct Question {
  std::string title;
  std::string text;
  /// What Enter alone answers.
  std::string suggestion{};
  std::size_t maxCharacters = 300;
  bool isSecret = false;
};

/// Puts the menu's questions to the user, full screen or line by line.
class Prompter {
 public:
  virtual ~Prompter() = default;

  /// The index of a choice. The last one is the way out, which Escape and the end of input take.
  [[nodiscard]] virtual std::size_t choose(const std::string& title,
                                           const std::vector<Choice>& choices,
                                           std::size_t suggested) = 0;
  /// Asks until `accept` takes an answer without throwing `InputError` (true), or the user gives
  /// up.
  virtual bool ask(const Question& question,
                   const std::function<void(const std::string&)>& accept) = 0;
  /// Something that the user must see before going on.
  virtual void tell(const std::string& title, const std::string& text) = 0;
  /// Something that shows while the program is busy.
  virtual void announce(const std::string& text) = 0;
};

[[nodiscard]] std::unique_ptr<Prompter> plainPrompter(int input, std::ostream& output);
/// It holds the terminal for as long as it lives.
[[nodiscard]] std::unique_ptr<Prompter> fullScreenPrompter();

}  // namespace battleship::ui
