#pragma once

#include "battleship/web/routes/api.h"

namespace battleship::web {

/// A request that has passed the gate, with what its path and token name. A copy may be kept for
/// a later reply.
struct Query {
  Api& api;
  Request request;
  Reply reply;
  Fields body{""};
  std::shared_ptr<Table> table{};
  std::shared_ptr<Evening> evening{};
  /// The seat at `table`, or the viewer of `evening`.
  int viewer = Audience::kSpectator;
  /// The key in the header `Player`, once it is known to be a player's. Its `id()` is their ID.
  std::optional<Token> playerKey{};

  [[nodiscard]] std::optional<Side> side() const;
  /// Throws `Refusal` for a spectator.
  [[nodiscard]] Side seat() const;
  /// The caller's key. Throws `Refusal` for a guest.
  [[nodiscard]] const Token& player() const;
  /// The caller's own if the body has one, so that the request can be retried.
  [[nodiscard]] Token newToken() const;
  /// The body's `id`, or empty.
  [[nodiscard]] std::string requestId() const;
  /// The caller as the holder of `token`, with no name, and tied to their player if they have one.
  [[nodiscard]] Entrant holderOf(const Token& token) const;
  /// The person whom the body names.
  [[nodiscard]] Entrant person(const Token& token) const;
  /// Throws `Refusal` on a terminal host's server, or past the rate.
  void requireCreationAllowed() const;

  /// A copy whose reply waits until `commit` has synced what is written.
  [[nodiscard]] Query afterSync(GroupCommit& commit) const;
  void send(const kit::Json& object, Status status = Status::Ok) const;
  void sendEvents(Audience& audience) const;

  /// Runs `job` on one of `workers`, and then what it gives on the loop. Either may throw, as a
  /// route does. Throws `Refusal` if too many jobs wait.
  void defer(Workers& workers, std::function<Task()> job) const;
  /// Throws what `defer` would, for a route that changes something first.
  void requireRoomIn(Workers& workers) const;
  /// The caller's places in a queue, as an address, a player and a seat, to be held until its job
  /// is done. Throws `Refusal` if it has its share already.
  [[nodiscard]] std::shared_ptr<void> takePlaceIn(const void* queue) const;
  /// Throws `Refusal` if so many are `waiting` that this one may not join them.
  void requireRoomBehind(std::size_t waiting) const;
  /// Calls `then` if a fleet fits the rules: at once where that is plain, and later otherwise.
  void ifPlayable(const Rules& rules, std::function<void(const Query&)> then) const;
};

}  // namespace battleship::web
