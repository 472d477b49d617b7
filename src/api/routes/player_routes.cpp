#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/api/routes/query.h"

namespace battleship::api {
namespace {

Players& playersOf(const Query& query) {
  if (query.environment.players != nullptr) return *query.environment.players;
  throw Refusal(Status::Forbidden,
                "this host keeps no players and no statistics; 'battleship serve' does");
}

void createPlayer(const Query& query) {
  Players& players = playersOf(query);
  query.requireCreationAllowed();
  const Token key = query.newToken("key");
  if (!players.nameOf(key.id(), key.hash())) query.environment.storage.requireRoom();
  const auto add = [&players, key, name = query.label("name", kMaxNameLength)] {
    players.add(key.id(), key.hash(), name);
    return kit::compact({{"player", key.id()}, {"key", key.text()}});
  };
  query.replyFrom(kPlayerPool, add, Status::Created);
}

void givePlayer(const Query& query) {
  playersOf(query);
  const std::string id = query.player().id();
  query.send({{"player", id}, {"name", query.playerName}});
}

void changePlayerName(const Query& query) {
  Players& players = playersOf(query);
  const std::string id = query.player().id();
  query.replyFrom(kPlayerPool, [&players, id, name = query.label("name", kMaxNameLength)] {
    players.rename(id, name);
    return kit::compact({{"player", id}, {"name", name}});
  });
}

// Runs on a worker, and gives what the loop is to do next: start the next review, or reply. Each
// review is a job in the pool for its rules, so statistics that lack none never wait for one.
Task nextStep(const Query& query, const std::shared_ptr<StatsDraft>& draft) {
  if (draft->reviews.empty()) return [query, body = draft->json()] { query.reply({.body = body}); };
  return [query, draft] {
    query.defer(kStatsReviewPools.of(draft->reviews.back().rules), [query, draft] {
      draft->reviews.back().run(query.checkpoint());
      draft->reviews.pop_back();
      return nextStep(query, draft);
    });
  };
}

// The statistics are worked out once for all the requests that have come by now. Those who ask
// meanwhile may have finished another match, so they get the next run.
void workOutStats(const Query& query) {
  const std::string id = query.player().id();
  const auto requests = std::exchange(query.api.statsRequests[id], {});
  Query shared = query;
  shared.reply = [query, id, requests](const Response& response) {
    if (query.api.statsRequests[id].empty()) {
      query.api.statsRequests.erase(id);
    } else {
      workOutStats(query);
    }
    for (const auto& [name, reply] : requests) reply(response);
  };
  query.api.answering(shared.reply, [&] {
    shared.defer(kStatsPool, [shared, id, name = requests.back().first] {
      const auto draft = [&] {
        return playersOf(shared).statistics(id, name, shared.checkpoint());
      };
      return nextStep(shared, std::make_shared<StatsDraft>(withOwnFile(draft)));
    });
  });
}

// A player has one job running at a time, however often they ask, so that none holds up another.
void giveStats(const Query& query) {
  playersOf(query);
  auto& waiting = query.api.statsRequests;
  const bool isRunning = waiting.contains(query.player().id());
  const Reply reply = query.holding(isRunning ? query.takePlaceIn(&waiting) : nullptr);
  waiting[query.player().id()].emplace_back(query.playerName, reply);
  if (!isRunning) workOutStats(query);
}

void forgetPlayer(const Query& query) {
  Players& players = playersOf(query);
  query.replyFrom(kPlayerPool, [&players, id = query.player().id()] {
    withOwnFile([&] { players.forget({id}); });
    return "{}";
  });
}

}  // namespace

std::vector<Route> playerRoutes() {
  return {{"POST", "/api/players", createPlayer},
          {"GET", "/api/player", givePlayer},
          {"POST", "/api/player", changePlayerName},
          {"GET", "/api/stats", giveStats},
          {"POST", "/api/forget", forgetPlayer}};
}

}  // namespace battleship::api
