#pragma once

#include <span>

#include "battleship/web/hall.h"
#include "battleship/web/routes/gate.h"
#include "battleship/web/routes/stats_queue.h"

namespace battleship::web {

struct Query;

/// One line of docs/web.md. A `*` in the path stands for an ID.
struct Route {
  std::string_view method;
  std::string_view path;
  /// Replies, now or later, or throws.
  void (*serve)(const Query&);
};

/// Turns requests into responses, with no socket. It belongs to the loop's thread.
class Api {
 public:
  /// `link` is where others on the network find the page.
  Api(Options options, Loop& loop, std::string link, bool isHosted);

  /// Throws nothing.
  void handle(const Request& request, const Reply& reply);
  /// Runs `action`, and turns what it throws into the reply.
  void answering(const Reply& reply, const Task& action) const;

  /// A finished match's review, which is worked out once for all who ask.
  struct SharedReview {
    std::optional<Response> response;
    std::vector<Reply> waiting;
  };

  const Options options;
  const std::string link;
  Gate gate;
  Hall hall;
  std::map<std::filesystem::path, SharedReview> reviews;
  // Last, so that their jobs end first.
  Lanes hinters;
  Lanes reviewers;
  /// They fit fleets on boards.
  Lanes placers;
  StatsQueue statsQueue;
  /// They write to the database.
  Workers recorders;

 private:
  void dispatch(const Request& request, const Reply& reply);
};

[[nodiscard]] std::span<const Route> serverRoutes();
[[nodiscard]] std::span<const Route> matchRoutes();
[[nodiscard]] std::span<const Route> analysisRoutes();
[[nodiscard]] std::span<const Route> eveningRoutes();

}  // namespace battleship::web
