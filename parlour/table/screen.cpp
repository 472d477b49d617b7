#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "kit/errors.h"
#include "kit/terminal/bars.h"
#include "kit/terminal/terminal.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"
#include "parlour/table/table.h"

namespace parlour {
namespace {

using kit::Colour;
using kit::Key;
using kit::Rect;

constexpr std::array<Colour, 4> kSeatColours{Colour::Accent, Colour::Alert,
                                             Colour{114, Colour::Green, 28},
                                             Colour{213, Colour::Magenta, 127}};

/// A square with an owner is a counter in that colour; a side is a line in it.
kit::Style styleOf(const Look& look, bool isSquare) {
  if (look.mark == Look::Chosen) return kit::kFocusStyle;
  const bool isLatest = look.mark == Look::Latest;
  if (look.seat < 0) return look.mark == Look::Plain ? kit::kMutedStyle : kit::kPanelStyle;
  const Colour colour = kSeatColours.begin()[look.seat];
  if (isSquare) return {Colour::Ink, colour, false, false, isLatest};
  return {colour, isLatest ? Colour::Panel : Colour::Backdrop, true};
}

/// A key as a letter of a typed word, in lower case.
std::string letterOf(const kit::Input& input) {
  if (input.key == Key::Character) return kit::toLower(kit::narrow({&input.character, 1}));
  return input.key == Key::Enter ? "\n" : " ";
}

class Screen {
 public:
  Screen(Table& table, std::string title) : table_(table), title_(std::move(title)) {}

  /// Returns a line to leave on the terminal.
  std::string run() {
    while (farewell_.empty()) {
      show();
      const bool botWaits = table_.isBotsTurn() && !isAsking_ && !rules_.isOpen();
      const auto pause = botWaits ? std::optional(std::chrono::milliseconds(350)) : std::nullopt;
      const kit::Input input = terminal_.wait(-1, pause);
      if (input.key == Key::None && botWaits) table_.playBot();
      if (input.key == Key::None || input.key == Key::Hover || rules_.handle(input)) continue;
      if (finishesHotkey(input)) continue;
      error_.clear();
      areMessagesRead_ = true;
      // A person who is ahead of the bots need not wait for their pauses.
      while (table_.isBotsTurn() && board().setup.hasPerson()) table_.playBot();
      try {
        handle(input);
      } catch (const std::runtime_error& error) {
        error_ = kit::sentence(error.what());
      }
    }
    return farewell_;
  }

 private:
  struct Spot {
    Rect place;
    std::function<void(Board&)> action;
  };

  const Board& board() const { return table_.board(); }
  bool isOnButtons() const {
    return isOnButtons_ || isAsking_ || table_.isOver() || !board().setup.hasPerson();
  }

  void handle(const kit::Input& input) {
    const bool isCharacter = input.key == Key::Character;
    if ((typed_.empty() || input.isMouse()) && pressesButton(input)) return;
    if (!typed_.empty() && input.key == Key::Backspace) return typed_.pop_back();
    if (input.key == Key::Escape) return escape();
    if (isAsking_) return;
    if (isCharacter && typed_.size() < 60) typed_ += input.character;
    if (input.key == Key::Enter && !typed_.empty()) {
      return obey(kit::narrow(std::exchange(typed_, {})));
    }
    if (table_.isOver() || table_.isBotsTurn()) return;
    if (input.key == Key::Click) {
      for (const Spot& spot : spots_) {
        if (!spot.place.contains(input.at)) continue;
        isOnButtons_ = false;
        table_.act(spot.action);
      }
    } else if (input.key == Key::Tab || (isOnButtons_ && (input.key == Key::Up || isCharacter))) {
      isOnButtons_ = !isOnButtons_;
    } else if (input.key >= Key::Up && input.key <= Key::Enter && !isOnButtons_) {
      const auto button =
          static_cast<Button>(static_cast<int>(input.key) - static_cast<int>(Key::Up));
      table_.act(
          [&](Board& board) { isOnButtons_ = !board.press(button) && button == Button::Down; });
    }
  }

  /// A typed line: a move, or any word that the line interface knows.
  void obey(const std::string& line) {
    const std::string word = kit::toLower(kit::trim(line));
    if (word == "hint" || word == "h") return table_.hint();
    if (word == "undo") return table_.undo();
    if (word == "save") return table_.saveNow();
    if (word == "help" || word == "rules") return showRules();
    if (word == "quit") return quit();
    if (table_.isBotsTurn()) throw kit::InputError("every seat is a bot's");
    table_.act([&](Board& board) { board.enter(line); });
  }

  bool pressesButton(const kit::Input& input) {
    spelt_ = letterOf(input);  // Before the button acts, since it may throw.
    if (buttons_.handle(input, isOnButtons())) return true;
    spelt_.clear();
    return false;
  }

