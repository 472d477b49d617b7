#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "battleship/api/message.h"

namespace battleship::api {

struct Query;

/// Works out players' statistics so that none holds up another. A player has one job running at a
/// time, however often they ask. Each review that their statistics lack is a job of its own, in
/// the pool for its rules, so statistics that lack none never wait for a review.
class StatsQueue {
 public:
  /// Replies to `query` later. Throws `Refusal` for a guest, or if too many requests wait.
  void ask(const Query& query);

 private:
  struct Waiting {
    /// The player's name, as of their latest request.
    std::string name;
    std::vector<Reply> replies;
  };

  void begin(const Query& query);
  void finish(const Query& query, std::size_t asked, const Response& response);

  /// By the players' IDs.
  std::map<std::string, Waiting> waiting_;
};

}  // namespace battleship::api
