#include "battleship/web/routes/player_routes.h"

#include <array>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/name.h"
#include "battleship/store/players.h"
#include "battleship/store/remembered.h"
#include "battleship/web/routes/query.h"
#include "battleship/web/state_file.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

store::WebPlayer playerWith(const Api& api, const std::optional<Token>& key) {
  auto player =
      key ? store::findPlayer(*api.options.database, key->id(), key->hash()) : std::nullopt;
  if (!player) throw Refusal(Status::Forbidden, "that key is no player's here");
  return std::move(*player);
}

void requirePlayers(const Query& query) {
  if (!query.api.options.database) {
    throw Refusal(Status::Forbidden,
                  "this host keeps no players and no statistics; 'battleship serve' does");
  }
}

store::WebPlayer askingPlayer(const Query& query) {
  requirePlayers(query);
  return playerWith(query.api, query.player());
}

void createPlayer(const Query& query) {
  requirePlayers(query);
  query.requireCreationAllowed();
  const auto key = query.body.has("key") ? Token::parse(query.body.text("key")) : Token::random();
  if (!key) throw InputError("\"key\" must be 32 hex digits in lower case");
  if (!store::findPlayer(*query.api.options.database, key->id(), key->hash())) {
    query.api.hall.disk().requireRoom();
  }
  query.defer(query.api.recorders,
              [query, key = *key, name = query.body.label("name", kMaxNameLength)]() -> Task {
                store::addPlayer(*query.api.options.database, key.id(), key.hash(), name);
                return [query, key] {
                  query.send({{"player", key.id()}, {"key", key.text()}}, Status::Created);
                };
              });
}

void givePlayer(const Query& query) {
  const store::WebPlayer player = askingPlayer(query);
  query.send({{"player", player.id}, {"name", player.name}});
}

void changePlayerName(const Query& query) {
  const std::string id = askingPlayer(query).id;
  query.defer(query.api.recorders,
              [query, id, name = query.body.label("name", kMaxNameLength)]() -> Task {
                store::renamePlayer(*query.api.options.database, id, name);
                return [query, id, name] { query.send({{"player", id}, {"name", name}}); };
              });
}

void giveStats(const Query& query) {
  const store::WebPlayer player = askingPlayer(query);
  if (!query.api.options.statsData)
    throw Refusal(Status::Forbidden, "this server keeps no statistics");
  query.api.statsQueue.ask(query, player);
}

void forgetPlayer(const Query& query) {
  query.defer(query.api.recorders, [query, id = askingPlayer(query).id]() -> Task {
    withOwnFile(
        [&] { store::forgetPerson(*query.api.options.database, store::Person::player(id)); });
    return [query] { query.send(kit::Json::object()); };
  });
}

}  // namespace

std::optional<Token> playerKeyOf(const Api& api, const Request& request) {
  if (!api.options.database || !request.headers.contains("player")) return std::nullopt;
  auto key = Token::parse(kit::toLower(kit::trim(valueOf(request.headers, "player"))));
  playerWith(api, key);
  return key;
}

std::span<const Route> playerRoutes() {
  static constexpr std::array kRoutes{
      Route{"POST", "/api/players", createPlayer},    Route{"GET", "/api/player", givePlayer},
      Route{"POST", "/api/player", changePlayerName}, Route{"GET", "/api/stats", giveStats},
      Route{"POST", "/api/forget", forgetPlayer},
  };
  return kRoutes;
}

}  // namespace battleship::web
