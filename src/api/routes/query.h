#pragma once

#include "battleship/api/api.h"
#include "battleship/api/worker_pools.h"

namespace battleship::api {

/// A request that may be served, with what its path and token name. A copy may be kept for a later
/// reply.
struct Query {
  Api& api;
  const Environment& environment;
  Request request;
  Reply reply;
  Fields body{"{}"};
  std::shared_ptr<Match> match{};
  std::shared_ptr<Evening> evening{};
  /// The seat in `match`, or the viewer of `evening`.
  int viewer = Subscribers::kSpectator;
  /// The key in the header `Player`, once it is known to be a player's. Its `id()` is their ID.
  std::optional<Token> playerKey{};
  std::string playerName{};

  /// The match or the evening that the path names; null if it names neither.
  [[nodiscard]] Stored* named() const;
  /// Throws `Refusal` for a spectator.
  [[nodiscard]] Side seat() const;
  /// The caller's key. Throws `Refusal` for a guest.
  [[nodiscard]] const Token& player() const;

  /// The body's text for people to read: trimmed, safe to print, and of 1 to `most` characters.
  [[nodiscard]] std::string label(const char* key, std::size_t most) const;
  /// The one that the body has under `key`, so that the request can be retried, or a random one.
  [[nodiscard]] Token newToken(const char* key = "token") const;
  /// The body's `id`, or empty.
  [[nodiscard]] std::string requestId() const;
  /// The caller as the holder of `token`, with no name, and tied to their player if they have one.
  [[nodiscard]] table::Entrant holderOf(const Token& token) const;
  /// The person whom the body names.
  [[nodiscard]] table::Entrant person(const Token& token) const;
  /// The bot that the body names under `key`.
  [[nodiscard]] table::Entrant bot(const char* key) const;
  /// The body's `fleet`, which must be legal.
  [[nodiscard]] Fleet fleet(const Rules& rules) const;
  /// Whether the body names its round, and so may be a retry. Throws `IllegalMove` if it names
  /// another, since a request that comes late must do nothing in the next round.
  bool namesThisRound() const;
  /// Throws `IllegalMove` if the body names another round or move than the match is at.
  void requireThisMove() const;
  /// Counts one new match, rematch, evening or player. Throws `Refusal` past the rate.
  void countCreation() const;
  /// The same, but it also throws on a terminal host's server.
  void requireCreationAllowed() const;

  void send(const kit::Json& object, Status status = Status::Ok) const;
  /// Answers with the ID and the token of what has been created, once that is synced.
  void sendCreated(const char* kind, const Stored& created, const Token& token) const;

  /// Runs `job` in `pool`, and then what it gives on the loop. Either may throw, as a route does.
  /// Throws what `takePlaceIn` does.
  void defer(const Pool& pool, std::function<Task()> job) const;
  /// The same for a job that gives the body of the response.
  void replyFrom(const Pool& pool, std::function<std::string()> job,
                 Status status = Status::Ok) const;
  /// A place in a queue, to be held until its job is done. Throws `Refusal` if the queue is full,
  /// or if the caller's address, player or seat has its share.
  [[nodiscard]] QueuePlaces::Place takePlaceIn(const void* queue) const;
  /// The same with no shares.
  [[nodiscard]] QueuePlaces::Place takeAnyPlaceIn(const void* queue) const;
  /// `reply`, which keeps `place` for as long as it waits.
  [[nodiscard]] Reply holding(QueuePlaces::Place place) const {
    return [place = std::move(place), reply = reply](Response given) { reply(std::move(given)); };
  }
  /// Stops a long job, by throwing, when the server stops.
  [[nodiscard]] Checkpoint checkpoint() const;
  /// Calls `then` if a fleet fits the rules: at once where that is plain, and later otherwise.
  void ifPlayable(const Rules& rules, std::function<void(const Query&)> then) const;
};

// Matches and evenings both have these two routes.

void sendView(const Query& query);
void sendEvents(const Query& query);

}  // namespace battleship::api
