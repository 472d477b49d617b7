#include <algorithm>

#include "kit/terminal/bars.h"
#include "kit/terminal/dialog.h"
#include "kit/terminal/list_widget.h"
#include "kit/terminal/prompter.h"
#include "kit/terminal/terminal.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace kit {
namespace {

constexpr int kHelpLines = 2;

class FullScreenPrompter final : public Prompter {
 public:
  explicit FullScreenPrompter(Masthead masthead) : masthead_(std::move(masthead)) {}

  std::size_t choose(const std::string& title, const std::vector<Choice>& choices,
                     std::size_t suggested) override {
    title_ = title;
    choices_ = choices;
    std::vector<ListItem> items;
    items.reserve(choices.size());
    for (const Choice& choice : choices) items.push_back({choice.label, choice.value});
    list_.set(std::move(items));
    list_.select(suggested);
    for (;;) {
      const Input input = next();
      if (input.key == Key::Escape || input.types(L'q')) return choices.size() - 1;
      if (const auto chosen = list_.handle(input)) return *chosen;
    }
  }

  bool ask(const Question& question,
           const std::function<void(const std::string&)>& accept) override {
    bool isAnswered = false;
    dialog_.ask(question.title, question.text,
                {question.suggestion, question.maxCharacters, question.isSecret},
                [&](const std::string& answer) {
                  accept(answer);
                  isAnswered = true;
                });
    while (dialog_.isOpen()) dialog_.handle(next());
    return isAnswered;
  }

  void tell(const std::string& title, const std::string& text) override {
    dialog_.inform(title, text);
    while (dialog_.isOpen()) dialog_.handle(next());
  }

  void announce(const std::string& text) override {
    terminal_.show([&](Canvas& canvas) { draw(canvas, text); });
  }

 private:
  Input next() {
    announce(choices_.empty() ? "" : choices_[list_.selected()].help);
    return terminal_.wait();
  }

  void draw(Canvas& canvas, const std::string& help) {
    drawTitleBar(canvas, masthead_.program, "", "");
    const auto hasPicture = [](const Choice& choice) { return !choice.picture.empty(); };
    if (std::any_of(choices_.begin(), choices_.end(), hasPicture)) {
      drawWithPicture(canvas, help);
    } else {
      drawWithLogo(canvas, help);
    }
    drawKeys(canvas, {{"↑↓", "move"}, {"Enter", "choose"}, {"Esc", "back"}});
    canvas.setHelp(helpOn(choices_));
    dialog_.draw(canvas);
  }

  /// Returns the lines taken.
  int drawList(Canvas& canvas, Rect room) {
    room.height = std::min(static_cast<int>(choices_.size()) + 2, room.height);
    canvas.frame(room, kMutedStyle, title_);
    list_.draw(canvas, room.inset(2, 1));
    return room.height;
  }

  void drawWithLogo(Canvas& canvas, const std::string& help) {
    constexpr int kWidth = 58;
    constexpr int kUsualChoices = 13;
    const Rect window = canvas.bounds().inset(0, 1);
    // Room for the longest usual list, so that the picture stays put from one list to the next.
    const int needed = std::max(static_cast<int>(choices_.size()), kUsualChoices) + 2 + kHelpLines;
    const bool hasLogo = masthead_.drawLogo && window.height >= needed + masthead_.logoLines;
    const int height = std::min(window.height, needed + (hasLogo ? masthead_.logoLines + 1 : 0));
    Rect rest = window.centred({kWidth, height});
    if (hasLogo) {
      masthead_.drawLogo(canvas, rest);
      rest = rest.below(height - needed);
    }
    if (choices_.empty()) return;
    const int taken = drawList(canvas, {rest.x, rest.y, rest.width, rest.height - kHelpLines});
    canvas.paragraph(rest.below(taken), help, kMutedStyle, Align::Centre);
  }

  void drawWithPicture(Canvas& canvas, const std::string& help) {
    constexpr int kNarrowestPicture = 34;
    constexpr int kCaptionLines = 4;
    const Rect window = canvas.bounds().inset(1, 1);
    const Rect room = window.centred({std::min(window.width, 78), std::min(window.height, 20)});
    int listWidth = widthOf(title_) + 6;
    for (const Choice& choice : choices_) {
      listWidth = std::max(listWidth, widthOf(choice.label) + widthOf(choice.value) + 10);
    }
    const Choice& choice = choices_[list_.selected()];
    listWidth = std::min(listWidth, room.width - (choice.draw ? 26 : kNarrowestPicture) - 1);
    const int height = room.height - kCaptionLines;
    drawList(canvas, {room.x, room.y, listWidth, height});
    const int gap = room.width - listWidth > kNarrowestPicture + 2 ? 3 : 1;
    const Rect side{room.x + listWidth + gap, room.y, room.width - listWidth - gap, height};
    if (choice.draw) {
      choice.draw(canvas, side);
    } else {
      const auto lines = split(choice.picture, '\n');
      const bool isCut = std::ssize(lines) - 1 > height;
      for (int line = 0; line < std::min(height, static_cast<int>(lines.size())); ++line) {
        const bool isLast = isCut && line == height - 1;
        canvas.write(side.line(line),
                     {{isLast ? "…" : std::string(lines[static_cast<std::size_t>(line)])}});
      }
    }
    canvas.paragraph(room.below(height + 1), help, kTextStyle, Align::Centre);
  }

  Masthead masthead_;
  Terminal terminal_;
  std::string title_;
  std::vector<Choice> choices_;
  ListWidget list_;
  Dialog dialog_;
};

}  // namespace

std::unique_ptr<Prompter> fullScreenPrompter(Masthead masthead) {
  return std::make_unique<FullScreenPrompter>(std::move(masthead));
}

}  // namespace kit
