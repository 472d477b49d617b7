#pragma once

#include <memory>

#include "battleship/seat/view.h"
#include "battleship/web/http/loop.h"
#include "battleship/web/http/stream.h"
#include "battleship/web/matches/round_log.h"
#include "battleship/web/matches/series.h"
#include "battleship/web/options.h"
#include "kit/rate_limit.h"

namespace battleship::web {

/// Two seats and the series of matches between them: what the routes call a match. Nothing of a
/// match leaves it for the network but through `view`.
class Table {
 public:
  /// Loads `file`, or with a `plan` creates it.
  Table(const Options& options, Disk& disk, const std::filesystem::path& file,
        const std::optional<TablePlan>& plan);

  // Each of these is written when it returns, and sent to the audience once `commit` has synced it.
  // Each throws `IllegalMove` if it cannot be done now, and another `std::runtime_error` if it
  // cannot be written; it has then changed nothing.
  void join(const Entrant& entrant);
  void place(Side side, const Fleet& fleet);
  void fire(Side side, const Salvo& cells);
  void forfeit(Side side, Ending reason);
  void useHint(Side side);
  /// An `id` that was used before says nothing. Throws `Refusal` for too much chat.
  void say(Side side, std::string_view text, const std::string& id = {});
  void offerRematch(Side side);
  /// That side is out of the evening, and so loses.
  void drop(Side side, Departure departure);

  /// From now on it only shows spectators a match that is refereed elsewhere.
  void mirror(const GameState& state);
  void forbidRematch();
  /// The host has left.
  void close();
  /// Runs the clock, and tries again what could not be written.
  void tick();
  /// Reads the log again if something else has changed it, which may make the match void.
  void checkLog();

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
  /// Whether this round's log is lost or damaged. The round is then over, with no winner.
  [[nodiscard]] bool isVoid() const { return state_.phase == Phase::Over && !state_.end; }
  [[nodiscard]] bool isOver() const { return state_.end || isVoid(); }
  [[nodiscard]] bool isInPlay() const { return phase() != Phase::Connecting && !isOver(); }
  [[nodiscard]] const StateFile& file() const { return series_->file(); }
  [[nodiscard]] GroupCommit& commit() const { return *commit_; }
  /// Whether its own file could not be read back after a failed sync. It is then closed.
  [[nodiscard]] bool isGone() const { return isGone_; }
  [[nodiscard]] bool isMirror() const { return isMirror_; }
  [[nodiscard]] bool isClosed() const { return isClosed_; }
  /// Grows with every change, across restarts too.
  [[nodiscard]] std::uint64_t version() const { return version_; }
  /// Throws `IllegalMove` until that round is over, since a log holds both fleets.
  [[nodiscard]] std::filesystem::path finishedLog(int round) const;

  Audience audience;
  /// When a player was last there.
  Clock::time_point attended = Clock::now();
  /// The addresses that brought it into memory and that took its open seat; empty if unknown.
  std::string openedFrom;
  std::string joinedFrom;
  /// Called with the audience's event.
  Task onChange = [] {};

 private:
  void requireOpen() const;
  void play(const std::function<void(Game&)>& move);
  void update();
  void catchUp();
  void openRound();
  void voidRound();
  void noteLogStage();
  void reload(const std::string& failure);
  void runClock();
  void allowTimeToRetry();
  void publish();
  void announce();
  void report(const std::string& trouble);
  [[nodiscard]] bool isOutOfTime() const;
  [[nodiscard]] bool agreesToRematch(Side side) const;

  const Options& options_;
  std::string id_;
  std::shared_ptr<GroupCommit> commit_;
  std::unique_ptr<Series> series_;
  RoundLog log_;
  GameState state_;
  std::uint64_t version_ = 0;
  std::uint64_t announcedVersion_ = 0;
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
  bool isGone_ = false;
};

}  // namespace battleship::web
