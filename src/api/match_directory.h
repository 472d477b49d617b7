#pragma once

#include "battleship/api/evenings/evening.h"
#include "battleship/api/evenings/past_evenings.h"
#include "battleship/api/matches/match.h"
#include "battleship/api/storage/loaded_cache.h"

namespace battleship::api {

/// A server's matches and evenings, and all that happens in them with no request: the clocks, an
/// evening's next matches, and clearing away.
class MatchDirectory {
 public:
  /// Goes on with what a server left in the same storage, unless this is a terminal host's.
  explicit MatchDirectory(const Environment& environment);

  // An `address` is the caller's, or empty for the server's own work.

  /// These two are null if there is none. Each throws `Refusal` if there is no place for it, and
  /// `DamagedFile` if it can never be loaded.
  [[nodiscard]] std::shared_ptr<Match> match(const std::string& id, const std::string& address);
  [[nodiscard]] std::shared_ptr<Evening> evening(const std::string& id, const std::string& address);

  /// These two give the one that has that ID, if there is one already.
  std::shared_ptr<Match> openMatch(const std::string& id, const std::string& address,
                                   const table::Plan& plan);
  std::shared_ptr<Evening> openEvening(const std::string& id, const std::string& address,
                                       const EveningPlan& plan);
  /// Removes a match for good, and calls `done` once that is durable. The match must have nothing
  /// to sync. Throws `IllegalMove` once the second seat is taken.
  void cancel(const Match& match, Storage::Done done);
  /// Takes a match out of memory, which stops its clock and its bots. It stays in storage.
  void unload(const Match& match) { matches_.unload(match); }
  /// Takes in the evening's results, begins the matches that can begin, and calls `then`. It first
  /// waits until the evening is synced, so that no match acts on a change that is taken back.
  void advance(
      const std::shared_ptr<Evening>& evening,
      std::function<void(const Evening&)> then = [](const Evening&) {});
  /// How far each of the evening's matches in play has come, and whom it waits for.
  [[nodiscard]] kit::Json liveJson(const Evening& evening);
  /// Lets the match's outside bots run. Throws `Refusal` if too many others do, or one is missing.
  void requireBots(const Match& match);

  /// Loads a terminal host's match, or with a `plan` creates it. It is then the only one.
  std::shared_ptr<Match> host(const std::string& file, const std::optional<MatchPlan>& plan);
  /// Null unless this is a terminal host's server.
  [[nodiscard]] const std::shared_ptr<Match>& hosted() const { return hosted_; }

  [[nodiscard]] std::vector<std::shared_ptr<Match>> matches() const;
  [[nodiscard]] std::vector<std::shared_ptr<Evening>> evenings() const { return evenings_.items(); }
  [[nodiscard]] PastEvenings& pastEvenings() { return pastEvenings_; }
  [[nodiscard]] std::uint64_t nextSeed() { return table::unguessableSeed(seed_, ++seedsDrawn_); }

  /// Asked before a browser takes the hosted match's seat. False if `join` has come first.
  std::function<bool()> claimHostedSeat = [] { return true; };

 private:
  [[nodiscard]] std::shared_ptr<Match> makeMatch(const std::string& file,
                                                 std::optional<table::Plan> plan);
  [[nodiscard]] std::shared_ptr<Evening> makeEvening(const std::string& file,
                                                     const std::optional<EveningPlan>& plan);
  void tick(int count, std::size_t first);
  void finishTick(bool isSweep);
  [[nodiscard]] bool makeRoomForBots(std::size_t wanted);
  bool startBots(const Match& match);
  void advanceNow(Evening& evening);
  void follow(Evening& evening, std::size_t pairing);
  void begin(Evening& evening, std::size_t pairing);
  void callOff(Evening& evening, const std::string& id);
  /// Null if its file is gone or damaged, or if it cannot be read and is not `isWorthWaitingFor`.
  [[nodiscard]] std::shared_ptr<Match> matchUnlessLost(const std::string& id,
                                                       bool isWorthWaitingFor);

  const Environment& environment_;
  std::uint64_t seed_;
  std::uint64_t seedsDrawn_ = 0;
  std::shared_ptr<Match> hosted_;
  LoadedCache<Match> matches_;
  LoadedCache<Evening> evenings_;
  PastEvenings pastEvenings_;
};

}  // namespace battleship::api
