#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "battleship/app/stats/match_summary.h"

namespace battleship::app {

/// Summaries by the hash of their logs, so that a log that changes is read anew. The logs are the
/// truth: the file may be damaged, deleted or unwritable, and that costs only time.
class SummaryCache {
 public:
  explicit SummaryCache(std::filesystem::path path);

  /// It lives as long as the cache. Throws `InputError` if the log is damaged.
  [[nodiscard]] MatchSummary& summaryOf(std::string_view logBytes);
  /// Reviews a side of `summary`, the summary of the log at `path`.
  void review(MatchSummary& summary, Side side, const std::filesystem::path& path, int threads);
  /// If anything is new, keeps the summaries that were asked for.
  void save();

 private:
  std::filesystem::path path_;
  std::map<std::string, std::string> stored_;
  std::map<std::string, MatchSummary> used_;
  bool hasNews_ = false;
};

}  // namespace battleship::app
