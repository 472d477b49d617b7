#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/api/evenings/evening_json.h"
#include "battleship/api/routes/query.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

void advanceAndShow(const Query& query) {
  query.api.directory.advance(query.evening,
                              [reply = query.reply, viewer = query.viewer](const Evening& evening) {
                                reply({.body = evening.viewJson(viewer)});
                              });
}

void requireOrganiser(const Query& query) {
  if (query.evening->state().isOrganiser(query.viewer)) return;
  throw Refusal(Status::Forbidden, "that needs the organiser's token");
}

std::optional<int> roundsAskedFor(const Fields& body, Format format) {
  if (!body.has("rounds")) return std::nullopt;
  requireField(format == Format::Swiss, "rounds", "be left out unless the format is swiss");
  const int rounds = body.number("rounds");
  requireField(rounds >= 1 && rounds <= Evening::kMostRounds, "rounds",
               fmt::format("be from 1 to {}", Evening::kMostRounds));
  return rounds;
}

void createEvening(const Query& query) {
  query.requireCreationAllowed();
  const Fields& body = query.body;
  const Token token = query.newToken();
  EveningPlan plan{body.text("title", "").empty() ? "Battleship evening"
                                                  : query.label("title", Evening::kMaxTitleLength),
                   body.parsed("format", parseFormat), readSetup(body),
                   body.has("name") ? query.person(token) : query.holderOf(token)};
  plan.rounds = roundsAskedFor(body, plan.format);
  query.ifPlayable(plan.setup.rules, [token, plan](const Query& checked) {
    const auto evening =
        checked.api.directory.openEvening(token.id(), checked.request.address, plan);
    checked.sendCreated("evening", *evening, token);
  });
}

// One who has left, and asks under their own name, keeps their token. It may be the organiser's.
Token tokenToJoinWith(const Query& query) {
  const EveningState& evening = query.evening->state();
  const auto& fold = query.environment.foldName;
  if (query.body.has("token") || query.viewer < 0 ||
      evening.member(query.viewer).departure != Departure::Left ||
      fold(query.label("name", kMaxNameLength)) != fold(evening.nameOf(query.viewer))) {
    return query.newToken();
  }
  const std::string header = kit::toLower(valueOf(query.request.headers, "authorization"));
  return Token::parse(kit::splitWords(header).back()).value();
}

void advanceAndSend(const Query& query, const kit::Json& object) {
  query.api.directory.advance(query.evening,
                              [reply = query.reply, body = kit::compact(object)](const Evening&) {
                                reply({Status::Created, body});
                              });
}

void addPlayer(const Query& query) {
  if (query.body.has("bot")) {
    requireOrganiser(query);
    const int player = query.evening->add(query.bot("bot"), query.requestId());
    return query.send({{"player", player}}, Status::Created);
  }
  const Token token = tokenToJoinWith(query);
  const int player = query.evening->add(query.person(token), "");
  advanceAndSend(query, {{"player", player}, {"token", token.text()}});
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
  query.evening->drop(player, player == query.viewer ? Departure::Left : Departure::Dropped,
                      query.requestId());
  advanceAndShow(query);
}

void reinstatePlayer(const Query& query) {
  const int player = query.body.number("player");
  if (player != query.viewer) requireOrganiser(query);
  query.evening->reinstate(player, player != query.viewer, query.requestId());
  advanceAndShow(query);
}

void correctResult(const Query& query) {
  requireOrganiser(query);
  const int round = query.body.number("round");
  query.evening->correct(round, query.body.number("winner"), query.requestId());
  advanceAndShow(query);
}

void replayMatch(const Query& query) {
  requireOrganiser(query);
  if (const auto round = query.body.optionalNumber("round", INT32_MAX)) {
    query.evening->replay(*round, query.body.number("player"));
  } else {
    query.evening->replay(query.body.text("match"));
  }
  advanceAndShow(query);
}

void endEvening(const Query& query) {
  requireOrganiser(query);
  query.evening->end();
  advanceAndShow(query);
}

// A body that has lost its `player` must not give the whole evening away.
int placeAskedFor(const Query& query) {
  if (query.body.flag("organiser", false) == query.body.has("player")) {
    throw InputError("a hand-over is of either a player or the organiser");
  }
  return query.body.has("player") ? query.body.number("player") : kOrganiser;
}

