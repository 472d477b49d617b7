#include <nlohmann/json.hpp>

#include "battleship/api/routes/query.h"

namespace battleship::api {
namespace {

void advanceAndShow(const Query& query) {
  query.api.directory.advance(query.evening,
                              [reply = query.reply, viewer = query.viewer](const Evening& evening) {
                                reply({.body = evening.viewJson(viewer)});
                              });
}

void requireOrganiser(const Query& query) {
  if (query.evening->isOrganiser(query.viewer)) return;
  throw Refusal(Status::Forbidden, "that needs the organiser's token");
}

void createEvening(const Query& query) {
  query.requireCreationAllowed();
  const Fields& body = query.body;
  const Token token = query.newToken();
  const EveningPlan plan{body.text("title", "").empty()
                             ? "Battleship evening"
                             : query.label("title", Evening::kMaxTitleLength),
                         body.parsed("format", parseFormat), readSetup(body),
                         body.has("name") ? query.person(token) : query.holderOf(token)};
  query.ifPlayable(plan.setup.rules, [token, plan](const Query& checked) {
    const auto evening =
        checked.api.directory.openEvening(token.id(), checked.request.address, plan);
    checked.sendCreated("evening", *evening, token);
  });
}

void addPlayer(const Query& query) {
  if (query.body.has("bot")) {
    requireOrganiser(query);
    const int player = query.evening->add(query.bot("bot"), query.requestId());
    return query.send({{"player", player}}, Status::Created);
  }
  const Token token = query.newToken();
  const int player = query.evening->add(query.person(token), "");
  query.send({{"player", player}, {"token", token.text()}}, Status::Created);
}

void startEvening(const Query& query) {
  requireOrganiser(query);
  if (!query.evening->schedule()) query.environment.storage.requireRoom();
  query.evening->start(query.api.directory.nextSeed());
  advanceAndShow(query);
}

void dropPlayer(const Query& query) {
  const int player = query.body.number("player");
  if (player != query.viewer) requireOrganiser(query);
  query.evening->drop(player, player == query.viewer ? Departure::Left : Departure::Dropped);
  advanceAndShow(query);
}

}  // namespace

std::vector<Route> eveningRoutes() {
  return {{"POST", "/api/evenings", createEvening},
          {"GET", "/api/evenings/*", sendView},
          {"GET", "/api/evenings/*/events", sendEvents},
          {"POST", "/api/evenings/*/players", addPlayer},
          {"POST", "/api/evenings/*/start", startEvening},
          {"POST", "/api/evenings/*/drop", dropPlayer}};
}

}  // namespace battleship::api