  /// Someone who types `undo` and Enter has pressed the button with the `u`. The rest of the word
  /// does nothing at all, so that the button's answer stays on the screen.
  bool finishesHotkey(const kit::Input& input) {
    if (spelt_.empty()) return false;
    const std::string before = std::exchange(spelt_, spelt_ + letterOf(input));
    if (spelt_ == "help\n") showRules();
    for (const std::string_view word :
         {"undo\n", "hint\n", "help\n", "end\n", "quit\n", "back\n"}) {
      if (!word.starts_with(spelt_)) continue;
      if (word == spelt_) spelt_.clear();
      return true;
    }
    // It was no such word, so the letters after the hotkey begin a move: `b`, and then `a3`.
    if (input.key == Key::Character && !isAsking_) typed_ += kit::widen(before.substr(1));
    spelt_.clear();
    return false;
  }

  void showRules() { rules_.inform("Rules", board().rules()); }

  void escape() {
    if (!typed_.empty()) return typed_.clear();
    const auto picked = board().picked;
    table_.act([](Board& board) { board.cancel(); });
    if (picked == board().picked) quit();
  }

  void quit() {
    farewell_ = board().result();
    isAsking_ = !isAsking_;
  }

  std::vector<kit::Button> buttons() {
    if (isAsking_) {
      return {{"Save and quit", "sy", [this] { farewell_ = table_.leave(true); }},
              {"Don't save", "dn", [this] { farewell_ = table_.leave(false); }},
              {"Back", "b", [this] { isAsking_ = false; }}};
    }
    std::vector<kit::Button> row{
        {"Undo", "u", [this] { table_.undo(); }},
        // Where `h4` is a square, the `h` must wait for what follows it.
        {"Hint", board().hasLetters() ? "i" : "h", [this] { table_.hint(); }},
        {"Rules", "?", [this] { showRules(); }},
        {"Quit", "q", [this] { quit(); }}};
    if (table_.isOver()) row = {row[3], row[0], row[2]};
    if (board().mayEndTurn() && !table_.isOver() && !table_.isBotsTurn()) {
      row.insert(row.begin(), {"End turn", "e", [this] {
                                 isOnButtons_ = false;
                                 table_.act([](Board& board) { board.enter("end"); });
                               }});
    }
    return row;
  }

  void show() {
    // Messages stay while the cursor moves, so that a hint can be followed.
    const auto news = table_.takeNews();
    const bool hasMoved = std::exchange(played_, board().record.size()) != board().record.size();
    if ((hasMoved || !news.empty()) && std::exchange(areMessagesRead_, false)) messages_.clear();
    messages_.insert(messages_.end(), news.begin(), news.end());
    if (messages_.size() > 3) messages_.erase(messages_.begin(), messages_.end() - 3);
    const auto row = buttons();
    if (std::exchange(firstButton_, row[0].label) != row[0].label) buttons_ = {};
    buttons_.set(row);
    terminal_.show([this](kit::Canvas& canvas) { draw(canvas); });
  }

  void draw(kit::Canvas& canvas) {
    const Rect window = canvas.bounds();
    const kit::Size size{4 * board().setup.columns + (board().hasLetters() ? 4 : 3),
                         2 * board().setup.rows + 2};
    const bool isRoomy = size.height + 3 <= window.height;
    const Rect room = Rect{0, 1, window.width, window.height - (isRoomy ? 3 : 2)};
    const Rect both = room.centred({std::min(room.width - 2, size.width + 43),
                                    std::min(room.height, std::max(size.height, 15))});
    // A board that is too tall slides, to keep the cursor in view.
    const int slide = std::clamp(size.height - 2 * board().cursor.y - both.height / 2, 0,
                                 std::max(0, size.height - both.height));
    spots_.clear();
    drawBoard(canvas, {both.x, both.y - slide});
    drawPanel(canvas, {both.x + size.width + 2, both.y, both.width - size.width - 2,
                       room.bottom() - both.y + 1});
    kit::drawTitleBar(canvas, "parlour", title_, "");
    kit::drawKeys(canvas, {{"←↑↓→", "move"},
                           {"Enter", "choose"},
                           {board().hasLetters()               ? "f5"
                            : board().setup.game == "checkers" ? "11-15"
                                                               : "x,y",
                            "type"},
                           {"?", "rules"},
                           {"Tab", "buttons"},
                           {"Esc", "back"}});
    const Rect row{0, room.bottom() + 1, isRoomy ? window.width : canvas.help().button.x, 1};
    canvas.fill(row, kit::kTextStyle);
    buttons_.draw(canvas, row, isOnButtons());
    canvas.setHelp(board().rules());
    rules_.draw(canvas);
  }

