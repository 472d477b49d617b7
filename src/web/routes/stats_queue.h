#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "battleship/store/players.h"
#include "battleship/web/http/message.h"
#include "battleship/web/lanes.h"
#include "battleship/web/options.h"

namespace battleship::web {

struct Query;

/// The checkpoint of a long job on one of `workers`.
inline void requireRunning(const Workers& workers) {
  if (workers.isStopping()) throw Refusal(Status::Unavailable, "the server is stopping");
}

/// Works out players' statistics so that none holds up another. A player has one job running at a
/// time, however often they ask. Each review that their statistics lack is a job of its own, in
/// the lane for its rules, so statistics that lack none never wait for a review.
class StatsQueue {
 public:
  explicit StatsQueue(Loop& loop) : readers_(loop, 4), reviewers_(loop, 2, 3) {}

  /// Replies to `query` later. Throws `Refusal` if too many requests wait.
  void ask(const Query& query, const store::WebPlayer& player);

 private:
  /// One working-out, for the requests that had come when it began.
  struct Round;

  void begin(const Query& query, const store::WebPlayer& player);
  void reviewNext(const std::shared_ptr<Round>& round);
  void finish(const Query& query, const std::string& id, std::size_t asked,
              const Response& response);

  struct Waiting {
    store::WebPlayer player;
    std::vector<Reply> replies;
  };
  std::map<std::string, Waiting> waiting_;
  // Last, so that their jobs end first.
  Workers readers_;
  Lanes reviewers_;
};

}  // namespace battleship::web
