#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "battleship/analysis/review.h"
#include "battleship/web/limits.h"

namespace battleship::store {
class Database;
}

namespace battleship::web {

inline constexpr std::uint16_t kDefaultPort = 7421;
/// In the names of the logs that `serve` writes.
inline constexpr std::string_view kLogLabel = "web";

/// A long job calls this now and then, and it throws to stop the job.
using Checkpoint = std::function<void()>;

/// A player's statistics, but for the reviews that are yet to be worked out.
struct StatsDraft {
  struct DueReview {
    Rules rules;
    std::function<void(const Checkpoint&)> run;
  };

  std::vector<DueReview> reviews{};
  /// For when they have all run.
  std::function<std::string()> json{};
};

struct Options {
  /// Where to listen; empty for everywhere.
  std::string address{};
  std::uint16_t port = kDefaultPort;
  /// The address to put in links when listening everywhere.
  std::string lanAddress = "127.0.0.1";
  /// Names to answer to, besides addresses and this machine's own names.
  std::vector<std::string> hostNames{};
  std::string password{};
  /// For the logs. The server's own files go in `web/` below it.
  std::filesystem::path folder{};
  /// The players and the index of the logs. A terminal host's server has none.
  std::shared_ptr<store::Database> database{};
  /// For the bots. Tokens never come from it.
  std::uint64_t seed = 0;
  Limits limits{};
  /// The statistics of the player with that ID and name; unset where there are none to give. Called
  /// on a worker's thread.
  std::function<StatsDraft(const std::string& id, const std::string& name, const Checkpoint&)>
      statsData{};
  /// Tells whoever runs the server of a fault that is no caller's, such as a full disk.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

}  // namespace battleship::web
