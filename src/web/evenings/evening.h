#pragma once

#include <vector>

#include "battleship/web/evenings/schedule.h"
#include "battleship/web/http/loop.h"
#include "battleship/web/http/stream.h"
#include "battleship/web/matches/setup.h"
#include "battleship/web/state_file.h"

namespace battleship::web {

struct EveningPlan {
  std::string title{};
  Format format = Format::RoundRobin;
  Setup setup{};
  /// Plays too if it has a name.
  Entrant organiser{};
};

/// A round robin or a knockout among people and bots: the fold of its state file. Each change is
/// written when its method returns, and sent to the audience once `commit` has synced it; each
/// throws `IllegalMove` if it cannot be made now. `Hall` plays its matches.
class Evening {
 public:
  static constexpr int kFewestPlayers = 3;
  static constexpr int kMostPlayers = 16;
  /// The viewer who organises and does not play. Players are viewers by their numbers.
  static constexpr int kOrganiser = -2;

  struct Member {
    Entrant entrant;
    /// Tells a bot that was asked for twice from two of a kind.
    std::string requestId{};
    std::optional<Departure> departure{};
  };

  /// Loads `file`, or with a `plan` creates it.
  Evening(const Options& options, Disk& disk, const std::filesystem::path& file,
          const std::optional<EveningPlan>& plan);

  /// The player's number. A bot whose name is taken gets a number after it.
  int add(Entrant entrant, const std::string& requestId);
  /// `seed` draws the pairings.
  void start(std::uint64_t seed);
  void drop(int player, Departure departure);
  void beginMatch(std::size_t pairing, const std::string& match);
  void finishMatch(std::size_t pairing, Side winner);
  /// The pairing is to be played again, as a new match.
  void voidMatch(std::size_t pairing);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const EveningPlan& plan() const { return plan_; }
  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  [[nodiscard]] const Member& member(int player) const {
    return members_.at(static_cast<std::size_t>(player));
  }
  /// Nothing until it has begun.
  [[nodiscard]] const std::optional<Schedule>& schedule() const { return schedule_; }
  [[nodiscard]] bool isOver() const { return schedule_ && schedule_->isOver(); }
  [[nodiscard]] bool isInPlay() const { return !isOver(); }
  [[nodiscard]] std::optional<int> viewerOf(const kit::Digest& token) const;
  [[nodiscard]] bool isOrganiser(int viewer) const;
  [[nodiscard]] const StateFile& file() const { return file_; }
  [[nodiscard]] GroupCommit& commit() const { return *commit_; }
  /// Whether its file could not be read back after a failed sync.
  [[nodiscard]] bool isGone() const { return isGone_; }

  Audience audience;
  /// When a player or the organiser was last there.
  Clock::time_point attended = Clock::now();
  /// The address that brought it into memory; empty if unknown.
  std::string openedFrom;

 private:
  void announce();
  void reload();
  void fold(const Fields& line);
  [[nodiscard]] std::vector<int> present() const;
  [[nodiscard]] bool isTaken(const std::string& name) const;

  std::string id_;
  EveningPlan plan_;
  std::vector<Member> members_;
  std::optional<Schedule> schedule_;
  std::shared_ptr<GroupCommit> commit_;
  StateFile file_;
  int announcedLines_ = 0;
  bool isGone_ = false;
};

}  // namespace battleship::web
