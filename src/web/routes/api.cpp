#include "battleship/web/routes/api.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "battleship/core/errors.h"
#include "battleship/web/page_files.h"
#include "battleship/web/routes/player_routes.h"
#include "battleship/web/routes/query.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

bool isRead(const Request& request) { return request.method == "GET" || request.method == "HEAD"; }

Response pageResponse(const Request& request) {
  const std::string_view path = request.path;
  const bool isIndex =
      path == "/" || path == "/stats" || path.starts_with("/m/") || path.starts_with("/e/");
  const auto file = pageFile(isIndex ? "index.html" : path.substr(path.starts_with('/') ? 1 : 0));
  if (!file || !isRead(request)) throw Refusal(Status::NotFound, "there is no such page");
  return {Status::Ok, std::string(file->bytes), std::string(file->type)};
}

const Route& routeFor(const Request& request, const std::string& pattern) {
  std::string allowed;
  for (const auto routes :
       {serverRoutes(), matchRoutes(), analysisRoutes(), eveningRoutes(), playerRoutes()}) {
    for (const Route& route : routes) {
      if (route.path != pattern) continue;
      if (route.method == request.method) return route;
      allowed += fmt::format("{}{}", allowed.empty() ? "" : " or ", route.method);
    }
  }
  if (allowed.empty()) throw Refusal(Status::NotFound, "there is no such route");
  throw Refusal(Status::MethodNotAllowed, "this route takes " + allowed);
}

// The viewer that the request's token proves; nothing if it has none, or a wrong one.
std::optional<int> viewerOf(const Query& query) {
  const std::string header = kit::toLower(valueOf(query.request.headers, "authorization"));
  const auto words = kit::splitWords(header);
  const bool isBearer = words.size() == 2 && words[0] == "bearer";
  const auto token = isBearer ? Token::parse(words[1]) : std::nullopt;
  if (token && query.evening) return query.evening->viewerOf(token->hash());
  const auto side = token && query.table ? query.table->seatOf(token->hash()) : std::nullopt;
  return side ? std::optional(seatNumber(*side)) : std::nullopt;
}

}  // namespace

Api::Api(Options options, Loop& loop, std::string link, bool isHosted)
    : options(std::move(options)),
      link(std::move(link)),
      gate(this->options),
      hall(this->options, loop, isHosted),
      hinters(loop, 3, 1),
      reviewers(loop, 2, 1),
      placers(loop, 2, 2),
      statsQueue(loop),
      recorders(loop, 2) {}

void Api::handle(const Request& request, const Reply& reply) {
  answering(reply, [&] { dispatch(request, reply); });
}

void Api::answering(const Reply& reply, const Task& action) const {
  try {
    action();
  } catch (const Refusal& refusal) {
    reply(refusal.response());
  } catch (const InputError& error) {
    reply(Refusal(Status::BadRequest, error.what()).response());
  } catch (const IllegalMove& error) {
    reply(Refusal(Status::Conflict, error.what()).response());
  } catch (const DamagedFile& error) {
    options.warn(error.what());
    reply(Refusal(Status::Conflict, "this is void: the server's file of it is damaged").response());
  } catch (const std::exception& error) {
    // Its message may name files, which are no business of the caller's.
    options.warn(error.what());
    reply(storageFailure());
  }
}

void Api::dispatch(const Request& request, const Reply& reply) {
  gate.requireOwnPage(request);
  if (!request.path.starts_with("/api/")) return reply(pageResponse(request));

  // "", "api", "matches", and then the ID.
  std::vector<std::string_view> parts = kit::split(request.path, '/');
  const bool hasId = parts.size() > 3;
  const std::string id(hasId ? std::exchange(parts[3], "*") : "");
  const Route route = routeFor(request, fmt::format("{}", fmt::join(parts, "/")));

  Query query{*this, request, reply};
  const bool hasToken = hasId && request.headers.contains("authorization");
  if (!hasToken && route.path != "/api/server") gate.requirePassword(request);
  if (hasId && parts[2] == "matches") query.table = hall.table(id, request.address);
  if (hasId && parts[2] == "evenings") query.evening = hall.evening(id, request.address);
  const auto viewer = viewerOf(query);
  if (hasToken && !viewer) gate.requirePassword(request);
  if (hasId && !query.table && !query.evening) {
    throw Refusal(Status::NotFound,
                  parts[2] == "matches" ? "there is no such match" : "there is no such evening");
  }
  if (hasToken && !viewer) throw Refusal(Status::Forbidden, "that token has no seat here");
  if (viewer) {
    query.viewer = *viewer;
    (query.table ? query.table->attended : query.evening->attended) = Clock::now();
  }
  if (!isRead(request)) query.body = Fields(request.body);
  // Keys are looked at only behind the password, which this one route does not need.
  if (route.path != "/api/server") query.playerKey = playerKeyOf(*this, request);
  // Even a refusal waits for the disk, since "shot before" acknowledges that shot.
  if (query.table) query.reply = query.table->commit().afterSync(reply);
  if (query.evening) query.reply = query.evening->commit().afterSync(reply);
  answering(query.reply, [&] { route.serve(query); });
}

}  // namespace battleship::web
