#pragma once

#include "parlour/kingdoms/view.h"

namespace parlour::kingdoms {

/// A game, who sits where, and whose cards the one screen may show.
class Session {
 public:
  /// Bots take the seats that `people` do not.
  Session(std::size_t players, std::uint64_t seed, std::vector<Seat> people);

  /// A save holds the seed and the moves, and is read by playing them again, so that no file can
  /// make a position that the rules cannot. Throws `InputError`.
  [[nodiscard]] static Session parse(std::string_view text);
  [[nodiscard]] std::string text() const;
  /// "5 players, 1 person, 12 moves", for a list of saved games. It tells no role.
  [[nodiscard]] std::string summary() const;

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] bool hasPeople() const { return !people_.empty(); }
  [[nodiscard]] bool hasPersonMoved() const { return hasPersonMoved_; }
  [[nodiscard]] View view() const;

  /// Whether the next move is one for `advance`: a bot's, or a lone person's only answer.
  [[nodiscard]] bool canAdvance() const;
  /// Bots on `randomSides` pick any legal move with equal chance.
  void advance(const std::vector<Side>& randomSides = {});
  /// Of several people, the one who must take the screen and `uncover` it; or `kNobody`.
  [[nodiscard]] Seat awaited() const;
  void uncover() { holder_ = awaited(); }
  /// A person's move, one of the legal ones.
  void play(const Move& move);

 private:
  [[nodiscard]] bool isPerson(Seat seat) const;
  void apply(const Move& move);

  std::uint64_t seed_;
  std::vector<Seat> people_;
  Game game_;
  std::vector<Move> moves_;
  Seat holder_ = kNobody;
  bool hasPersonMoved_ = false;
};

}  // namespace parlour::kingdoms
