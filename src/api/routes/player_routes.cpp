#include <array>
#include <nlohmann/json.hpp>

#include "battleship/api/routes/query.h"
#include "battleship/core/name.h"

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

void giveStats(const Query& query) {
  playersOf(query);
  query.api.statsQueue.ask(query);
}

void forgetPlayer(const Query& query) {
  Players& players = playersOf(query);
  query.replyFrom(kPlayerPool, [&players, id = query.player().id()] {
    withOwnFile([&] { players.forget({id}); });
    return "{}";
  });
}

}  // namespace

std::span<const Route> playerRoutes() {
  static constexpr std::array kRoutes{
      Route{"POST", "/api/players", createPlayer},    Route{"GET", "/api/player", givePlayer},
      Route{"POST", "/api/player", changePlayerName}, Route{"GET", "/api/stats", giveStats},
      Route{"POST", "/api/forget", forgetPlayer},
  };
  return kRoutes;
}

}  // namespace battleship::api
