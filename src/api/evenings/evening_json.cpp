#include "battleship/api/evenings/evening_json.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/api/evenings/evening.h"
#include "battleship/api/evenings/ties.h"
#include "battleship/api/json_values.h"
#include "battleship/api/matches/match_file.h"
#include "battleship/api/rules_json.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

std::string_view phaseName(const EveningState& evening) {
  if (evening.isOver()) return "over";
  return evening.schedule ? "playing" : "gathering";
}

kit::Json numberOrNull(std::optional<int> number) {
  return number ? kit::Json(*number) : kit::Json();
}

kit::Json pairingJson(const Pairing& pairing) {
  const auto& [a, b] = pairing.players;
  return {{"players", kit::Json::array({numberOrNull(a), numberOrNull(b)})},
          {"state", toString(pairing.state)},
          {"match", textOrNull(pairing.match)},
          {"winner", numberOrNull(pairing.winner)},
          {"voided", pairing.voided},
          {"corrected", pairing.isCorrected()}};
}

void addSchedule(kit::Json& object, const EveningState& evening, const Schedule& schedule) {
  for (const Pairing& pairing : schedule.pairings()) {
    object["rounds"][static_cast<std::size_t>(pairing.round)].push_back(pairingJson(pairing));
  }
  const std::vector<Standing> standings = schedule.standings();
  for (std::size_t place = 0; place < standings.size(); ++place) {
    const Standing& standing = standings[place];
    object["standings"].push_back({{"player", standing.player},
                                   {"rank", standing.rank},
                                   {"wins", standing.wins},
                                   {"losses", standing.losses},
                                   {"out", standing.isOut},
                                   {"byes", standing.byes},
                                   {"points", standing.points},
                                   {"opponents_points", standing.opponentsPoints},
                                   {"tie", textOrNull(tieText(evening, standings, place))}});
  }
  object["winners"] = schedule.winners();
  object["planned_rounds"] = schedule.roundsPlanned();
}

const Pairing* pairingOf(const EveningState& evening, int viewer, Pairing::State state) {
  if (!evening.schedule) return nullptr;
  for (const Pairing& pairing : evening.schedule->pairings()) {
    if (pairing.state == state && pairing.has(viewer)) return &pairing;
  }
  return nullptr;
}

bool hasMatchToCome(const EveningState& evening, int viewer) {
  if (viewer < 0 || evening.member(viewer).departure || evening.isOver()) return false;
  const auto& schedule = evening.schedule;
  return !schedule || schedule->roundsPaired() < schedule->roundsPlanned() ||
         pairingOf(evening, viewer, Pairing::State::Pending) != nullptr;
}

}  // namespace

kit::Json publicJson(const EveningState& evening) {
  const EveningPlan& plan = evening.plan;
  kit::Json object{{"phase", phaseName(evening)},
                   {"version", evening.lines},
                   {"title", plan.title},
                   {"format", toString(plan.format)},
                   {"setup", rulesJson(plan.setup.rules)},
                   {"most_players", Evening::mostPlayers(plan.format)},
                   {"planned_rounds", numberOrNull(plan.rounds)},
                   {"ranking", rankingText(plan.format)},
                   {"ended_early", evening.isEnded},
                   {"changes", evening.changes},
                   {"again", textOrNull(evening.again)}};
  object.update(toJson(plan.setup));
  for (const char* list : {"players", "rounds", "standings", "winners"}) {
    object[list] = kit::Json::array();
  }
  for (const EveningState::Member& member : evening.members) {
    object["players"].push_back({{"name", member.entrant.player.name},
                                 {"bot", member.entrant.isBot()},
                                 {"dropped", member.departure.has_value()},
                                 {"left", member.departure == Departure::Left}});
  }
  if (evening.schedule) addSchedule(object, evening, *evening.schedule);
  return object;
}

kit::Json ownJson(const EveningState& evening, int viewer) {
  const Pairing* playing = pairingOf(evening, viewer, Pairing::State::Playing);
  return {{"organiser", evening.isOrganiser(viewer)},
          {"you", viewer >= 0 ? kit::Json(viewer) : kit::Json()},
          {"next", playing != nullptr ? kit::Json(playing->match) : kit::Json()},
          {"more_to_play", hasMatchToCome(evening, viewer)},
          {"your_matches",
           viewer >= 0 ? kit::Json(evening.member(viewer).matches) : kit::Json::array()}};
}

kit::Json nextJson(const EveningState& evening, int viewer) {
  kit::Json object = ownJson(evening, viewer);
  object["phase"] = phaseName(evening);
  object["version"] = evening.lines;
  object["again"] = textOrNull(evening.again);
  object["left"] = viewer >= 0 && evening.member(viewer).departure == Departure::Left;
  return object;
}

kit::Json listedJson(const std::string& id, const EveningState& evening, Date written) {
  const auto namesOf = [&](const std::vector<int>& players) {
    kit::Json names = kit::Json::array();
    for (const int player : players) names.push_back(evening.nameOf(player));
    return names;
  };
  std::vector<int> players = evening.present();
  // One that is over lists all who are in its standings.
  if (evening.schedule && evening.isOver()) {
    players.clear();
    for (int member = 0; member < std::ssize(evening.members); ++member) {
      if (evening.schedule->has(member)) players.push_back(member);
    }
  }
  const std::string started = evening.started.empty() ? kit::timestamp(written) : evening.started;
  return {{"evening", id},
          {"title", evening.plan.title},
          {"rules", toString(evening.plan.setup.rules)},
          {"format", toString(evening.plan.format)},
          {"players", namesOf(players)},
          {"phase", phaseName(evening)},
          {"started", evening.schedule ? kit::Json(started) : kit::Json()},
          {"winners", namesOf(evening.schedule ? evening.schedule->winners() : std::vector<int>())},
          {"past", evening.isOver()}};
}

std::string standingsCsv(const EveningState& evening) {
  std::string text = "rank,player,points,wins,losses,byes,opponents_points,departure,tie\n";
  const auto standings = evening.schedule ? evening.schedule->standings() : std::vector<Standing>();
  for (std::size_t place = 0; place < standings.size(); ++place) {
    const Standing& line = standings[place];
    const auto departure = evening.member(line.player).departure;
    const char* how = departure == Departure::Left ? "left" : "dropped";
    text += fmt::format("{},{},{},{},{},{},{},{},{}\n", line.rank,
                        kit::csvField(evening.nameOf(line.player)), line.points, line.wins,
                        line.losses, line.byes, line.opponentsPoints, departure ? how : "",
                        kit::csvField(tieText(evening, standings, place)));
  }
  return text;
}

std::string matchesCsv(const EveningState& evening) {
  std::string text = "round,first,second,state,winner,corrected,match\n";
  if (!evening.schedule) return text;
  const auto name = [&](std::optional<int> player) {
    return player ? kit::csvField(evening.nameOf(*player)) : "";
  };
  for (const Pairing& pairing : evening.schedule->pairings()) {
    text += fmt::format("{},{},{},{},{},{},{}\n", pairing.round + 1, name(pairing.players.a),
                        name(pairing.players.b), toString(pairing.state), name(pairing.winner),
                        pairing.isCorrected() ? "yes" : "no", pairing.match);
  }
  return text;
}

}  // namespace battleship::api
