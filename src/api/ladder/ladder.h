#pragma once

#include <list>
#include <map>
#include <string>
#include <vector>

#include "battleship/analysis/ladder_store.h"
#include "battleship/api/matches/match.h"
#include "battleship/api/token.h"

namespace battleship::api {

class Api;

/// Pairs those who wait for a rated match, and passes each result on to the `LadderStore`.
///
/// A pairing is stored before its match is made, and removed by the change that rates it. So after
/// a crash the stored pairings are exactly the matches that are still to be counted.
class Ladder {
 public:
  static constexpr std::chrono::seconds kLongestWait{25};
  static constexpr int kTurnSeconds = 60;

  /// One request for a match. A player may have several, and they all get the same one.
  struct Seeker {
    Token key;
    table::Entrant entrant;
    Contender contender;
    /// Whether a level steps in when the wait is over, and its delay before each shot.
    bool acceptsLevel;
    int delayMilliseconds;
    Time deadline;
    Request request;
    Reply reply;
  };

  /// Goes on with the pairings that are stored.
  Ladder(Api& api, LadderStore& store);

  /// Replies with the rated match that the player is in. False if they are in none.
  [[nodiscard]] bool rejoin(const Seeker& seeker);
  /// Replies with a new match, or with none. The player must not be in one.
  void seek(Seeker seeker);
  /// Passes on the results that have been shown. The store's one worker takes its jobs in order, so
  /// a job that is started after this call sees them.
  void collectResults();

  [[nodiscard]] LadderStore& store() const { return store_; }
  /// The ID of the rated match that this player is in, or empty.
  [[nodiscard]] std::string matchOf(const std::string& player) const;
  [[nodiscard]] std::vector<std::shared_ptr<Match>> liveMatches() const;
  /// The name of whoever waits. Two who wait are paired at once, so there is never more than one.
  [[nodiscard]] std::optional<std::string> waitingName();

 private:
  struct Pairing {
    enum class Stage : std::uint8_t { Opening, Playing, Closing };

    PerSide<Contender> sides;
    Stage stage = Stage::Opening;
    /// Those who are told of the match once it is open.
    std::vector<Seeker> seekers{};
    /// True if the server was stopped in it for so long that nobody can be expected back.
    bool isInterrupted = false;
    std::weak_ptr<Match> match{};
  };

  void tick();
  void endWaits();
  void dropAbandoned();
  /// A level takes the place of a `second` that is null.
  void pair(const Seeker& first, const Seeker* second);
  void open(const RatedPairing& stored, table::Plan plan);
  void fail(const std::string& id, const std::exception_ptr& error);
  void seat(const Seeker& seeker, const Pairing& pairing, const Match& match) const;
  /// Null once it is over or lost, and then its result is on its way to the store.
  std::shared_ptr<Match> follow(const std::string& id);
  void close(const std::string& id, const std::optional<Outcome>& outcome);
  void releasePlayers(const std::string& id);
  [[nodiscard]] std::chrono::sys_seconds dateNow() const;

  Api& api_;
  LadderStore& store_;
  /// The oldest is first.
  std::list<Seeker> waiting_;
  /// By the IDs of their matches.
  std::map<std::string, Pairing> pairings_;
  TextMap matchOfPlayer_;
};

}  // namespace battleship::api
