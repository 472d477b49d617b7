#include <algorithm>
#include <array>

#include "battleship/ui/menu/prompter.h"
#include "battleship/ui/screen/characters.h"
#include "battleship/ui/screen/dialog.h"
#include "battleship/ui/screen/list_widget.h"
#include "battleship/ui/screen/stage.h"
#include "battleship/ui/screen/terminal.h"

namespace battleship::ui {
namespace {

constexpr int kLogoLines = 5;
constexpr int kHelpLines = 2;

void drawLogo(Canvas& canvas, Rect room) {
  using Picture = std::array<std::string_view, kLogoLines - 1>;
  constexpr Picture kBlocks{
      "                  ▐  ▗▖                 ",
      "               ▗▄▟█▙▄██ ▄▄              ",
      "      ━━━▟█▙▄▄▟████████████▄▄▟█▙━━━     ",
      "▝▜█████████████████████████████████████▛",
  };
  constexpr Picture kAscii{
      "                  |  __                 ",
      "               __/#\\_||__               ",
      "      ===/#\\__/##########\\__/#\\===      ",
      " \\####################################/ ",
  };
  int line = 0;
  for (const std::string_view part : canvas.hasUnicode() ? kBlocks : kAscii) {
    canvas.write(room.line(line++), {{std::string(part), {Colour::OtherHull}}}, Align::Centre);
  }
  const Rect sea{0, room.y + line, canvas.bounds().width, 1};
  canvas.fill(sea, {Colour::Ripple, Colour::Sea});
  for (int x = 0; x < sea.width; ++x) {
    if (x % 7 == 1 || x % 11 == 3) canvas.put({x, sea.y}, L'~', {Colour::Ripple, Colour::Sea});
  }
}

class FullScreenPrompter final : public Prompter {
 public:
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
    constexpr int kWidth = 58;
    constexpr int kUsualChoices = 10;
    drawTitleBar(canvas, "");
    const Rect window = canvas.bounds().inset(0, 1);
    const int count = static_cast<int>(choices_.size());
    // Room for the longest usual list, so that the picture stays put from one list to the next.
    const int needed = std::max(count, kUsualChoices) + 2 + kHelpLines;
    const bool hasLogo = window.height > needed + kLogoLines;
    Rect rest =
        window.centred({kWidth, std::min(window.height, needed + (hasLogo ? kLogoLines + 1 : 0))});
    if (hasLogo) {
      drawLogo(canvas, rest);
      rest = rest.below(kLogoLines + 1);
    }
    if (!choices_.empty()) {
      const Rect box{rest.x, rest.y, rest.width, std::min(count + 2, rest.height - kHelpLines)};
      canvas.frame(box, kMutedStyle, title_);
      list_.draw(canvas, box.inset(2, 1));
      canvas.paragraph(rest.below(box.height), help, kMutedStyle, Align::Centre);
    }
    drawKeys(canvas, {{"↑↓", "move"}, {"Enter", "choose"}, {"Esc", "back"}});
    dialog_.draw(canvas);
  }

  Terminal terminal_;
  std::string title_;
  std::vector<Choice> choices_;
  ListWidget list_;
  Dialog dialog_;
};

}  // namespace

std::unique_ptr<Prompter> fullScreenPrompter() { return std::make_unique<FullScreenPrompter>(); }

}  // namespace battleship::ui
