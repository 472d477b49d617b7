#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "battleship/api/json_values.h"
#include "battleship/api/ladder/ladder_json.h"
#include "battleship/api/routes/query.h"
#include "battleship/api/rules_json.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

constexpr std::size_t kLiveMatchesShown = 24;

Ladder& ladderOf(const Query& query) {
  if (query.api.ladder) return *query.api.ladder;
  throw Refusal(Status::Forbidden, "this host has no ladder; 'battleship serve' does");
}

/// The number under `key` in the query string, or the greatest `int` if there is none.
int numberInQuery(const Query& query, const char* key) {
  if (!query.request.query.contains(key)) return INT_MAX;
  const auto number = kit::parseUnsigned(valueOf(query.request.query, key));
  requireField(number.has_value(), key, "be a whole number");
  return static_cast<int>(std::min<std::uint64_t>(number.value(), INT_MAX));
}

void joinQueue(const Query& query) {
  Ladder& ladder = ladderOf(query);
  const Token& key = query.player();
  const Fields& body = query.body;
  const bool acceptsLevel = body.flag("bots", false);
  const bool isProgram = body.flag("program", false);
  requireField(isProgram || !body.has("version"), "version", "come with \"program\": true");
  const auto longest = static_cast<int>(Ladder::kLongestWait.count());
  const std::chrono::seconds wait(
      body.optionalNumber("wait_seconds", longest).value_or(acceptsLevel ? 0 : longest));
  table::Entrant entrant = query.holderOf(Token::random());
  entrant.player.name = query.playerName;
  const Contender contender{
      key.id(), body.has("version") ? query.label("version", kMaxNameLength) : "", isProgram};
  auto place = query.api.places.take(&ladder, key.id(), query.environment.limits.waitingPerPlayer);
  if (!place) throw Refusal(Status::TooMany, "you are waiting for a rated match already");
  const Ladder::Seeker seeker{key,
                              entrant,
                              contender,
                              acceptsLevel,
                              readSetup(body).delayMilliseconds,
                              query.environment.scheduler.now() + wait,
                              query.request,
                              query.holding(std::move(place))};
  if (ladder.rejoin(seeker)) return;
  query.environment.storage.requireRoom();
  query.countCreation();
  ladder.seek(seeker);
}

// They are in the order of their IDs, so none jumps about on a projector.
kit::Json liveMatchesJson(const std::vector<std::shared_ptr<Match>>& live) {
  kit::Json list = kit::Json::array();
  for (const auto& match : live) {
    if (list.size() == kLiveMatchesShown) break;
    const table::View view = match->table().viewFor(std::nullopt);
    kit::Json entry = match->summaryJson();
    entry["ships"] = view.match.rules().fleet.ships();
    for (const Side side : kSides) {
      entry["afloat"].push_back(view.match.gridOf(other(side)).shipsAfloat());
    }
    list.push_back(std::move(entry));
  }
  return list;
}

void giveLadder(const Query& query) {
  Ladder& ladder = ladderOf(query);
  const auto most = static_cast<std::size_t>(numberInQuery(query, "most"));
  ladder.collectResults();
  const std::string caller = query.playerKey ? query.playerKey->id() : "";
  const auto live = ladder.liveMatches();
  const auto waiting = ladder.waitingName();
  const kit::Json now{{"setup", rulesJson(query.environment.ladderRules)},
                      {"turn_seconds", Ladder::kTurnSeconds},
                      {"matches", liveMatchesJson(live)},
                      {"playing", live.size()},
                      {"waiting", waiting ? kit::Json(*waiting) : kit::Json()},
                      {"your_match", textOrNull(ladder.matchOf(caller))}};
  query.replyFrom(kLadderPool, [&ladder, &environment = query.environment, most, caller, now] {
    kit::Json object = rankingJson(ladder.store(), most, caller, environment.foldName);
    object.update(now);
    return kit::compact(object);
  });
}

void giveRating(const Query& query) {
  Ladder& ladder = ladderOf(query);
  const TextMap& asked = query.request.query;
  const std::string player =
      asked.contains("player") ? valueOf(asked, "player") : query.player().id();
  const auto version =
      asked.contains("version") ? std::optional(valueOf(asked, "version")) : std::nullopt;
  const int last = numberInQuery(query, "last");
  ladder.collectResults();
  query.replyFrom(kLadderPool, [&ladder, player, version, last] {
    const auto history = historyJson(ladder.store(), player, version, last);
    if (!history) throw Refusal(Status::NotFound, "that player has finished no rated match");
    return kit::compact(*history);
  });
}

}  // namespace

std::vector<Route> ladderRoutes() {
  return {{"POST", "/api/queue", joinQueue},
          {"GET", "/api/ladder", giveLadder},
          {"GET", "/api/rating", giveRating}};
}

}  // namespace battleship::api
