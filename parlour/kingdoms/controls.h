#pragma once

#include "parlour/kingdoms/session.h"

namespace parlour::kingdoms {

struct Choice {
  /// What to type for it: a target's seat, 0 to pass, and otherwise its place in the list.
  std::string key{};
  std::string label;
  std::string help{};
  Seat seat = kNobody;
};

enum class Outcome : std::uint8_t { AskAgain, Moved, Rules, Quit };

/// What both front ends ask and understand. A hundred legal moves narrow to one by a few short
/// lists: first the card, then its target. To pick from a list is to type the choice's key.
class Controls {
 public:
  explicit Controls(Session& session) : session_(session), view_(session.view()) {}

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] std::vector<Choice> choices() const;
  [[nodiscard]] bool hasBegun() const { return !chosen_.empty(); }

  /// Takes keys and the starts of names. If it throws `InputError`, nothing has changed.
  Outcome enter(std::string_view line);
  /// Lets the bots play: up to the next thing that can be seen, or as far as they can.
  void advance(bool allTheWay);

 private:
  using Words = std::vector<std::string_view>;

  [[nodiscard]] std::vector<Choice> partsOf(const Move& move) const;
  [[nodiscard]] bool continues(const std::vector<Choice>& parts) const;
  [[nodiscard]] Choice takeChoice(Words& words) const;
  [[nodiscard]] std::optional<Move> choose(Words words);

  Session& session_;
  View view_;
  std::vector<Choice> chosen_;
};

}  // namespace parlour::kingdoms
