#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "kit/errors.h"
#include "kit/terminal/bars.h"
#include "kit/terminal/list_widget.h"
#include "kit/terminal/terminal.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"
#include "parlour/kingdoms/command.h"
#include "parlour/kingdoms/controls.h"
#include "parlour/kingdoms/narration.h"

namespace parlour::kingdoms {
namespace {

using kit::Key;

/// The table, with the hand below it; then a list of what can be done, beside the story so far.
class Screen {
 public:
  Screen(Session& session, const std::string& notice, const std::function<void()>& save)
      : session_(session), save_(save), controls_(session) {
    if (!notice.empty()) dialog_.inform(std::string(kTitle), notice);
    listChoices();
  }

  void run(std::chrono::milliseconds delay) {
    const auto now = std::chrono::steady_clock::now;
    kit::Terminal terminal;
    for (auto due = now() + delay; !isDone_;) {
      terminal.show([&](kit::Canvas& canvas) { draw(canvas); });
      const bool isRunning = session_.canAdvance() && !dialog_.isOpen() && scroll_ == 0;
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(due - std::min(due, now()));
      const kit::Input input = terminal.wait(-1, isRunning ? std::optional(left) : std::nullopt);
      if (!isRunning) due = now() + delay;
      if (isRunning && input.key == Key::None) {
        controls_.advance(false);
        if (!session_.canAdvance()) listChoices();
        due = now() + delay;
      } else if (!dialog_.handle(input)) {
        handle(input);
      }
    }
  }

 private:
  void listChoices() {
    choices_ = controls_.choices();
    choices_.push_back({"?", "Rules"});
    choices_.push_back({"q", session_.hasPeople() && !view_.isOver ? "Save and quit" : "Quit"});
    std::vector<kit::ListItem> items(choices_.size());
    std::ranges::transform(choices_, items.begin(), [](const Choice& choice) {
      return kit::ListItem{fmt::format("{:>2} {}", choice.key, choice.label)};
    });
    list_.set(std::move(items));
    list_.select(view_.isOver ? choices_.size() : 0);
  }

  void enter(std::string_view line) {
    typed_.clear();
    try {
      const Outcome outcome = controls_.enter(line);
      if (outcome == Outcome::Rules) return dialog_.inform("Rules", rules_);
      if (outcome == Outcome::Moved) save_();
      isDone_ = outcome == Outcome::Quit;
      scroll_ = 0;
      listChoices();
    } catch (const kit::InputError& error) {
      error_ = kit::sentence(error.what());
    }
  }

  void handle(const kit::Input& input) {
    constexpr std::size_t kMostTyped = 50;
    if (input.key != Key::Hover && input.key != Key::None) error_.clear();
    const bool isOnStory = story_.contains(input.at);
    if (input.types('?')) {
      enter("?");
    } else if (input.key == Key::Character) {
      if (typed_.size() < kMostTyped) typed_ += input.character;
    } else if (input.key == Key::Backspace && !typed_.empty()) {
      typed_.pop_back();
    } else if (input.key == Key::Enter && !typed_.empty()) {
      enter(kit::narrow(typed_));
    } else if (input.key == Key::Escape || input.key == Key::RightClick) {
      if (std::exchange(typed_, {}).empty() && controls_.hasBegun()) enter("back");
    } else if (input.key == Key::Left || (input.key == Key::WheelUp && isOnStory)) {
      scroll_ += 3;
    } else if (input.key == Key::Right || (input.key == Key::WheelDown && isOnStory)) {
      scroll_ = std::max(0, scroll_ - 3);
    } else if (input.key == Key::Click && seats_.contains(input.at) && controls_.hasBegun()) {
      enter(std::to_string(input.at.y - seats_.y + 1));
    } else if (const auto chosen = list_.handle(input)) {
      enter(choices_[*chosen].key);
    }
  }

