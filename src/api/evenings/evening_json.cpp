// The keys of an evening are a promise to programs. docs/web.md lists them.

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

std::string Evening::viewJson(int viewer) const {
  kit::Json object{{"phase", phaseName(*this)},
                   {"version", version()},
                   {"title", plan_.title},
                   {"format", toString(plan_.format)},
                   {"setup", rulesJson(plan_.setup.rules)},
                   {"organiser", isOrganiser(viewer)},
                   {"you", viewer >= 0 ? kit::Json(viewer) : kit::Json()},
                   {"next", nullptr}};
  object.update(toJson(plan_.setup));
  for (const char* list : {"players", "rounds", "standings", "winners"}) {
    object[list] = kit::Json::array();
  }
  for (const Member& member : members()) {
    object["players"].push_back({{"name", member.entrant.player.name},
                                 {"bot", member.entrant.isBot()},
                                 {"dropped", member.departure.has_value()}});
  }
  if (schedule()) addSchedule(object, *schedule(), viewer);
  return kit::compact(object);
}

kit::Json Evening::summaryJson() const {
  kit::Json names = kit::Json::array();
  for (const Member& member : members()) {
    if (!member.departure) names.push_back(member.entrant.player.name);
  }
  return {{"evening", id()},
          {"title", plan().title},
          {"rules", toString(plan().setup.rules)},
          {"format", toString(plan().format)},
          {"players", std::move(names)},
          {"phase", phaseName(*this)}};
}

}  // namespace battleship::api
