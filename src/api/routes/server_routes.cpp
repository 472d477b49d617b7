#include <nlohmann/json.hpp>

#include "battleship/api/routes/query.h"
#include "battleship/api/rules_json.h"
#include "battleship/core/rule_table.h"
#include "battleship/core/ship_names.h"
#include "battleship/play/levels.h"
#include "battleship/strategies/registry.h"

namespace battleship::api {
namespace {

/// For each set of names, what it calls the ships that the routes give their classic names.
kit::Json shipNamesJson() {
  kit::Json sets = kit::Json::array();
  for (const ShipNames names : {ShipNames::Classic, ShipNames::Modern}) {
    kit::Json renames = kit::Json::object();
    for (int length = 1; length <= kMaxShipLength; ++length) {
      const std::string classic(nameOfLength(length, ShipNames::Classic));
      if (nameOfLength(length, names) != classic) renames[classic] = nameOfLength(length, names);
    }
    sets.push_back(
        {{"name", toString(names)}, {"description", describe(names)}, {"renames", renames}});
  }
  return sets;
}

void describeServer(const Query& query) {
  const auto& hosted = query.api.directory.hosted();
  kit::Json object{{"password", query.environment.requirePassword != nullptr},
                   {"hosted", hosted ? kit::Json(hosted->id()) : kit::Json()},
                   {"default_rules", toString(Rules{})},
                   {"default_level", kDefaultLevel},
                   {"bots", kit::Json::array()},
                   {"limits",
                    {{"name", kMaxNameLength},
                     {"chat", kMaxChatLength},
                     {"title", Evening::kMaxTitleLength},
                     {"fewest_players", Evening::kFewestPlayers},
                     {"most_players", Evening::kMostPlayers},
                     {"most_swiss_players", Evening::kMostSwissPlayers},
                     {"most_rounds", Evening::kMostRounds}}}};
  for (const auto& [name, start] : query.environment.outsideBots) object["bots"].push_back(name);
  for (const Preset& preset : presets()) object["presets"].push_back(rulesJson(preset.rules));
  object["rule_keys"] = ruleKeysJson();
  object["ship_names"] = shipNamesJson();
  for (const Level& level : kLevels) {
    object["levels"].push_back(level.name);
    object["level_descriptions"].push_back(level.description);
  }
  const Registry registry = Registry::builtIn();
  for (const auto& strategy : registry.strategies()) object["strategies"].push_back(strategy.name);
  query.send(object);
}

void checkRules(const Query& query) {
  const Rules rules = query.body.parsed("rules", Rules::parse);
  query.ifPlayable(rules, [rules](const Query& checked) { checked.send(rulesJson(rules)); });
}

void drawFleet(const Query& query, const Rules& rules) {
  query.replyFrom(kPlacingPools.of(rules), [rules] {
    // The fleet never comes from the server's seed, which a player might know.
    Random random(kit::randomSeed());
    const Fleet fleet = Registry::builtIn().placer(kDefaultPlacer).make(rules)->place(random);
    return kit::compact({{"fleet", toString(rules, fleet)}});
  });
}

void drawOrCheckFleet(const Query& query) {
  const Rules rules = query.body.parsed("rules", Rules::parse);
  if (!query.body.has("fleet")) {
    return query.ifPlayable(rules, [rules](const Query& checked) { drawFleet(checked, rules); });
  }
  query.send({{"fleet", toString(rules, query.fleet(rules))}});
}

void sendLink(const Query& query, const std::string& path) {
  if (!query.environment.invitation) throw Refusal(Status::NotFound, "that needs a server");
  query.send(query.environment.invitation(query.request, path));
}

void invite(const Query& query) {
  const std::string path = valueOf(query.request.query, "path");
  const bool namesOne =
      (path.starts_with("/m/") || path.starts_with("/e/")) && isId(path.substr(3));
  requireField(path == "/" || namesOne, "path", "be /, /m/ID or /e/ID");
  sendLink(query, path);
}

// A browser sends no part of a link from the `#` on, so the key stays off the network.
void handOver(const Query& query) { sendLink(query, "/#player=" + query.player().text()); }

void listSeats(const Query& query) {
  const Token& key = query.player();
  const std::string player = key.id();
  kit::Json seats = kit::Json::array();
  const auto offer = [&](const char* kind, const std::string& id, const table::Entrant& entrant) {
    if (entrant.player.id != player || !entrant.token) return false;
    seats.push_back({{"kind", kind}, {"id", id}, {"token", key.derive(*entrant.token).text()}});
    return true;
  };
  for (const auto& match : query.api.directory.matches()) {
    if (match->isOver()) continue;
    for (const Side side : kSides) {
      const auto& seat = match->plan().seats[side];
      if (seat && offer("matches", match->id(), *seat)) break;
    }
  }
  for (const auto& evening : query.api.directory.evenings()) {
    if (evening->isOver() || offer("evenings", evening->id(), evening->plan().organiser)) continue;
    for (const Evening::Member& member : evening->members()) {
      if (!member.departure && offer("evenings", evening->id(), member.entrant)) break;
    }
  }
  query.send({{"seats", std::move(seats)}});
}

}  // namespace

std::vector<Route> serverRoutes() {
  return {{"GET", "/api/server", describeServer},    {"POST", "/api/rules", checkRules},
          {"POST", "/api/fleets", drawOrCheckFleet}, {"GET", "/api/invitation", invite},
          {"GET", "/api/handover", handOver},        {"GET", "/api/seats", listSeats}};
}

}  // namespace battleship::api