// A browser sends no part of a link from the `#` on, so the code stays off the network.
void offerPlace(const Query& query) {
  requireOrganiser(query);
  const int place = placeAskedFor(query);
  const Token code = query.newToken("code");
  const std::string path =
      fmt::format("/e/{}#take={}.{}", query.evening->id(),
                  place == kOrganiser ? "organiser" : std::to_string(place), code.text());
  const auto& invitation = query.environment.invitation;
  kit::Json object = invitation ? invitation(query.request, path) : kit::Json::object();
  object["code"] = code.text();
  query.evening->offer(place, code.hash());
  query.send(object, Status::Created);
}

void takeOverPlace(const Query& query) {
  requireField(query.body.has("code"), "code", "be the one that the organiser got");
  const int place = placeAskedFor(query);
  const Token token = query.newToken();
  query.evening->takeOver(place, query.newToken("code").hash(), query.holderOf(token));
  advanceAndSend(query, {{"token", token.text()}});
}

// The old evening names the new one only once the disk has that, so nobody is sent to none.
void playAgain(const Query& query) {
  requireOrganiser(query);
  const std::string id = Token::idFor(query.evening->id() + " again");
  if (!query.evening->state().again.empty()) return query.send({{"evening", id}}, Status::Created);
  const EveningPlan plan = query.evening->planAgain();
  query.requireCreationAllowed();
  const auto next = query.api.directory.openEvening(id, query.request.address, plan);
  next->commit().whenSynced([query, id](bool isStored) {
    query.api.answering(query.reply, [&] {
      if (!isStored) return query.reply(storageFailure());
      query.evening->noteAgain(id);
      query.send({{"evening", id}}, Status::Created);
    });
  });
}

void listEvenings(const Query& query) {
  const std::string text = valueOf(query.request.query, "from");
  const std::uint64_t asked = text.empty() ? 0 : kit::parseUnsigned(text).value_or(UINT64_MAX);
  requireField(asked <= INT32_MAX, "from", "be a whole number");
  const auto from = static_cast<std::size_t>(asked);
  PastEvenings& past = query.api.directory.pastEvenings();
  const std::size_t next = from + PastEvenings::kPageSize;
  query.send({{"evenings", past.page(from, query.api.directory.evenings())},
              {"more", next < past.size() ? kit::Json(next) : kit::Json()}});
}

void sendNext(const Query& query) { query.send(nextJson(query.evening->state(), query.viewer)); }

void sendLive(const Query& query) {
  kit::Json object = kit::Json::object();
  object["matches"] = query.api.directory.liveJson(*query.evening);
  query.send(object);
}

void sendCsv(const Query& query, const char* name, std::string text) {
  const std::string file = fmt::format("battleship-{}-{}.csv", query.evening->id(), name);
  query.reply({.body = std::move(text),
               .type = "text/csv; charset=utf-8",
               .headers = {{"Content-Disposition", "attachment; filename=" + file}}});
}

void sendResultsCsv(const Query& query) {
  sendCsv(query, "results", standingsCsv(query.evening->state()));
}

void sendMatchesCsv(const Query& query) {
  sendCsv(query, "matches", matchesCsv(query.evening->state()));
}

}  // namespace

std::vector<Route> eveningRoutes() {
  return {{"GET", "/api/evenings", listEvenings},
          {"POST", "/api/evenings", createEvening},
          {"GET", "/api/evenings/*", sendView},
          {"GET", "/api/evenings/*/events", sendEvents},
          {"GET", "/api/evenings/*/next", sendNext},
          {"GET", "/api/evenings/*/live", sendLive},
          {"GET", "/api/evenings/*/results.csv", sendResultsCsv},
          {"GET", "/api/evenings/*/matches.csv", sendMatchesCsv},
          {"POST", "/api/evenings/*/players", addPlayer},
          {"POST", "/api/evenings/*/start", startEvening},
          {"POST", "/api/evenings/*/drop", dropPlayer},
          {"POST", "/api/evenings/*/reinstate", reinstatePlayer},
          {"POST", "/api/evenings/*/correct", correctResult},
          {"POST", "/api/evenings/*/replay", replayMatch},
          {"POST", "/api/evenings/*/end", endEvening},
          {"POST", "/api/evenings/*/handover", offerPlace},
          {"POST", "/api/evenings/*/takeover", takeOverPlace},
          {"POST", "/api/evenings/*/again", playAgain}};
}

}  // namespace battleship::api
