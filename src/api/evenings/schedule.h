#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/api/evenings/swiss.h"

namespace battleship::api {

enum class Format : std::uint8_t { RoundRobin, Knockout, Swiss };

/// `round-robin`, `knockout` or `swiss`.
[[nodiscard]] std::string_view toString(Format format);
/// Throws `InputError`.
[[nodiscard]] Format parseFormat(std::string_view text);

struct Pairing {
  /// A pairing is `Cancelled` if the evening was ended before it was decided.
  enum class State : std::uint8_t { Pending, Playing, Played, Bye, Walkover, Cancelled };

  /// From 0.
  int round = 0;
  Opponents players{};
  State state = State::Pending;
  std::string match{};
  /// Nobody, if both have left.
  std::optional<int> winner{};
  /// Who won `match`, whatever the organiser has said since.
  std::optional<int> matchWinner{};
  /// Whether `match` was lost by being dropped or by leaving.
  bool isForfeit = false;
  /// Its earlier matches, which do not count.
  std::vector<std::string> voided{};

  [[nodiscard]] bool isDecided() const { return state > State::Playing; }
  /// Whether it is a win or a loss for its players.
  [[nodiscard]] bool hasResult() const {
    return state == State::Played || state == State::Walkover;
  }
  [[nodiscard]] bool isCorrected() const { return state == State::Played && winner != matchWinner; }
  [[nodiscard]] bool has(int player) const { return players.a == player || players.b == player; }
};

[[nodiscard]] std::string_view toString(Pairing::State state);

struct Standing {
  int player = 0;
  /// From 1; those who are level share one.
  int rank = 1;
  /// Walkovers count, and byes do not.
  int wins = 0;
  int losses = 0;
  int byes = 0;
  /// The wins, and in a Swiss the byes too.
  int points = 0;
  /// The sum of their opponents' points, known as the Buchholz score.
  int opponentsPoints = 0;
  /// Their wins over those who are level with them by all that comes before this.
  int winsAmongTied = 0;
  /// Dropped, or knocked out.
  bool isOut = false;
};

/// Who plays whom in an evening, and who leads. Players are numbers; pairings go by their index.
///
/// In a knockout, a change to a result takes back the later pairings that were built on it.
class Schedule {
 public:
  /// In a knockout, the first of `players` get the byes. A Swiss has no pairings until `addRound`,
  /// and with no `rounds` it has as many as leave one player unbeaten, but at least three.
  Schedule(Format format, std::vector<int> players, std::optional<int> rounds = {});

  /// Round by round.
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
  /// A pairing whose players are both done with their earlier ones. Only a Swiss waits for a whole
  /// round.
  [[nodiscard]] std::optional<std::size_t> nextReady() const;
  [[nodiscard]] bool has(int player) const;
  [[nodiscard]] int roundsPaired() const {
    return pairings_.empty() ? 0 : pairings_.back().round + 1;
  }
  [[nodiscard]] int roundsPlanned() const;

  /// Whether a Swiss has finished a round, and has another to come.
  [[nodiscard]] bool needsRound() const;
  [[nodiscard]] std::vector<Opponents> drawRound(std::uint64_t seed) const;
  void addRound(const std::vector<Opponents>& round);
  /// A latecomer to a Swiss plays from its next round on.
  void add(int player) { players_.push_back(player); }

  void begin(std::size_t pairing, std::string match);
  void finish(std::size_t pairing, Side winner, bool isForfeit = false);
  /// It is to be played again. Its match is over or lost, unless it `mayBeRunning`.
  void reopen(std::size_t pairing, bool mayBeRunning = false);
  /// Gives a pairing to `winner`, whether it has been played or not.
  void correct(std::size_t pairing, int winner);
  /// Their later pairings become walkovers. One in play still needs its `finish`.
  void drop(int player);
  /// Their walkovers are to be played after all, unless that would take another match back. If it
  /// `isUndo`, they are in any case, and so is the match that the drop lost them.
  void reinstate(int player, bool isUndo);
  /// Cancels all that is not decided.
  void end();

  /// The matches that were in play when they ceased to count, and may still be running.
  [[nodiscard]] const std::set<std::string>& abandoned() const { return abandoned_; }
  void noteStopped(const std::string& match) { abandoned_.erase(match); }

  [[nodiscard]] bool isOver() const { return isAllDecided() && !needsRound(); }
  /// The best first, by results alone: one who has gone keeps their wins, if they won a match in
  /// play.
  [[nodiscard]] std::vector<Standing> standings() const;
  /// Nobody until it is over, or if no match has a winner.
  [[nodiscard]] std::vector<int> winners() const;

 private:
  void pairRoundRobin();
  void pairKnockout();
  void fitIntoLastRound(int player);
  void settle();
  void clear(Pairing& pairing);
  [[nodiscard]] bool fillFromFeeders(std::size_t index);
  [[nodiscard]] bool leadsToMatch(std::size_t index) const;
  [[nodiscard]] bool isAllDecided() const;

  Format format_;
  std::vector<int> players_;
  std::optional<int> rounds_;
  std::vector<Pairing> pairings_;
  std::set<int> dropped_;
  std::set<std::string> abandoned_;
  bool isEnded_ = false;
};

}  // namespace battleship::api
