#include "kit/terminal/dialog.h"

#include <algorithm>
#include <utility>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace kit {

void Dialog::inform(std::string title, std::string text) {
  open(std::move(title), std::move(text), {{"OK", "", [this] { close(); }}});
}

void Dialog::confirm(std::string title, std::string text, std::function<void()> onYes) {
  onAccept_ = std::move(onYes);
  open(std::move(title), std::move(text),
       {{"Yes", "y", [this] { accept(); }}, {"No", "n", [this] { close(); }}});
}

void Dialog::offer(std::string title, std::string text, Button action) {
  onAccept_ = std::exchange(action.action, [this] { accept(); });
  open(std::move(title), std::move(text), {{"Close", "", [this] { close(); }}, std::move(action)});
}

void Dialog::ask(std::string title, std::string text, TextEntry entry,
                 std::function<void(const std::string&)> onText) {
  onAccept_ = [this, onText = std::move(onText)] { onText(entry_.value().text()); };
  open(std::move(title), std::move(text),
       {{"OK", "", [this] { accept(); }}, {"Cancel", "", [this] { close(); }}});
  entry_ = std::move(entry);
  isOnButtons_ = false;
}

void Dialog::draw(Canvas& canvas) {
  constexpr int kWidest = 70;
  if (!isOpen_) return;
  const Rect window = canvas.bounds();
  const int width = std::min(kWidest, window.width - 2);
  std::vector<Line> lines;
  const auto add = [&](std::string_view text, Style style) {
    for (const std::string& line : wrapped(text, width - 6)) lines.push_back({{line, style}});
  };
  for (const std::string_view paragraph : split(text_, '\n')) add(paragraph, kTextStyle);
  if (!error_.empty()) add(error_, kAlertStyle);

  const int height = std::min(window.height, static_cast<int>(lines.size()) + 6);
  const Rect box = window.centred({width, height});
  canvas.frame(box, {Colour::Accent}, title_, kAccentStyle);
  const Rect inside = box.inset(3, 2);
  const int hidden = static_cast<int>(lines.size()) - (inside.height - 2);
  scroll_ = std::clamp(scroll_, 0, hidden);
  for (int index = 0; index < inside.height - 2; ++index) {
    canvas.write(inside.line(index), lines[static_cast<std::size_t>(scroll_ + index)]);
  }
  if (scroll_ > 0) canvas.write(Point{inside.x, inside.y - 1}, "↑ more", kAlertStyle);
  if (scroll_ < hidden) canvas.write(Point{inside.x, inside.bottom()}, "↓ more", kAlertStyle);
  const Rect last = inside.line(inside.height - 1);
  if (entry_) {
    entry_->draw(canvas, {last.x, last.y, last.width - buttons_.width() - 2, 1}, !isOnButtons_);
  }
  buttons_.draw(canvas, last, isOnButtons_, Align::Right);
}

bool Dialog::handle(const Input& input) {
  if (!isOpen_) return false;
  if (input.key == Key::Escape) {
    close();
  } else if (entry_ && !isOnButtons_ && !input.isMouse()) {
    if (entry_->handle(input)) return true;
    if (input.key == Key::Enter) accept();
    if (input.key == Key::Right || input.key == Key::Tab) isOnButtons_ = true;
  } else if (entry_ &&
             (input.key == Key::Tab || (input.key == Key::Left && buttons_.isAtFirst()))) {
    isOnButtons_ = false;
  } else {
    if (input.key == Key::Up || input.key == Key::WheelUp) --scroll_;
    if (input.key == Key::Down || input.key == Key::WheelDown) ++scroll_;
    buttons_.handle(input, isOnButtons_);
  }
  return true;
}

void Dialog::open(std::string title, std::string text, std::vector<Button> buttons) {
  isOpen_ = true;
  title_ = std::move(title);
  text_ = std::move(text);
  error_.clear();
  scroll_ = 0;
  entry_.reset();
  buttons_ = {};
  buttons_.set(std::move(buttons));
  isOnButtons_ = true;
}

void Dialog::accept() {
  const auto onAccept = onAccept_;  // A copy, since it may ask the next question.
  close();
  try {
    onAccept();
  } catch (const InputError& error) {
    error_ = sentence(error.what());
    isOpen_ = true;
    isOnButtons_ = !entry_;
  }
}

}  // namespace kit