  void drawBoard(kit::Canvas& canvas, kit::Point corner) {
    const Setup& setup = board().setup;
    for (int up = 0; up <= 2 * setup.rows; ++up) {
      for (int across = 0; across <= 2 * setup.columns; ++across) {
        const Rect place{corner.x + 2 + 2 * across - across % 2, corner.y + 2 * setup.rows - up,
                         across % 2 == 1 ? 3 : 1, 1};
        const Look look = board().lookAt(across, up);
        if (across % 2 == 1 && up % 2 == 1) {
          drawSquare(canvas, place, {across / 2, up / 2}, look);
        } else {
          const bool isPlus = across % 2 == 0 && up % 2 == 0 && !canvas.hasUnicode();
          canvas.write(place, {{isPlus ? "+" : look.text, styleOf(look, false)}});
        }
        if (!look.click.empty())
          spots_.push_back({place, [line = look.click](Board& board) { board.enter(line); }});
      }
    }
    drawLabels(canvas, corner);
  }

  void drawLabels(kit::Canvas& canvas, kit::Point corner) {
    const Setup& setup = board().setup;
    for (int index = 0; board().hasLetters() && index < setup.columns; ++index) {
      canvas.write(kit::Point{corner.x + 4 * index + 4, corner.y},
                   std::string(1, static_cast<char>('a' + index)), kit::kMutedStyle);
      canvas.write(kit::Point{corner.x + 4 * setup.columns + 3, corner.y + 2 * index + 1},
                   std::to_string(index + 1), kit::kMutedStyle);
    }
    for (int y = 0; y < setup.rows; ++y) {
      canvas.write(kit::Point{corner.x, corner.y + 2 * (setup.rows - y) - 1}, std::to_string(y),
                   kit::kMutedStyle);
    }
    for (int x = 0; x < setup.columns; ++x) {
      canvas.write(kit::Point{corner.x + 4 * x + 4, corner.y + 2 * setup.rows + 1},
                   std::to_string(x), kit::kMutedStyle);
    }
  }

  void drawSquare(kit::Canvas& canvas, Rect place, Square square, const Look& look) {
    const std::string symbol = look.mark == Look::Target && !table_.isBotsTurn() ? "·" : look.text;
    std::string text = fmt::format("{:>2} ", symbol);
    kit::Style style = styleOf(look, true);
    if (square == board().cursor && !isOnButtons()) {
      text = kit::widthOf(symbol) > 1 ? '[' + symbol : fmt::format("[{:1}]", symbol);
      if (look.seat < 0) style = kit::kFocusStyle;
      style.standsOut = true;
    }
    canvas.write(place, {{text, style}});
    spots_.push_back({place, [square](Board& board) { board.click(square); }});
  }

  void drawPanel(kit::Canvas& canvas, Rect room) {
    for (int index = 0; const Seat& seat : board().setup.seats) {
      const auto [symbol, tally] = board().standingOf(index);
      const bool moves = index == board().toMove() && !table_.isOver();
      canvas.write(room, {{' ' + symbol + ' ', styleOf({"", index++}, true)},
                          {fmt::format(" {:9} ", tally), kit::kMutedStyle},
                          {seat.name, moves ? kit::kStrongStyle : kit::kTextStyle}});
      room = room.below(1);
    }
    const auto say = [&](const std::string& text, kit::Style style) {
      for (const std::string_view line : kit::split(text, '\n')) {
        if (!line.empty() && room.height > 0)
          room = room.below(canvas.paragraph(room, line, style));
      }
    };
    room = room.below(1);
    say(isAsking_ ? "Save the game before you go?" : table_.question(), kit::kAccentStyle);
    say(typed_.empty() ? " " : "> " + kit::narrow(typed_) + '_', kit::kStrongStyle);
    say(error_ + '\n' + board().remark(), kit::kAlertStyle);
    for (const std::string& message : messages_) say(message, kit::kTextStyle);
    drawTray(canvas, room.below(1));
  }

  void drawTray(kit::Canvas& canvas, Rect room) {
    const int across = room.width / 3;
    for (int index = 0; const std::string& word : board().tray()) {
      const Rect place{room.x + index % across * 3, room.y + index / across, 2, 1};
      if (index++ >= across * room.height) return;
      canvas.write(place, {{fmt::format("{:>2}", word),
                            word == board().pending ? kit::kFocusStyle : kit::kPanelStyle}});
      spots_.push_back(
          {place, [word](Board& board) { board.enter(nameOf(board.cursor) + ' ' + word); }});
    }
  }

  Table& table_;
  std::string title_;
  kit::Terminal terminal_;
  kit::ButtonRow buttons_;
  std::string firstButton_;
  kit::Dialog rules_;
  std::vector<Spot> spots_;
  std::string error_;
  std::vector<std::string> messages_;
  bool areMessagesRead_ = false;
  std::size_t played_ = 0;
  std::wstring typed_;
  /// A hotkey that has acted, and the letters of its word since.
  std::string spelt_;
  bool isOnButtons_ = false;
  /// Whether to save.
  bool isAsking_ = false;
  std::string farewell_;
};

}  // namespace

void playOnScreen(Table& table, const std::string& title) {
  const std::string farewell = Screen(table, title).run();
  std::cout << farewell << std::endl;
}

}  // namespace parlour
