#pragma once

#include <deque>
#include <map>
#include <vector>

#include "battleship/api/ladder/ladder.h"
#include "battleship/api/match_directory.h"
#include "battleship/api/quotas.h"
#include "battleship/core/position.h"
#include "battleship/play/daily.h"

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
  /// Nothing unless the players have a store for one.
  std::optional<Ladder> ladder;
  /// The latest answers of `POST /api/odds`, newest first, since an undo asks for one again.
  std::deque<std::pair<Position, std::string>> recentOdds;
  /// By the names of their logs.
  std::map<std::string, SharedReview> reviews;
  /// For each player's ID, the requests that wait for their statistics, and their name at each.
  std::map<std::string, std::vector<std::pair<std::string, Reply>>> statsRequests;
  /// `expert`'s games against the daily fleets that were lately asked for.
  std::map<daily::Day, ShootOut> expertGames;

 private:
  void dispatch(const Request& request, const Reply& reply);
};

[[nodiscard]] std::vector<Route> serverRoutes();
[[nodiscard]] std::vector<Route> matchRoutes();
[[nodiscard]] std::vector<Route> analysisRoutes();
[[nodiscard]] std::vector<Route> eveningRoutes();
[[nodiscard]] std::vector<Route> playerRoutes();
[[nodiscard]] std::vector<Route> ladderRoutes();
[[nodiscard]] std::vector<Route> oddsRoutes();
[[nodiscard]] std::vector<Route> dailyRoutes();

}  // namespace battleship::api
