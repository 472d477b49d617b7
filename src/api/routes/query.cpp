#include "battleship/api/routes/query.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"

namespace battleship::api {

Stored* Query::named() const { return match ? static_cast<Stored*>(match.get()) : evening.get(); }

Side Query::seat() const {
  if (viewer != Subscribers::kSpectator) return sideOfSeat(viewer);
  throw Refusal(Status::Forbidden, "that needs a seat's token");
}

const Token& Query::player() const {
  if (playerKey) return *playerKey;
  throw Refusal(Status::Forbidden, "that needs a player's key, in the header Player");
}

std::string Query::label(const char* key, std::size_t most) const {
  std::string label = kit::printable(kit::trim(body.text(key)));
  requireField(!environment.foldName(label).empty() && kit::printable(label, most) == label, key,
               fmt::format("have 1 to {} characters", most));
  return label;
}

Token Query::newToken(const char* key) const {
  const auto token = body.has(key) ? Token::parse(body.text(key)) : Token::random();
  requireField(token.has_value(), key, "be 32 hex digits in lower case");
  return token.value();
}

std::string Query::requestId() const { return body.has("id") ? label("id", 40) : ""; }

table::Entrant Query::holderOf(const Token& token) const {
  table::Entrant entrant{.token = token.hash()};
  if (playerKey) {
    entrant.player.id = playerKey->id();
    entrant.spareToken = playerKey->derive(token.hash()).hash();
  }
  return entrant;
}

table::Entrant Query::person(const Token& token) const {
  table::Entrant entrant = holderOf(token);
  entrant.player.name = label("name", kMaxNameLength);
  return entrant;
}

table::Entrant Query::bot(const char* key) const {
  return body.parsed(key, [&](const std::string& name) { return botEntrant(environment, name); });
}

Fleet Query::fleet(const Rules& rules) const {
  const Fleet fleet = body.parsed("fleet", parseFleetLine);
  if (const auto why = whyIllegal(rules, fleet)) throw Refusal(Status::BadRequest, *why, "fleet");
  return fleet;
}

bool Query::namesThisRound() const {
  const auto named = body.optionalNumber("round", INT32_MAX);
  const int round = match->table().series().round();
  if (named && *named != round) {
    throw IllegalMove(fmt::format("this is round {}, not {}", round, *named));
  }
  return named.has_value();
}

void Query::requireThisMove() const {
  namesThisRound();
  const auto move = body.optionalNumber("move", INT32_MAX);
  if (move && *move != match->table().viewFor(std::nullopt).match.moves()) {
    throw IllegalMove("the match has moved on since that aim");
  }
}

void Query::countCreation() const {
  if (api.creations.of(request).allows(environment.scheduler.now())) return;
  throw Refusal(Status::TooMany, "too many new matches from this address");
}

void Query::requireCreationAllowed() const {
  if (environment.isHosted) {
    throw Refusal(Status::Forbidden, "this host plays one match; 'battleship serve' holds many");
  }
  countCreation();
}

void Query::send(const kit::Json& object, Status status) const {
  reply({status, kit::compact(object)});
}

void Query::sendCreated(const char* kind, const Stored& created, const Token& token) const {
  const kit::Json object{{kind, created.id()}, {"token", token.text()}};
  created.commit().afterSync(reply)({Status::Created, kit::compact(object)});
}

QueuePlaces::Place Query::takeAnyPlaceIn(const void* queue) const {
  if (auto place = api.places.take(queue, "anyone", environment.limits.waiting)) return place;
  throw Refusal(Status::TooMany, "the server has too much to work out just now");
}

QueuePlaces::Place Query::takePlaceIn(const void* queue) const {
  std::vector places{takeAnyPlaceIn(queue)};
  const auto take = [&](const std::string& holder, std::size_t most) {
    if (places.emplace_back(api.places.take(queue, holder, most))) return;
    throw Refusal(Status::TooMany, "wait for the answers that you have asked for already");
  };
  const Limits& limits = environment.limits;
  take("address " + request.address, (limits.waiting + 1) / 2);
  if (playerKey) take("player " + playerKey->id(), limits.waitingPerPlayer);
  if (match && viewer != Subscribers::kSpectator) {
    take(fmt::format("seat {} {}", match->id(), viewer), limits.waitingPerSeat);
  }
  return std::make_shared<decltype(places)>(std::move(places));
}

void Query::defer(const Pool& pool, std::function<Task()> job) const {
  environment.scheduler.run(
      pool,
      [&api = api, reply = reply, place = takePlaceIn(&pool), job = std::move(job)]() -> Task {
        Task then;
        try {
          then = job();
        } catch (...) {
          then = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        return [&api, reply, then] { api.answering(reply, then); };
      });
}

void Query::replyFrom(const Pool& pool, std::function<std::string()> job, Status status) const {
  defer(pool, [reply = reply, status, job = std::move(job)]() -> Task {
    return [reply, status, body = job()] { reply({status, body}); };
  });
}

Checkpoint Query::checkpoint() const {
  return [&scheduler = environment.scheduler] {
    if (scheduler.isStopping()) throw Refusal(Status::Unavailable, "the server is stopping");
  };
}

void Query::ifPlayable(const Rules& rules, std::function<void(const Query&)> then) const {
  constexpr std::int64_t kGlance = 200;
  if (findLayout(OpponentGrid(rules), kGlance).verdict == Verdict::Possible) return then(*this);
  defer(kPlacingPools.of(rules), [rules, query = *this, then = std::move(then)]() -> Task {
    try {
      requireFleetFits(rules);
    } catch (const InputError& error) {
      throw Refusal(Status::BadRequest, error.what(), "rules");
    }
    return [query, then] { then(query); };
  });
}

void sendView(const Query& query) { query.reply({.body = query.named()->viewJson(query.viewer)}); }

void sendEvents(const Query& query) {
  const std::size_t most = query.environment.limits.streamsPerSeat;
  query.reply(
      {.type = "text/event-stream", .stream = query.named()->subscribers.join(query.viewer, most)});
}

}  // namespace battleship::api
