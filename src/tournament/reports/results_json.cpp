#include <nlohmann/json.hpp>

#include "battleship/tournament/plan.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/reports/summary.h"
#include "kit/data/json.h"

namespace battleship {
namespace {

using kit::Json;

void addElo(Json& json, const Elo& elo) {
  json["elo"] = elo.value;
  json["elo_low"] = elo.low;
  json["elo_high"] = elo.high;
}

Json toJson(const HeadToHead& pair) {
  Json json{{"a", pair.a}, {"b", pair.b}, {"wins", pair.wins}, {"losses", pair.losses}};
  addElo(json, pair.elo);
  json["los"] = pair.los;
  return json;
}

Json toJson(const Standing& player) {
  Json json{{"name", player.name}, {"rank", player.rank}};
  addElo(json, player.elo);
  json["games"] = player.games;
  json["wins"] = player.wins;
  json["shots_to_win"] = player.shotsToWin ? Json(*player.shotsToWin) : Json();
  json["forfeits"] = Json::object();
  for (const auto& [reason, count] : player.forfeits) {
    json["forfeits"][std::string(toString(reason))] = count;
  }
  for (const SeriesPart& part : player.inSeries) {
    json["in_series"].push_back(
        {{"first", part.first}, {"last", part.last}, {"games", part.games}, {"wins", part.wins}});
  }
  return json;
}

Json toJson(const Sprt& sprt, const SprtState& state) {
  constexpr std::array kVerdicts{"undecided", "H0", "H1"};
  return {{"result", kVerdicts[static_cast<std::size_t>(state.verdict)]},
          {"llr", state.llr},
          {"lower", state.lower},
          {"upper", state.upper},
          {"elo0", sprt.elo0},
          {"elo1", sprt.elo1},
          {"alpha", sprt.alpha},
          {"beta", sprt.beta}};
}

}  // namespace

std::string resultsJson(const TournamentResults& results) {
  const TournamentSettings& settings = results.settings;
  Json json{{"rules", toString(settings.rules)}, {"seed", settings.seed},
            {"shard", toString(settings.shard)}, {"games", results.games},
            {"finished", results.finished},      {"verdict", verdict(results)}};
  if (results.uncountedGames > 0) json["uncounted_games"] = results.uncountedGames;
  if (!results.mixedReleases.empty()) json["mixed_releases"] = results.mixedReleases;
  if (settings.series > 0) json["series"] = settings.series;
  if (settings.confinement != Confinement::NotAsked)
    json["sandbox"] = settings.confinement == Confinement::On;
  for (const HeadToHead& pair : results.pairs) json["pairs"].push_back(toJson(pair));
  for (const Standing& player : results.players) json["players"].push_back(toJson(player));
  if (results.sprt) json["sprt"] = toJson(*settings.sprt, *results.sprt);
  return kit::compact(json);
}

}  // namespace battleship
