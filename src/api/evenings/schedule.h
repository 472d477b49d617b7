#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/side.h"

namespace battleship::api {

enum class Format : std::uint8_t { RoundRobin, Knockout };

/// `round-robin` or `knockout`.
[[nodiscard]] std::string_view toString(Format format);
/// Throws `InputError`.
[[nodiscard]] Format parseFormat(std::string_view text);

struct Pairing {
  enum class State : std::uint8_t { Pending, Playing, Played, Bye, Walkover };

  /// From 0.
  int round = 0;
  PerSide<std::optional<int>> players{};
  State state = State::Pending;
  std::string match{};
  /// Nobody, if both have left.
  std::optional<int> winner{};
  /// Its earlier matches, which were void.
  std::vector<std::string> voided{};

  [[nodiscard]] bool isDecided() const { return state > State::Playing; }
  [[nodiscard]] bool has(int player) const { return players.a == player || players.b == player; }
};

struct Standing {
  int player;
  /// From 1; those who are level share one.
  int rank = 1;
  /// Walkovers count, and byes do not.
  int wins = 0;
  int losses = 0;
  /// Dropped, or knocked out.
  bool isOut = false;
};

/// Who plays whom in an evening, and who leads. Players are numbers; pairings go by their index.
class Schedule {
 public:
  /// In a knockout, the first of `players` get the byes.
  Schedule(Format format, std::vector<int> players);

  /// Round by round.
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
  /// A pairing whose players are both done with their earlier ones. Nobody waits for a whole round.
  [[nodiscard]] std::optional<std::size_t> nextReady() const;

  void begin(std::size_t pairing, std::string match);
  void finish(std::size_t pairing, Side winner);
  /// Its match is void, so it is to be played again.
  void reopen(std::size_t pairing);
  /// Their later pairings become walkovers. One in play still needs its `finish`.
  void drop(int player);

  [[nodiscard]] bool isOver() const;
  /// The best first, by results alone: one who has left keeps the wins that they have. A tie in a
  /// round robin goes by the matches among those tied.
  [[nodiscard]] std::vector<Standing> standings() const;
  /// Nobody until it is over, or if no match has a winner.
  [[nodiscard]] std::vector<int> winners() const;

 private:
  void pairRoundRobin();
  void pairKnockout();
  void decideUnplayed();
  [[nodiscard]] bool fillFromFeeders(std::size_t index);
  [[nodiscard]] Standing tally(int player) const;
  [[nodiscard]] std::pair<int, int> merit(const Standing& standing) const;

  Format format_;
  std::vector<int> players_;
  std::vector<Pairing> pairings_;
  std::set<int> dropped_;
};

}  // namespace battleship::api
