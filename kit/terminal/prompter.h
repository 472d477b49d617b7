#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "kit/terminal/canvas.h"

namespace kit {

struct Choice {
  std::string label;
  /// Its present setting, if it has one.
  std::string value{};
  /// A sentence about it.
  std::string help{};
  /// Lines that show it. The full screen has them beside the list, unless `draw` takes their place.
  std::string picture{};
  std::function<void(Canvas&, Rect)> draw{};
};

/// A line for each choice that has help.
[[nodiscard]] std::string helpOn(const std::vector<Choice>& choices);

struct Question {
  std::string title;
  std::string text;
  /// What Enter alone answers.
  std::string suggestion{};
  std::size_t maxCharacters = 300;
  bool isSecret = false;
};

/// Puts a menu's questions to the user, full screen or line by line.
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

/// What tells one program's full-screen menu from another's.
struct Masthead {
  std::string program;
  /// A picture above the list, where the window has room for it.
  int logoLines = 0;
  std::function<void(Canvas&, Rect)> drawLogo{};
};

[[nodiscard]] std::unique_ptr<Prompter> plainPrompter(int input, std::ostream& output);
/// It holds the terminal for as long as it lives.
[[nodiscard]] std::unique_ptr<Prompter> fullScreenPrompter(Masthead masthead);

}  // namespace kit
