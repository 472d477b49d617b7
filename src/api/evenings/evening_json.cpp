#include "battleship/api/evenings/evening_json.h"

#include <array>
#include <nlohmann/json.hpp>

#include "battleship/api/evenings/evening.h"
#include "battleship/api/matches/match_file.h"
#include "battleship/record/rules_json.h"

namespace battleship::api {
namespace {

std::string_view phaseName(const Evening& evening) {
  if (!evening.schedule()) return "gathering";
  return evening.isOver() ? "over" : "playing";
}

kit::Json playerJson(std::optional<int> player) {
  return player ? kit::Json(*player) : kit::Json();
}

kit::Json pairingJson(const Pairing& pairing) {
  constexpr std::array kStates{"pending", "playing", "played", "bye", "walkover"};
  const auto& [a, b] = pairing.players;
  return {{"players", kit::Json::array({playerJson(a), playerJson(b)})},
          {"state", kStates[static_cast<std::size_t>(pairing.state)]},
          {"match", pairing.match.empty() ? kit::Json() : kit::Json(pairing.match)},
          {"winner", playerJson(pairing.winner)},
          {"voided", pairing.voided}};
}

void addSchedule(kit::Json& object, const Schedule& schedule, int viewer) {
  for (const Pairing& pairing : schedule.pairings()) {
    object["rounds"][static_cast<std::size_t>(pairing.round)].push_back(pairingJson(pairing));
    if (pairing.state == Pairing::State::Playing && pairing.has(viewer)) {
      object["next"] = pairing.match;
    }
  }
  for (const Standing& standing : schedule.standings()) {
    object["standings"].push_back({{"player", standing.player},
                                   {"rank", standing.rank},
                                   {"wins", standing.wins},
                                   {"losses", standing.losses},
                                   {"out", standing.isOut}});
  }
  object["winners"] = schedule.winners();
}

}  // namespace

std::string eveningJson(const Evening& evening, int viewer) {
  const EveningPlan& plan = evening.plan();
  kit::Json object{{"phase", phaseName(evening)},
                   {"version", evening.version()},
                   {"title", plan.title},
                   {"format", toString(plan.format)},
                   {"setup", rulesJson(plan.setup.rules)},
                   {"organiser", evening.isOrganiser(viewer)},
                   {"you", viewer >= 0 ? kit::Json(viewer) : kit::Json()},
                   {"next", nullptr}};
  object.update(toJson(plan.setup));
  for (const char* list : {"players", "rounds", "standings", "winners"}) {
    object[list] = kit::Json::array();
  }
  for (const Evening::Member& member : evening.members()) {
    object["players"].push_back({{"name", member.entrant.player.name},
                                 {"bot", member.entrant.isBot()},
                                 {"dropped", member.departure.has_value()}});
  }
  if (evening.schedule()) addSchedule(object, *evening.schedule(), viewer);
  return kit::compact(object);
}

kit::Json summaryJson(const Evening& evening) {
  kit::Json names = kit::Json::array();
  for (const Evening::Member& member : evening.members()) {
    if (!member.departure) names.push_back(member.entrant.player.name);
  }
  return {{"evening", evening.id()},
          {"title", evening.plan().title},
          {"rules", toString(evening.plan().setup.rules)},
          {"format", toString(evening.plan().format)},
          {"players", std::move(names)},
          {"phase", phaseName(evening)}};
}

}  // namespace battleship::api
