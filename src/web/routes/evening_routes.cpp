#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/web/evenings/evening_json.h"
#include "battleship/web/routes/query.h"

namespace battleship::web {
namespace {

constexpr std::size_t kMaxTitleLength = 60;

void showEvening(const Query& query) {
  query.reply({.body = eveningJson(*query.evening, query.viewer)});
}

void advanceAndShow(const Query& query) {
  query.api.hall.advance(query.evening,
                         [reply = query.reply, viewer = query.viewer](const Evening& evening) {
                           reply({.body = eveningJson(evening, viewer)});
                         });
}

void followEvening(const Query& query) { query.sendEvents(query.evening->audience); }

void requireOrganiser(const Query& query) {
  if (query.evening->isOrganiser(query.viewer)) return;
  throw Refusal(Status::Forbidden, "that needs the organiser's token");
}

void createEvening(const Query& query) {
  query.requireCreationAllowed();
  const Fields& body = query.body;
  const Token token = query.newToken();
  const EveningPlan plan{
      body.text("title", "").empty() ? "Battleship evening" : body.label("title", kMaxTitleLength),
      parseFormat(body.text("format")), readSetup(body),
      body.has("name") ? query.person(token) : query.holderOf(token)};
  query.ifPlayable(plan.setup.rules, [token, plan](const Query& checked) {
    Hall& hall = checked.api.hall;
    auto evening = hall.evening(token.id(), checked.request.address);
    if (!evening) {
      hall.disk().requireRoom();
      evening = hall.openEvening(token.id(), checked.request.address, plan);
    }
    checked.afterSync(evening->commit())
        .send({{"evening", token.id()}, {"token", token.text()}}, Status::Created);
  });
}

void addPlayer(const Query& query) {
  if (query.body.has("bot")) {
    requireOrganiser(query);
    const int player = query.evening->add(botEntrant(query.body.text("bot"), 0), query.requestId());
    return query.send({{"player", player}}, Status::Created);
  }
  const Token token = query.newToken();
  const int player = query.evening->add(query.person(token), "");
  query.send({{"player", player}, {"token", token.text()}}, Status::Created);
}

void startEvening(const Query& query) {
  requireOrganiser(query);
  if (!query.evening->schedule()) query.api.hall.disk().requireRoom();
  query.evening->start(query.api.hall.nextSeed());
  advanceAndShow(query);
}

void dropPlayer(const Query& query) {
  const int player = query.body.number("player", INT32_MAX);
  if (player != query.viewer) requireOrganiser(query);
  query.evening->drop(player, player == query.viewer ? Departure::Left : Departure::Dropped);
  advanceAndShow(query);
}

}  // namespace

std::span<const Route> eveningRoutes() {
  static constexpr std::array kRoutes{
      Route{"POST", "/api/evenings", createEvening},
      Route{"GET", "/api/evenings/*", showEvening},
      Route{"GET", "/api/evenings/*/events", followEvening},
      Route{"POST", "/api/evenings/*/players", addPlayer},
      Route{"POST", "/api/evenings/*/start", startEvening},
      Route{"POST", "/api/evenings/*/drop", dropPlayer},
  };
  return kRoutes;
}

}  // namespace battleship::web
