#include "battleship/web/routes/query.h"

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/name.h"

namespace battleship::web {

std::optional<Side> Query::side() const {
  return viewer == Audience::kSpectator ? std::nullopt : std::optional(sideOfSeat(viewer));
}

Side Query::seat() const {
  if (!side()) throw Refusal(Status::Forbidden, "that needs a seat's token");
  return *side();
}

const Token& Query::player() const {
  if (!playerKey)
    throw Refusal(Status::Forbidden, "that needs a player's key, in the header Player");
  return *playerKey;
}

Token Query::newToken() const {
  if (!body.has("token")) return Token::random();
  const auto token = Token::parse(body.text("token"));
  if (!token) throw InputError("\"token\" must be 32 hex digits in lower case");
  return *token;
}

std::string Query::requestId() const { return body.has("id") ? body.label("id", 40) : ""; }

Entrant Query::holderOf(const Token& token) const {
  Entrant entrant{.token = token.hash()};
  if (playerKey) {
    entrant.player.id = playerKey->id();
    entrant.spareToken = playerKey->derive(token.hash()).hash();
  }
  return entrant;
}

Entrant Query::person(const Token& token) const {
  Entrant entrant = holderOf(token);
  entrant.player.name = body.label("name", kMaxNameLength);
  return entrant;
}

Query Query::afterSync(GroupCommit& commit) const {
  Query later = *this;
  later.reply = commit.afterSync(reply);
  return later;
}

void Query::requireCreationAllowed() const {
  if (api.hall.hosted()) {
    throw Refusal(Status::Forbidden, "this host plays one match; 'battleship serve' holds many");
  }
  api.gate.requireCreationAllowed(request);
}

void Query::send(const kit::Json& object, Status status) const {
  reply({status, kit::compact(object)});
}

void Query::sendEvents(Audience& audience) const {
  reply({.type = "text/event-stream",
         .stream = audience.join(viewer, api.options.limits.streamsPerSeat)});
}

void Query::requireRoomBehind(std::size_t waiting) const {
  if (waiting >= api.options.limits.waiting) {
    throw Refusal(Status::TooMany, "the server has too much to work out just now");
  }
}

std::shared_ptr<void> Query::takePlaceIn(const void* queue) const {
  const Limits& limits = api.options.limits;
  std::vector places{api.gate.takePlace(queue, request.address, (limits.waiting + 1) / 2)};
  if (playerKey) {
    places.push_back(
        api.gate.takePlace(queue, "player " + playerKey->id(), limits.waitingPerPlayer));
  }
  if (table && side()) {
    const std::string seat = "seat " + table->id() + ' ' + std::to_string(viewer);
    places.push_back(api.gate.takePlace(queue, seat, limits.waitingPerSeat));
  }
  return std::make_shared<decltype(places)>(std::move(places));
}

void Query::requireRoomIn(Workers& workers) const {
  requireRoomBehind(workers.waiting());
  std::ignore = takePlaceIn(&workers);
}

void Query::defer(Workers& workers, std::function<Task()> job) const {
  requireRoomBehind(workers.waiting());
  workers.run(
      [&api = api, reply = reply, place = takePlaceIn(&workers), job = std::move(job)]() -> Task {
        Task then;
        try {
          then = job();
        } catch (...) {
          then = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        return [&api, reply, then] { api.answering(reply, then); };
      });
}

void Query::ifPlayable(const Rules& rules, std::function<void(const Query&)> then) const {
  constexpr std::int64_t kGlance = 200;
  if (findLayout(OpponentGrid(rules), kGlance).verdict == Verdict::Possible) return then(*this);
  defer(api.placers.of(rules), [rules, query = *this, then = std::move(then)]() -> Task {
    requireFleetFits(rules);
    return [query, then] { then(query); };
  });
}

}  // namespace battleship::web
