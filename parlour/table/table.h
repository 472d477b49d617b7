#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "kit/commands/command.h"
#include "parlour/frame/save_file.h"
#include "parlour/table/board.h"

namespace parlour {

/// One sitting at a board: turns, undo, hints and the saved game. A game with a person in it is
/// saved at every move, so that no way of ending the program loses it.
class Table {
 public:
  /// Resumes a saved game, unless `options` have `new` or ask for another kind of game.
  Table(const std::string& game, const kit::Arguments& options);
  /// For a classic command, with its file in the current folder.
  Table(const Setup& setup, const std::vector<std::string>& names);

  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] bool isOver() const { return !board_->result().empty(); }
  [[nodiscard]] bool isBotsTurn() const { return !isOver() && seatAt(board_->toMove()).bot; }
  /// What the player to move is asked, or why nobody is.
  [[nodiscard]] std::string question() const;
  [[nodiscard]] std::vector<std::string> takeNews() { return std::exchange(news_, {}); }

  /// Something that a person does. If it throws `InputError`, nothing has changed.
  void act(const std::function<void(Board&)>& action);
  void playBot();
  /// Takes back the last move of a person, and the bots' moves since.
  void undo();
  void hint();
  void saveNow() { news_.push_back(leave(true)); }

  /// Saves the game or abandons it, and says so. Throws `std::runtime_error` if it cannot.
  std::string leave(bool saves);

 private:
  [[nodiscard]] const Seat& seatAt(int seat) const { return board_->setup.seats.begin()[seat]; }
  void begin(const std::vector<std::string>& notices);
  void collectNews();
  void replace(std::unique_ptr<Board> board);
  void save();

  SaveFile file_;
  bool isClassic_;
  kit::Random random_;
  /// As far back as undo goes.
  std::unique_ptr<Board> start_;
  std::unique_ptr<Board> board_;
  /// Whether this game has been saved.
  bool ownsFile_ = false;
  std::vector<std::string> news_;
};

void playByLines(Table& table);
void playOnScreen(Table& table, const std::string& title);

}  // namespace parlour
