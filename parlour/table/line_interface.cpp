#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "kit/errors.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"
#include "parlour/table/table.h"

namespace parlour {
namespace {

class LineInterface {
 public:
  explicit LineInterface(Table& table) : table_(table) {}

  void run() {
    tellNews();
    if (board().setup.hasPerson())
      std::cout << "At any time, type undo, hint, or ? for the rules.\n";
    show();
    while (!table_.isOver() && !hasLeft_ && std::cout) {
      if (table_.isBotsTurn()) {
        playBot();
        continue;
      }
      try {
        ask();
      } catch (const std::runtime_error& error) {
        std::cout << kit::sentence(error.what()) << '\n';
      }
    }
    if (table_.isOver()) std::cout << board().result() << '\n';
  }

 private:
  const Board& board() const { return table_.board(); }

  void tellNews() {
    for (const std::string& item : table_.takeNews()) std::cout << item << '\n';
  }

  void show() {
    const std::string remark = board().remark();
    std::cout << '\n' << board().picture() << '\n' << remark << (remark.empty() ? "" : "\n\n");
  }

  void playBot() {
    const int seat = board().toMove();
    table_.playBot();
    tellNews();
    if (table_.isOver() || board().toMove() != seat) show();
  }

  void ask() {
    if (isQuitting_) {
      std::cout << "Save the game? Type yes or no, or back to play on." << std::endl;
    } else {
      std::cout << table_.question() << ' ' << board().prompt().howToType << ", or quit."
                << std::endl;
    }
    const auto line = input_.next();
    hasLeft_ = !line;
    if (!line) return;
    const std::string word = kit::toLower(*line);
    const std::size_t played = board().record.size();
    isQuitting_ ? answerQuit(word) : obey(word);
    if (board().record.size() != played) show();
    tellNews();
  }

  void answerQuit(const std::string& word) {
    const bool saves = word == "yes" || word == "y";
    isQuitting_ = word != "back";
    if (!saves && word != "no" && word != "n") return;
    std::cout << table_.leave(saves) << '\n';
    hasLeft_ = true;
  }

  void obey(const std::string& word) {
    constexpr std::array<std::string_view, 5> kButtons{"up", "down", "left", "right", "enter"};
    const auto* button = std::find(kButtons.begin(), kButtons.end(), word);
    if (word == "quit") {
      isQuitting_ = true;
    } else if (word == "undo") {
      table_.undo();
    } else if (word == "hint") {
      table_.hint();
    } else if (word == "save") {
      table_.saveNow();
    } else if (word == "?" || word == "help" || word == "rules") {
      tellRules();
    } else if (button != kButtons.end() && board().setup.game == "dots") {
      const std::size_t played = board().record.size();
      table_.act(
          [&](Board& board) { board.press(static_cast<Button>(button - kButtons.begin())); });
      if (board().record.size() == played) show();
    } else {
      table_.act([&](Board& board) { board.enter(word); });
    }
  }

  void tellRules() {
    const std::string rules = board().rules() + "\nA square is x,y, from 0,0 at the bottom left.";
    for (const std::string_view paragraph : kit::split(rules, '\n')) {
      std::cout << '\n';
      for (const std::string& line : kit::wrapped(paragraph, 78)) std::cout << line << '\n';
    }
    std::cout << '\n';
  }

  Table& table_;
  kit::LineInput input_{STDIN_FILENO};
  bool isQuitting_ = false;
  bool hasLeft_ = false;
};

}  // namespace

void playByLines(Table& table) { LineInterface(table).run(); }

}  // namespace parlour
