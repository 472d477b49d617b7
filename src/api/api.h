#pragma once

#include <map>
#include <span>

#include "battleship/api/match_directory.h"
#include "battleship/api/quotas.h"
#include "battleship/api/routes/stats_queue.h"

namespace battleship::api {

struct Query;

/// One route of docs/web.md. A `*` in the path stands for an ID.
struct Route {
  std::string_view method;
  std::string_view path;
  /// Replies, now or later, or throws.
  void (*serve)(const Query&);
};

/// The routes, as a function from a request to an answer and events. It belongs to the scheduler's
/// loop, which must run none of its tasks once it is destroyed.
class Api {
 public:
  explicit Api(Environment given);

  /// Throws nothing.
  void handle(const Request& request, const Reply& reply);
  /// Runs `action`, and turns what it throws into the reply.
  void answering(const Reply& reply, const Task& action) const;
  /// Whether someone waits for a review.
  [[nodiscard]] bool isReviewing() const;

  /// A finished match's review, which is worked out once for all who ask.
  struct SharedReview {
    std::optional<Response> response;
    std::vector<Reply> waiting;
  };

  const Environment environment;
  MatchDirectory directory;
  /// New matches, rematches, evenings and players.
  AddressRates creations;
  /// Seats taken in matches that other addresses opened.
  AddressRates strangersSeats;
  QueuePlaces places;
  /// By the names of their logs.
  std::map<std::string, SharedReview> reviews;
  StatsQueue statsQueue;

 private:
  void dispatch(const Request& request, const Reply& reply);
};

[[nodiscard]] std::span<const Route> serverRoutes();
[[nodiscard]] std::span<const Route> matchRoutes();
[[nodiscard]] std::span<const Route> analysisRoutes();
[[nodiscard]] std::span<const Route> eveningRoutes();
[[nodiscard]] std::span<const Route> playerRoutes();

}  // namespace battleship::api
