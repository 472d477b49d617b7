#pragma once

#include <deque>
#include <set>
#include <vector>

#include "battleship/seat/game_state.h"
#include "battleship/web/matches/setup.h"
#include "battleship/web/state_file.h"

namespace battleship::web {

/// What `resume` needs to serve a terminal host's match again.
struct Hosting {
  std::string address{};
  std::uint16_t port = 0;
  bool hasPassword = false;
};

/// How a table begins.
struct TablePlan {
  Setup setup{};
  Entrant first{};
  /// Nobody for an open seat.
  std::optional<Entrant> second{};
  /// Below the server's folder, unless it is absolute.
  std::filesystem::path log{};
  std::string evening{};
  std::optional<Hosting> hosting{};
};

/// All that a table remembers besides its matches' logs: the fold of its state file.
class Series {
 public:
  /// A turn's clock, as it stood at one moment.
  struct ClockReading {
    /// How many events the match had when the turn began.
    int turn;
    std::chrono::milliseconds left;
    std::chrono::system_clock::time_point at;
  };

  /// How far this round's log has come. It tells a log that was lost from one that a crash kept
  /// from being written.
  enum class LogStage : std::uint8_t { Due, Begun, Battle, Finished, Lost };

  Series(const std::filesystem::path& path, GroupCommit& commit, const TablePlan& plan);
  /// Without a `commit` it can only be read.
  explicit Series(const std::filesystem::path& path, GroupCommit* commit = nullptr);
  Series(const Series&) = delete;
  Series& operator=(const Series&) = delete;

  void seatSecond(const Entrant& entrant);
  /// A log begins only when both players are known, so until then the fleet waits here.
  void placeEarly(const Fleet& fleet);
  void say(Side side, const std::string& text, const std::string& id);
  void wantRematch(Side side);
  void beginRound(const std::filesystem::path& log, PerSide<int> score);
  void readClock(int turn, std::chrono::milliseconds left);
  void noteLog(LogStage stage);
  void drop(Side side, Departure departure);
  /// Gives up the lock on the file.
  void close() { file_.close(); }

  [[nodiscard]] const TablePlan& plan() const { return plan_; }
  [[nodiscard]] const Entrant* seat(Side side) const;
  /// As this round's log has it. A finished log shows a bot's seed, so each round has its own.
  [[nodiscard]] PlayerInfo player(Side side) const;
  /// Whether that side is a bot that remembers its opponent from the logs.
  [[nodiscard]] bool learns(Side side) const { return learns_[side]; }
  [[nodiscard]] int round() const { return static_cast<int>(logs_.size()); }
  [[nodiscard]] const std::vector<std::filesystem::path>& logs() const { return logs_; }
  [[nodiscard]] LogStage logStage() const { return logStage_; }
  [[nodiscard]] bool isVoid(int round) const { return voidRounds_.contains(round); }
  [[nodiscard]] std::optional<Departure> departure(Side side) const { return departures_[side]; }
  /// How many of its lines have changed what a viewer sees.
  [[nodiscard]] int changes() const { return file_.lines() - logNotes_; }
  /// Before this round.
  [[nodiscard]] PerSide<int> score() const { return score_; }
  [[nodiscard]] const std::optional<Fleet>& earlyFleet() const { return earlyFleet_; }
  [[nodiscard]] PerSide<bool> wantsRematch() const { return wantsRematch_; }
  [[nodiscard]] const std::optional<ClockReading>& clock() const { return clock_; }
  [[nodiscard]] const std::deque<Message>& chat() const { return chat_; }
  [[nodiscard]] bool hasSaid(Side side, const std::string& id) const {
    return chatIds_[side].contains(id);
  }
  /// A journal has a greatest size, so chat and rematches come to an end some time.
  [[nodiscard]] bool isFull() const { return changes() >= 10'000; }
  [[nodiscard]] const StateFile& file() const { return file_; }

 private:
  void fold(const Fields& line);
  void foldHeader(const Fields& header);
  void expectLog(const Fields& line);

  TablePlan plan_;
  std::vector<std::filesystem::path> logs_;
  LogStage logStage_ = LogStage::Due;
  int logNotes_ = 0;
  std::set<int> voidRounds_;
  PerSide<std::optional<Departure>> departures_;
  PerSide<bool> learns_;
  PerSide<int> score_;
  std::optional<Fleet> earlyFleet_;
  PerSide<bool> wantsRematch_;
  std::optional<ClockReading> clock_;
  std::deque<Message> chat_;
  PerSide<std::set<std::string>> chatIds_;
  StateFile file_;
};

/// Whether the table in `file` is whole, and nobody ever took its second seat.
[[nodiscard]] bool isUnusedSeat(const std::filesystem::path& file);

}  // namespace battleship::web