  void draw(kit::Canvas& canvas) {
    constexpr int kListWidth = 26;
    kit::drawTitleBar(canvas, "parlour",
                      fmt::format("Round {}: {}, {} phase", view_.turn.round,
                                  nameAt(view_, view_.turn.seat), nameOf(view_.turn.phase)),
                      fmt::format("deck {}  lord's risk {} ", view_.deckSize, view_.risk));
    drawSeats(canvas);
    kit::Rect rest = canvas.bounds().inset(0, 1).below(seats_.height + 1);
    const kit::Rect status{1, rest.y, rest.width - 2, 3};
    rest = rest.below(std::max(2, canvas.paragraph(status, statusOf(view_), kit::kStrongStyle)));
    const bool isPaused = session_.canAdvance() && scroll_ > 0;
    canvas.fill(rest.line(0), kit::kPanelStyle);
    canvas.write(rest.line(0).inset(1, 0),
                 {{isPaused ? "The bots wait while you read back." : controls_.prompt(),
                   kit::kAlertStyle.on(kit::Colour::Panel)}});
    list_.draw(canvas, {0, rest.y + 1, kListWidth, rest.height - 2});
    canvas.fill({kListWidth, rest.y + 1, 1, rest.height - 2}, kit::kMutedStyle, L'│');
    story_ = {kListWidth + 2, rest.y + 1, rest.width - kListWidth - 2, rest.height - 2};
    drawStory(canvas);
    kit::Span note{choices_[list_.selected()].help, kit::kMutedStyle};
    if (!error_.empty()) note = {error_, kit::kAlertStyle};
    if (!typed_.empty()) note = {"> " + kit::narrow(typed_) + '_', kit::kStrongStyle};
    canvas.write(rest.line(rest.height - 1).inset(1, 0), {note});
    kit::drawKeys(canvas, {{"↑↓ Enter", "choose"}, {"←→", "read back"}, {"attack 3", "or type"}});
    canvas.setHelp(rules_);
    dialog_.draw(canvas);
  }

  void drawSeats(kit::Canvas& canvas) {
    canvas.write(kit::Point{1, 1}, kTableHeading, kit::kMutedStyle);
    seats_ = {0, 2, canvas.bounds().width, static_cast<int>(view_.players.size())};
    for (Seat seat = 0; seat < view_.players.size(); ++seat) {
      kit::Style style = view_.players[seat].isAlive ? kit::kTextStyle : kit::kMutedStyle;
      if (seat == view_.lord) style = kit::kAlertStyle;
      if (seat == view_.seat) style = kit::kAccentStyle;
      if (seat == choices_[list_.selected()].seat) style = kit::kFocusStyle;
      const kit::Rect row = seats_.line(static_cast<int>(seat));
      canvas.fill(row, style);
      canvas.write(row, {{(seat == view_.turn.seat ? "►" : " ") + rowOf(view_, seat), style}});
    }
  }

  void drawStory(kit::Canvas& canvas) {
    kit::Line lines;  // The newest first.
    for (auto event = view_.events.rbegin();
         event != view_.events.rend() && std::ssize(lines) < scroll_ + story_.height; ++event) {
      if (event->type == Event::Type::Ended) continue;  // The table shows as much.
      kit::Style style = event->type == Event::Type::Turn ? kit::kAccentStyle : kit::kTextStyle;
      if (event->type == Event::Type::Died) style = kit::kAlertStyle;
      auto parts = kit::wrapped(narrate(view_, *event), story_.width);
      for (; !parts.empty(); parts.pop_back()) lines.push_back({parts.back(), style});
    }
    const int shown = std::min(story_.height, static_cast<int>(lines.size()));
    scroll_ = std::min(scroll_, static_cast<int>(lines.size()) - shown);
    for (int row = 0; row < shown; ++row) {
      canvas.write(story_.line(row), {lines[static_cast<std::size_t>(scroll_ + shown - 1 - row)]});
    }
  }

  const Session& session_;
  const std::function<void()>& save_;
  const std::string rules_ = rulesText();
  Controls controls_;
  const View& view_ = controls_.view();
  std::vector<Choice> choices_;
  kit::ListWidget list_;
  kit::Dialog dialog_;
  kit::Rect seats_;
  kit::Rect story_;
  std::wstring typed_;
  std::string error_;
  /// Lines back from the end of the story.
  int scroll_ = 0;
  bool isDone_ = false;
};

}  // namespace

void playOnScreen(Session& session, const std::string& notice, const std::function<void()>& save,
                  std::chrono::milliseconds delay) {
  Screen(session, notice, save).run(delay);
}

}  // namespace parlour::kingdoms
