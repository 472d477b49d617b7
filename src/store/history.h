#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "battleship/analysis/statistics.h"
#include "battleship/store/log_index.h"

namespace battleship::store {

/// One side of a log.
struct LoggedSide {
  std::string file;
  Side side = Side::A;
  std::string started{};
  /// As in `LogStart`, when the log was indexed.
  std::int64_t written = 0;
  Stamp stamp = kUnsettled;
  /// Nothing until the whole log has been read.
  std::optional<Summary> summary{};
};

/// People's matches, summarised. A log is read whole only once, when it is first asked for. Each
/// list has the oldest first, a summary for each, no damaged log, and no match twice.
class History {
 public:
  /// Told now and then how many logs have been read, and of how many.
  using Progress = std::function<void(std::size_t, std::size_t)>;

  History(Database& database, Progress progress)
      : index_(database), progress_(std::move(progress)) {}

  [[nodiscard]] std::vector<LoggedSide> ofPlayer(std::string_view id) const;
  /// Those of the person or bot who played in this machine's terminal under that name.
  [[nodiscard]] std::vector<LoggedSide> ofName(std::string_view name) const;
  /// Those that the user played in person under any name, and in a hot seat under `name`.
  [[nodiscard]] std::vector<LoggedSide> ofUser(std::string_view name) const;
  /// Those that a bot played in the user's place.
  [[nodiscard]] std::vector<LoggedSide> ofUsersBots() const;

  /// Reads every log that is not known to be one of `serve`, whoever's it is.
  void readTerminalLogs() const;
  /// Among those, as far as they have been read.
  [[nodiscard]] std::vector<DamagedLog> damagedLogs() const;

  /// Those sides as the statistics take them, with the reviews that the database has kept.
  [[nodiscard]] std::vector<PastMatch> withReviews(std::vector<LoggedSide> sides) const;

 private:
  template <typename... Values>
  [[nodiscard]] std::vector<LoggedSide> select(const char* condition,
                                               const Values&... values) const;
  [[nodiscard]] bool updateChanged(const std::vector<LoggedSide>& sides) const;
  void summarize(std::vector<LoggedSide>& sides) const;

  LogIndex index_;
  Progress progress_;
};

/// Works out the costs of `match`, and keeps them if the database can be written.
void review(PastMatch& match, Database& database, const kit::ParallelFor& loop);

}  // namespace battleship::store
