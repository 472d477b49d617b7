#include "battleship/app/stats/summary_cache.h"

#include <fstream>
#include <utility>

#include "battleship/record/match_log.h"
#include "kit/files/crypto.h"
#include "kit/files/files.h"

namespace battleship::app {
namespace {

// A line is the log's hash, a hash of the summary, and the summary. Raise the version when
// summaries or reviews change.
constexpr std::string_view kCacheHeader = "battleship stats cache 1";
constexpr std::size_t kHashLength = 32;

std::string shortHash(std::string_view bytes) {
  return kit::toHex(kit::hashOf(bytes)).substr(0, kHashLength);
}

}  // namespace

SummaryCache::SummaryCache(std::filesystem::path path) : path_(std::move(path)) {
  std::ifstream file(path_);
  std::string line;
  if (!std::getline(file, line) || line != kCacheHeader) return;
  while (std::getline(file, line)) {
    if (line.size() < 2 * kHashLength) continue;
    const std::string summary = line.substr(2 * kHashLength);
    if (line.substr(kHashLength, kHashLength) == shortHash(summary))
      stored_[line.substr(0, kHashLength)] = summary;
  }
}

MatchSummary& SummaryCache::summaryOf(std::string_view logBytes) {
  const std::string key = shortHash(logBytes);
  if (used_.contains(key)) return used_[key];
  auto summary = stored_.contains(key) ? parseSummary(stored_[key]) : std::nullopt;
  if (!summary) {
    summary = summarizeLog(logBytes);
    hasNews_ = true;
  }
  return used_[key] = std::move(*summary);
}

void SummaryCache::review(MatchSummary& summary, Side side, const std::filesystem::path& path,
                          int threads) {
  const MatchRecord record = readMatchLog(path).record;
  summary.sides[side].costs = costsOf(record.header().rules, movesOf(record), side, threads);
  hasNews_ = true;
}

void SummaryCache::save() {
  if (!std::exchange(hasNews_, false)) return;
  std::string text = std::string(kCacheHeader) + '\n';
  for (const auto& [key, summary] : used_) {
    const std::string line = toLine(summary);
    text.append(key).append(shortHash(line)).append(line) += '\n';
  }
  try {
    kit::replaceFile(path_, text);
  } catch (const std::runtime_error&) {
    hasNews_ = true;  // A full or read-only disk keeps nobody from their figures.
  }
}

}  // namespace battleship::app
