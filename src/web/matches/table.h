#pragma once

#include <memory>

#include "battleship/play/local_game.h"
#include "battleship/seat/view.h"
#include "battleship/web/http/loop.h"
#include "battleship/web/http/stream.h"
#include "battleship/web/matches/series.h"
#include "battleship/web/options.h"
#include "kit/rate_limit.h"

namespace battleship::web {

/// Two seats and the series of matches between them: what the routes call a match. Nothing of a
/// match leaves it for the network but through `view`.
class Table {
 public:
  /// Loads `file`, or with a `plan` creates it.
  Table(const Options& options, const std::filesystem::path& file,
        const std::optional<TablePlan>& plan);

  // Each of these is on disk, and sent to the audience, when it returns. Each throws `IllegalMove`
  // if it cannot be done now, and another `std::runtime_error` if it cannot be written.
  void join(const Entrant& entrant);
  void place(Side side, const Fleet& fleet);
  void fire(Side side, const Salvo& cells);
  void forfeit(Side side, Ending reason);
  void useHint(Side side);
  /// An `id` that was used before says nothing. Throws `Refusal` for too much chat.
  void say(Side side, std::string_view text, const std::string& id = {});
  void offerRematch(Side side);

  /// From now on it only shows spectators a match that is refereed elsewhere.
  void mirror(const GameState& state);
  void forbidRematch();
  /// The host has left.
  void close();
  /// Runs the clock, and tries again what could not be written.
  void tick();

  [[nodiscard]] seat::View view(std::optional<Side> viewer) const {
    return seat::viewFor(state_, viewer);
  }
  /// `publicJson`, as of the last change.
  [[nodiscard]] const std::string& publicText() const { return publicText_; }
  /// For the host's terminal, which has a `viewFor` of its own. It holds both fleets.
  [[nodiscard]] const GameState& stateForHost() const { return state_; }

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Series& series() const { return *series_; }
  [[nodiscard]] const Setup& setup() const { return series_->plan().setup; }
  [[nodiscard]] std::optional<Side> seatOf(const kit::Digest& token) const;
  [[nodiscard]] Phase phase() const { return state_.phase; }
  [[nodiscard]] bool mustMove(Side side) const {
    return !isClosed_ && (state_.mustPlace(side) || state_.mustFire(side));
  }
  [[nodiscard]] bool isOver() const { return state_.end.has_value(); }
  [[nodiscard]] bool isInPlay() const { return phase() != Phase::Connecting && !isOver(); }
  [[nodiscard]] const StateFile& file() const { return series_->file(); }
  [[nodiscard]] bool isMirror() const { return isMirror_; }
  [[nodiscard]] bool isClosed() const { return isClosed_; }
  /// Grows with every change, across restarts too.
  [[nodiscard]] std::uint64_t version() const { return version_; }
  /// Throws `IllegalMove` until that round is over, since a log holds both fleets.
  [[nodiscard]] std::filesystem::path finishedLog(int round) const;

  Audience audience;
  /// When a player was last there.
  Clock::time_point attended = Clock::now();
  Task onChange = [] {};

 private:
  void requireOpen() const;
  void play(const std::function<void(Game&)>& move);
  void update();
  void catchUp();
  void openRound();
  void readGame();
  void runClock();
  void publish();
  [[nodiscard]] bool isOutOfTime() const;
  [[nodiscard]] bool agreesToRematch(Side side) const;

  const Options& options_;
  std::string id_;
  std::unique_ptr<Series> series_;
  /// Only while a match is on, and its log can be written.
  std::optional<LocalGame> game_;
  GameState state_;
  std::uint64_t version_ = 0;
  std::string publicText_;
  /// The running clock: its round and turn, and its end.
  std::pair<int, int> timedTurn_;
  Clock::time_point deadline_;
  PerSide<kit::RateLimit> chatRate_;
  std::vector<std::filesystem::path> mirroredLogs_;
  std::string trouble_;
  bool isMirror_ = false;
  bool allowsRematch_ = true;
  bool isClosed_ = false;
};

}  // namespace battleship::web
