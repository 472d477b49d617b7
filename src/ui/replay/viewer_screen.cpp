#include "battleship/ui/replay/viewer_screen.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

using std::chrono::milliseconds;

constexpr int kPage = 10;
constexpr milliseconds kShortestStep{25};
constexpr milliseconds kLongestStep{3200};

}  // namespace

ViewerScreen::ViewerScreen(const Replay& replay) : replay_(replay) {
  if (const auto fault = replay.fault()) {
    dialog_.inform("Warning", kit::sentence("the log fails verification at " + *fault));
  }
}

void ViewerScreen::run(Terminal& terminal) {
  while (!isDone_) {
    offerButtons();
    terminal.show([this](Canvas& canvas) { draw(canvas); });
    std::optional<milliseconds> limit;
    if (nextStep_) {
      limit = std::max(milliseconds(0), std::chrono::ceil<milliseconds>(*nextStep_ - Clock::now()));
    }
    handle(terminal.wait(-1, limit));
    if (nextStep_ && Clock::now() >= *nextStep_) {
      nextStep_ = Clock::now() + stepTime_;
      seek(position_ + 1);
      if (position_ == lastPosition()) nextStep_.reset();
    }
  }
}

void ViewerScreen::offerButtons() {
  buttons_.set({{"Start", "s", [this] { goTo(0); }},
                {"Back", "b", [this] { goTo(position_ - 1); }},
                {nextStep_ ? "Pause" : "Play", "p ", [this] { togglePlaying(); }},
                {"Next", "n", [this] { goTo(position_ + 1); }},
                {"End", "e", [this] { goTo(lastPosition()); }},
                {"Jump", "jg", [this] { askWhereToJump(); }},
                {"View", "v", [this] { nextView(); }},
                {"Odds", "oh?", [this] { showsOdds_ = !showsOdds_; }},
                {"Quit", "q", [this] { isDone_ = true; }}});
}

void ViewerScreen::handle(const Input& input) {
  if (input.key == Key::None || dialog_.handle(input) || buttons_.handle(input, isOnButtons_)) {
    return;
  }
  if (!input.isMouse()) return handleKey(input);
  if (boards_.a.handle(input) || boards_.b.handle(input)) return;
  if (input.key == Key::WheelUp) goTo(position_ - 1);
  if (input.key == Key::WheelDown) goTo(position_ + 1);
  if (input.key == Key::Click && timeline_.contains(input.at)) {
    const int span = std::max(1, timeline_.width - 1);
    goTo(((input.at.x - timeline_.x) * lastPosition() + span / 2) / span);
  }
}

void ViewerScreen::handleKey(const Input& input) {
  switch (input.key) {
    case Key::Left: return goTo(position_ - 1);
    case Key::Right: return goTo(position_ + 1);
    case Key::PageUp: return goTo(position_ - kPage);
    case Key::PageDown: return goTo(position_ + kPage);
    case Key::Home: return goTo(0);
    case Key::End: return goTo(lastPosition());
    case Key::Enter: return togglePlaying();
    case Key::Up: isOnButtons_ = false; break;
    case Key::Down: isOnButtons_ = true; break;
    case Key::Tab: isOnButtons_ = !isOnButtons_; break;
    case Key::Escape: isDone_ = true; break;
    default: break;
  }
  if (input.types(L'+') || input.types(L'=')) stepTime_ = std::max(kShortestStep, stepTime_ / 2);
  if (input.types(L'-')) stepTime_ = std::min(kLongestStep, stepTime_ * 2);
  if (input.key == Key::Character && input.character >= L'0' && input.character <= L'9') {
    askWhereToJump();
    dialog_.handle(input);
  }
}

void ViewerScreen::askWhereToJump() {
  constexpr std::size_t kDigits = 4;
  nextStep_.reset();
  dialog_.ask("Jump", fmt::format("To which move, from 0 to {}?", lastPosition()),
              {std::to_string(position_), kDigits}, [this](const std::string& text) {
                const auto move = kit::parseUnsigned(kit::trim(text));
                if (!move || *move > replay_.moves().size()) {
                  throw InputError("there is no move " + kit::quote(text));
                }
                goTo(static_cast<int>(*move));
              });
}

void ViewerScreen::goTo(int position) {
  nextStep_.reset();
  seek(position);
}

void ViewerScreen::seek(int position) {
  position_ = std::clamp(position, 0, lastPosition());
  for (const Move& move : played()) boards_[other(move.by)].reveal(move.shot.position);
}

void ViewerScreen::togglePlaying() {
  if (nextStep_) return nextStep_.reset();
  if (position_ == lastPosition()) seek(0);
  nextStep_ = Clock::now();
}

void ViewerScreen::nextView() {
  if (!viewer_) {
    viewer_ = replay_.home();
  } else if (viewer_ == replay_.home()) {
    viewer_ = other(replay_.home());
  } else {
    viewer_.reset();
  }
}

}  // namespace battleship::ui
