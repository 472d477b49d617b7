#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlour/bots/bots.h"
#include "parlour/table/classic_file.h"

namespace parlour {

/// Every game can be played with these five alone.
enum class Button : std::uint8_t { Up, Down, Left, Right, Select };

struct Seat {
  std::string name;
  std::optional<Level> bot{};

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// What is settled before the first move.
struct Setup {
  /// The name of its command.
  std::string game;
  std::vector<Seat> seats{};
  int rows = 3;
  int columns = 3;
  bool isCasual = false;
  /// Where Reversi or Checkers starts, as `--position` takes it. Empty for the usual start.
  std::string position{};

  [[nodiscard]] bool hasPerson() const;
  friend bool operator==(const Setup&, const Setup&) = default;
};

/// How a square, a side or a corner looks.
struct Look {
  enum Mark : std::uint8_t { Plain, Shaded, Target, Latest, Chosen };

  std::string text;
  /// Whose colour it has, if anyone's.
  int seat = -1;
  Mark mark = Plain;
  /// The line that a click on a side enters.
  std::string click{};
};

struct Standing {
  std::string symbol;
  /// Such as `12 discs`.
  std::string tally;
};

struct Prompt {
  std::string question;
  std::string howToType;
};

/// `1,2`.
[[nodiscard]] std::string nameOf(Square square);
/// `1,2 to 1,4 to 3,4`.
[[nodiscard]] std::string routeOf(const std::vector<Square>& squares);

/// A game in progress, as both front ends see it. A move is a square, and in most games something
/// more: another square, a side or a number. Whatever is not allowed throws `InputError`.
class Board {
 public:
  struct Played {
    int seat;
    /// As `enter` takes it.
    std::string move;
  };

  virtual ~Board() = default;
  [[nodiscard]] virtual std::unique_ptr<Board> clone() const = 0;

  /// A typed move, or a part of one. If it throws, some of the line may have been played.
  void enter(std::string_view line);
  /// False if the cursor is at the rim, and cannot go that way.
  bool press(Button button);
  void click(Square square);
  /// Takes back the first half of a move.
  virtual void cancel();
  /// The move of a bot, as `enter` takes it.
  [[nodiscard]] virtual std::string advice(Level level, kit::Random& random) const = 0;

  [[nodiscard]] virtual int toMove() const { return 0; }
  /// Empty until the game is over.
  [[nodiscard]] virtual std::string result() const = 0;
  /// Whether the turn is a chain of jumps that `end` may close.
  [[nodiscard]] virtual bool mayEndTurn() const { return false; }
  [[nodiscard]] virtual Prompt prompt() const = 0;
  [[nodiscard]] virtual std::string rules() const = 0;

  [[nodiscard]] virtual Look lookOf(Square square) const = 0;
  /// On a lattice where the square x,y is 2x+1,2y+1, with its sides and corners around it.
  [[nodiscard]] virtual Look lookAt(int across, int up) const;
  /// Whether a screen names columns by letters, and rows from the top, as well as by x and y.
  [[nodiscard]] virtual bool hasLetters() const { return false; }
  /// For the line interface.
  [[nodiscard]] virtual std::string picture() const;
  [[nodiscard]] virtual Standing standingOf(int seat) const = 0;
  /// Something to know about this position.
  [[nodiscard]] virtual std::string remark() const { return {}; }
  /// The words that may finish a move, for a screen to list.
  [[nodiscard]] virtual std::vector<std::string> tray() const { return {}; }
  [[nodiscard]] std::string whoIs(int seat) const;
  /// A move of `record` or `advice`, as the players are told it.
  [[nodiscard]] std::string told(const std::string& move) const;

  /// The classic file, after the names of the game and its players. Dots and Boxes has none.
  virtual void read(ClassicReader&) {}
  [[nodiscard]] virtual std::string written() const { return {}; }

  Setup setup;
  Square cursor;
  /// The first half of a move.
  std::optional<Square> picked;
  /// The word that `Select` would finish it with.
  std::string pending;
  std::vector<Played> record;
  /// What the players have yet to be told.
  std::vector<std::string> news;
  /// Once a person has typed `f5` or `11-15`, the game answers in that notation too.
  bool usesNotation = false;

 protected:
  Board(Setup setup, int columns, int rows);

  /// False if the line is not in the notation of the game's own players.
  virtual bool takeNotation(std::string_view) { return false; }
  /// A square or a move, in that notation.
  [[nodiscard]] virtual std::string notationOf(const std::vector<Square>& route) const;
  /// A square, as the players are told it.
  [[nodiscard]] std::string told(Square square) const { return told(nameOf(square)); }
  virtual void takeSquare(Square square) = 0;
  virtual void takeWord(const std::string& word);
  /// Changes `pending` by an arrow.
  virtual void steer(Button) {}
  /// Records a move, before it is made.
  void note(std::string move);
  /// The rows of a classic file.
  [[nodiscard]] std::string writtenSquares() const;
  [[nodiscard]] std::string victoryOf(int seat, int turns) const;
  [[nodiscard]] static std::string solvedIn(int turns);

 private:
  [[nodiscard]] Square squareIn(std::string_view word) const;
  [[noreturn]] void refuse(std::string_view word) const;
};

[[nodiscard]] std::unique_ptr<Board> dotsBoard(const Setup& setup);
[[nodiscard]] std::unique_ptr<Board> almondsBoard(const Setup& setup);
[[nodiscard]] std::unique_ptr<Board> magicBoard(const Setup& setup);
[[nodiscard]] std::unique_ptr<Board> reversiBoard(const Setup& setup);
[[nodiscard]] std::unique_ptr<Board> checkersBoard(const Setup& setup);

}  // namespace parlour
