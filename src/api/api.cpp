#include "battleship/api/api.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/api/routes/query.h"
#include "battleship/core/errors.h"
#include "kit/data/json.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

// A browser's own engine has one player, and every byte of it is downloaded.
#ifdef __EMSCRIPTEN__
constexpr bool kServesGroups = false;
#else
constexpr bool kServesGroups = true;
#endif

std::vector<std::vector<Route>> allRoutes() {
  std::vector routes{serverRoutes(), matchRoutes(), analysisRoutes(),
                     playerRoutes(), oddsRoutes(),  dailyRoutes()};
  if constexpr (kServesGroups) routes.insert(routes.end(), {eveningRoutes(), ladderRoutes()});
  return routes;
}

const Route& routeFor(const Request& request, const std::string& pattern) {
  static const std::vector kRoutes = allRoutes();
  std::string allowed;
  for (const auto& routes : kRoutes) {
    for (const Route& route : routes) {
      if (route.path != pattern) continue;
      if (route.method == request.method) return route;
      allowed += fmt::format("{}{}", allowed.empty() ? "" : " or ", route.method);
    }
  }
  if (allowed.empty()) throw Refusal(Status::NotFound, "there is no such route");
  throw Refusal(Status::MethodNotAllowed, "this route takes " + allowed);
}

// A page shows the message to someone who has never seen the keys.
std::string inPlainWords(const kit::FieldError& error) {
  static const TextMap kWords{{"turn_seconds", "seconds for a turn"},
                              {"delay_ms", "bot's delay in milliseconds"},
                              {"hints", "choice of hints"},
                              {"id", "request's ID"},
                              {"text", "message"}};
  if (error.demand.empty()) return error.what();
  const std::string words = valueOf(kWords, error.key);
  return fmt::format("the {} must {}", words.empty() ? error.key : words, error.demand);
}

// What fails is tried again several times a second, and the operator hears of it once a minute.
Environment withoutRepeatedWarnings(Environment environment) {
  environment.warn = [warn = environment.warn, &scheduler = environment.scheduler,
                      said = std::map<std::string, Time>()](const std::string& text) mutable {
    const Time now = scheduler.now();
    std::erase_if(said,
                  [&](const auto& old) { return now > old.second + std::chrono::minutes(1); });
    if (said.emplace(text, now).second) warn(text);
  };
  return environment;
}

// The viewer that the request's token proves; nothing if it has none, or a wrong one.
std::optional<int> viewerOf(const Query& query) {
  const std::string header = kit::toLower(valueOf(query.request.headers, "authorization"));
  const auto words = kit::splitWords(header);
  const bool isBearer = words.size() == 2 && words[0] == "bearer";
  const auto token = isBearer ? Token::parse(words[1]) : std::nullopt;
  return token && query.named() != nullptr ? query.named()->viewerOf(token->hash()) : std::nullopt;
}

// A terminal host's server has no players, and passes over the header.
void identifyPlayer(Query& query) {
  Players* players = query.environment.players;
  if (players == nullptr || !query.request.headers.contains("player")) return;
  const auto key = Token::parse(kit::toLower(kit::trim(valueOf(query.request.headers, "player"))));
  const auto name = key ? players->nameOf(key->id(), key->hash()) : std::nullopt;
  if (!name) throw Refusal(Status::Forbidden, "that key is no player's here");
  query.playerKey = key;
  query.playerName = *name;
}

}  // namespace

Api::Api(Environment given)
    : environment(withoutRepeatedWarnings(std::move(given))),
      directory(environment),
      creations(environment.limits.creations),
      strangersSeats(environment.limits.strangersSeats) {
  LadderStore* store = environment.players != nullptr ? environment.players->ladder() : nullptr;
  if (kServesGroups && store != nullptr) ladder.emplace(*this, *store);
}

bool Api::isReviewing() const {
  return std::any_of(reviews.begin(), reviews.end(),
                     [](const auto& entry) { return !entry.second.response; });
}

void Api::handle(const Request& request, const Reply& reply) {
  answering(reply, [&] { dispatch(request, reply); });
}

void Api::answering(const Reply& reply, const Task& action) const {
  try {
    action();
  } catch (const Refusal& refusal) {
    reply(refusal.response());
  } catch (const kit::FieldError& error) {
    reply(Refusal(Status::BadRequest, inPlainWords(error), error.key).response());
  } catch (const InputError& error) {
    reply(Refusal(Status::BadRequest, error.what()).response());
  } catch (const table::TooFast& error) {
    reply(Refusal(Status::TooMany, error.what()).response());
  } catch (const IllegalMove& error) {
    reply(Refusal(Status::Conflict, error.what()).response());
  } catch (const DamagedFile& error) {
    environment.warn(error.what());
    reply(Refusal(Status::Conflict, "this is void: the server's file of it is damaged").response());
  } catch (const std::exception& error) {
    // Its message may name files, which are no business of the caller's.
    environment.warn(error.what());
    reply(storageFailure());
  }
}

void Api::dispatch(const Request& request, const Reply& reply) {
  // "", "api", "matches", and then the ID.
  std::vector<std::string_view> parts = kit::split(request.path, '/');
  const bool hasId = parts.size() > 3;
  const std::string id(hasId ? std::exchange(parts[3], "*") : "");
  const Route route = routeFor(request, kit::joined(parts, "/"));

  Query query{*this, environment, request, reply};
  const auto requirePassword = [&] {
    if (environment.requirePassword) environment.requirePassword(request);
  };
  const bool isOpenToAll = route.path == "/api/server";
  const bool hasToken = hasId && request.headers.contains("authorization");
  if (!hasToken && !isOpenToAll) requirePassword();
  if (hasId && parts[2] == "matches") query.match = directory.match(id, request.address);
  if (hasId && parts[2] == "evenings") query.evening = directory.evening(id, request.address);
  const auto viewer = viewerOf(query);
  if (hasToken && !viewer) requirePassword();
  if (hasId && query.named() == nullptr) {
    throw Refusal(Status::NotFound,
                  parts[2] == "matches" ? "there is no such match" : "there is no such evening");
  }
  if (hasToken && !viewer) throw Refusal(Status::Forbidden, "that token has no seat here");
  if (viewer) {
    query.viewer = *viewer;
    query.named()->noteRequest(*viewer);
  }
  if (request.method != "GET" && !request.body.empty()) {
    query.body = readAt("the body cannot be read", [&] { return Fields(request.body); });
  }
  // Keys are looked at only behind the password.
  if (!isOpenToAll) identifyPlayer(query);
  // Even a refusal waits for the disk, since "shot before" acknowledges that shot.
  if (hasId) query.reply = query.named()->commit().afterSync(reply);
  answering(query.reply, [&] { route.serve(query); });
}

Response Refusal::response() const {
  kit::Json object{{"error", what()}};
  if (!field_.empty()) object["field"] = field_;
  Response response{status_, kit::compact(object)};
  if (status_ == Status::TooMany || status_ == Status::Unavailable) {
    response.headers["Retry-After"] = "1";
  }
  return response;
}

Refusal bodyTooLarge(std::size_t limit) {
  return {Status::TooLarge, fmt::format("a body has at most {} bytes", limit)};
}

Response storageFailure() {
  return Refusal(Status::Unavailable, "the server cannot read or write its files").response();
}

}  // namespace battleship::api
