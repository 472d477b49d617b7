#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/name.h"
#include "battleship/core/rule_table.h"
#include "battleship/play/levels.h"
#include "battleship/record/rules_json.h"
#include "battleship/strategies/registry.h"
#include "battleship/web/invitation.h"
#include "battleship/web/matches/view_json.h"
#include "battleship/web/routes/query.h"

namespace battleship::web {
namespace {

void describeServer(const Query& query) {
  const auto& hosted = query.api.hall.hosted();
  kit::Json object{{"password", !query.api.options.password.empty()},
                   {"hosted", hosted ? kit::Json(hosted->id()) : kit::Json()},
                   {"default_rules", toString(Rules{})},
                   {"default_level", kDefaultLevel},
                   {"limits", {{"name", kMaxNameLength}, {"chat", kMaxChatLength}}}};
  for (const Preset& preset : presets()) object["presets"].push_back(rulesJson(preset.rules));
  object["rule_keys"] = ruleKeysJson();
  for (const Level& level : kLevels) {
    object["levels"].push_back(level.name);
    object["level_descriptions"].push_back(level.description);
  }
  const Registry registry = Registry::builtIn();
  for (const auto& strategy : registry.strategies()) object["strategies"].push_back(strategy.name);
  query.send(object);
}

void checkRules(const Query& query) {
  const Rules rules = Rules::parse(query.body.text("rules"));
  query.ifPlayable(rules, [rules](const Query& checked) { checked.send(rulesJson(rules)); });
}

void drawFleet(const Query& query, const Rules& rules) {
  query.defer(query.api.placers.of(rules), [query, rules]() -> Task {
    // Never from the server's seed, which a player might know.
    Random random(kit::randomSeed());
    const Fleet fleet = Registry::builtIn().placer(kDefaultPlacer).make(rules)->place(random);
    return [query, text = toString(rules, fleet)] { query.send({{"fleet", text}}); };
  });
}

void drawOrCheckFleet(const Query& query) {
  const Rules rules = Rules::parse(query.body.text("rules"));
  if (!query.body.has("fleet")) {
    return query.ifPlayable(rules, [rules](const Query& checked) { drawFleet(checked, rules); });
  }
  const Fleet fleet = parseFleetLine(query.body.text("fleet"));
  if (const auto why = whyIllegal(rules, fleet)) throw InputError(*why);
  query.send({{"fleet", toString(rules, fleet)}});
}

void sendLink(const Query& query, const std::string& path) {
  // The address that the caller used works for others too, unless it is this machine's own.
  const std::string header = valueOf(query.request.headers, "host");
  const std::string host = hostIn(header);
  const bool isLocal =
      host == "localhost" || host == "::1" || host == "0.0.0.0" || host.starts_with("127.");
  // A key must not leave the TLS of a proxy that the page came through.
  const bool isSecure = valueOf(query.request.headers, "origin").starts_with("https:");
  const std::string root = (isSecure ? "https://" : "http://") + header + "/";
  const std::string link = (isLocal ? query.api.link : root) + path.substr(1);
  query.send({{"link", link}, {"qr", qrCode(link)}});
}

void invite(const Query& query) {
  const std::string path = valueOf(query.request.query, "path");
  const bool namesOne =
      (path.starts_with("/m/") || path.starts_with("/e/")) && isId(path.substr(3));
  if (path != "/" && !namesOne) throw InputError("\"path\" must be /, /m/ID or /e/ID");
  sendLink(query, path);
}

// A browser sends no part of a link from the `#` on, so the key stays off the network.
void handOver(const Query& query) { sendLink(query, "/#player=" + query.player().text()); }

void listSeats(const Query& query) {
  const Token& key = query.player();
  const std::string player = key.id();
  kit::Json seats = kit::Json::array();
  const auto offer = [&](const char* kind, const std::string& id, const Entrant* entrant) {
    if (entrant == nullptr || entrant->player.id != player || !entrant->token) return false;
    seats.push_back({{"kind", kind}, {"id", id}, {"token", key.derive(*entrant->token).text()}});
    return true;
  };
  for (const auto& table : query.api.hall.tables()) {
    if (table->isOver()) continue;
    for (const Side side : kSides) {
      if (offer("matches", table->id(), table->series().seat(side))) break;
    }
  }
  for (const auto& evening : query.api.hall.evenings()) {
    if (evening->isOver() || offer("evenings", evening->id(), &evening->plan().organiser)) continue;
    for (const Evening::Member& member : evening->members()) {
      if (!member.departure && offer("evenings", evening->id(), &member.entrant)) break;
    }
  }
  query.send({{"seats", std::move(seats)}});
}

}  // namespace

std::span<const Route> serverRoutes() {
  static constexpr std::array kRoutes{
      Route{"GET", "/api/server", describeServer},    Route{"POST", "/api/rules", checkRules},
      Route{"POST", "/api/fleets", drawOrCheckFleet}, Route{"GET", "/api/invitation", invite},
      Route{"GET", "/api/handover", handOver},        Route{"GET", "/api/seats", listSeats},
  };
  return kRoutes;
}

}  // namespace battleship::web
