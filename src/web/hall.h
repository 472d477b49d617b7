#pragma once

#include "battleship/web/evenings/evening.h"
#include "battleship/web/lanes.h"
#include "battleship/web/matches/bot_seat.h"
#include "battleship/web/room.h"

namespace battleship::web {

/// A server's tables and evenings, and all that happens in them with no request: bots' moves, the
/// clocks, an evening's next matches, and clearing away.
class Hall {
 public:
  /// Goes on with what a server left in the same folder, unless it is a terminal host's.
  Hall(const Options& options, Loop& loop, bool isHosted);

  // An `address` is the caller's, or empty for the server's own work.

  /// These two are null if there is none. Each throws `Refusal` if there is no place for it, and
  /// `DamagedFile` if it can never be loaded.
  [[nodiscard]] std::shared_ptr<Table> table(const std::string& id, const std::string& address);
  [[nodiscard]] std::shared_ptr<Evening> evening(const std::string& id, const std::string& address);

  std::shared_ptr<Table> openTable(const std::string& id, const std::string& address,
                                   TablePlan plan);
  std::shared_ptr<Evening> openEvening(const std::string& id, const std::string& address,
                                       const EveningPlan& plan);
  /// For good, and `done` is called once that is durable. The table must have nothing to sync.
  /// Throws `IllegalMove` once the second seat is taken.
  void cancel(const Table& table, Disk::Done done);
  /// Takes in the evening's results, begins the matches that can begin, and calls `then`. It first
  /// waits until the evening is synced, so that no match acts on a change that is taken back.
  void advance(
      const std::shared_ptr<Evening>& evening,
      std::function<void(const Evening&)> then = [](const Evening&) {});
  /// Advances every evening, and unloads what has been abandoned. It runs every few seconds.
  void sweep();

  /// Loads a terminal host's table, or with a `plan` creates it. It is then the only one.
  std::shared_ptr<Table> host(const std::filesystem::path& file,
                              const std::optional<TablePlan>& plan);
  /// Null unless this is a terminal host's server.
  [[nodiscard]] const std::shared_ptr<Table>& hosted() const { return hosted_; }

  [[nodiscard]] std::vector<std::shared_ptr<Table>> tables() const;
  [[nodiscard]] std::vector<std::shared_ptr<Evening>> evenings() const { return evenings_.items(); }
  [[nodiscard]] std::uint64_t nextSeed() { return unguessableSeed(seed_, ++seedsDrawn_); }
  [[nodiscard]] Disk& disk() { return disk_; }

  /// Asked before a browser takes the hosted table's seat. False if `join` has come first.
  std::function<bool()> claimHostedSeat = [] { return true; };

 private:
  [[nodiscard]] std::shared_ptr<Table> makeTable(const std::filesystem::path& file,
                                                 const std::optional<TablePlan>& plan);
  void tick(int count);
  void advanceNow(Evening& evening);
  void follow(Evening& evening, std::size_t pairing);
  void begin(Evening& evening, std::size_t pairing);
  /// Null if its file is gone or damaged, or if it cannot be read and is not `isWorthWaitingFor`.
  [[nodiscard]] std::shared_ptr<Table> tableUnlessLost(const std::string& id,
                                                       bool isWorthWaitingFor);
  void attempt(const Task& task);

  const Options& options_;
  Loop& loop_;
  Disk disk_;
  /// The first server on a folder keeps it locked.
  kit::Descriptor folder_;
  std::uint64_t seed_;
  std::uint64_t seedsDrawn_ = 0;
  std::shared_ptr<Table> hosted_;
  Room<Table> tables_;
  Room<Evening> evenings_;
  std::string lastWarning_;
  Lanes thinkers_;
};

}  // namespace battleship::web
