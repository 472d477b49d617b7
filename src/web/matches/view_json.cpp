#include "battleship/web/matches/view_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/core/rule_table.h"
#include "battleship/core/ship_names.h"
#include "battleship/record/rules_json.h"
#include "battleship/seat/view.h"
#include "battleship/table/narration.h"
#include "battleship/web/matches/table.h"

namespace battleship::web {
namespace {

using kit::Json;

std::string_view phaseName(Phase phase) {
  switch (phase) {
    case Phase::Connecting: return "waiting";
    case Phase::Placing: return "placing";
    case Phase::Over: return "over";
    default: return "battle";
  }
}

Json seatJson(std::optional<Side> side) { return side ? Json(seatNumber(*side)) : Json(); }
Json textOrNull(const std::string& text) { return text.empty() ? Json() : Json(text); }

template <typename Make>
Json pairOf(Make make) {
  return Json::array({make(Side::A), make(Side::B)});
}

Json cellsJson(const Area& cells) {
  Json list = Json::array();
  for (const GridPosition cell : cells) list.push_back(toString(cell));
  return list;
}

Json namesJson(const seat::View& view) {
  Json names = Json::array({view.names.a});
  if (view.phase != Phase::Connecting) names.push_back(view.names.b);
  return names;
}

// Where the answers do not tell equal ships apart, the first of them count as the sunken ones.
Json shipsSunkJson(const OpponentGrid& grid) {
  const Rules& rules = grid.rules();
  Json sunk = Json::array();
  for (int place = 1; place <= rules.fleet.ships(); ++place) {
    const int length = rules.fleet.lengthAt(place);
    const int known = rules.fleet[length] - grid.mayBeAfloat()[length];
    sunk.push_back(rules.namesHits() ? grid.isSunk(place)
                                     : place - rules.fleet.firstPlace(length) < known);
  }
  return sunk;
}

Json boardJson(const Match& match, Side owner) {
  const OpponentGrid& grid = match.gridOf(other(owner));
  const auto left = grid.mayBeAfloat().lengths();
  return {{"water", cellsJson(grid.water() - grid.misses())},
          {"wrecks", cellsJson(grid.wrecks())},
          {"sunk", toString(grid.sunkenShips())},
          {"afloat", grid.shipsAfloat()},
          {"shots_due", match.shotsDue(owner)},
          {"left", std::vector(left.begin(), left.end())},
          {"ships_sunk", shipsSunkJson(grid)}};
}

// Most of a view, and free of anyone's own text, so it is written out directly: several times as
// fast as building it.
std::string shotsText(const seat::View& view) {
  std::string text;
  int call = 0;
  for (const Event& event : view.events) {
    call += std::holds_alternative<Call>(event);
    const auto* answer = std::get_if<Answer>(&event);
    if (answer == nullptr) continue;
    const Shot& shot = answer->shot;
    fmt::format_to(std::back_inserter(text), R"({}{{"by":{},"cell":"{}","answer":"{}","call":{})",
                   text.empty() ? "" : ",", seatNumber(other(answer->by)), toString(shot.position),
                   answerText(shot), call);
    // "the Cruiser" or "a Cruiser".
    const std::string ship = shot.isHit() ? struckShip(view.match.rules(), shot) : "";
    if (!ship.empty()) text += R"(,"ship":")" + ship.substr(ship.find(' ') + 1) + '"';
    text += '}';
  }
  return text;
}

Json clockJson(const seat::View& view, int seconds) {
  using std::chrono::milliseconds;
  if (seconds == 0) return nullptr;
  Json clock{{"seconds", seconds}, {"left_ms", nullptr}};
  if (view.turnDeadline) {
    const auto left = std::chrono::ceil<milliseconds>(*view.turnDeadline - Clock::now());
    clock["left_ms"] = std::max(left, milliseconds(0)).count();
  }
  return clock;
}

Json chatJson(const seat::View& view) {
  Json chat = Json::array();
  for (const Message& message : view.messages) {
    if (message.kind != Message::Kind::Chat) continue;
    chat.push_back({{"by", seatNumber(message.from)}, {"text", message.text}});
  }
  return chat;
}

Json resultJson(const Table& table, const seat::View& view) {
  if (table.isVoid()) return "This match is void: the server's log of it was lost or damaged.";
  if (!view.end) return nullptr;
  table::View told = view;
  for (const Side side : kSides) told.departures[side] = table.series().departure(side);
  return table::statusText(told);
}

// One object with the keys of two, neither of which is empty.
std::string joined(std::string first, std::string_view second) {
  first.back() = ',';
  return first += second.substr(1);
}

}  // namespace

std::string publicJson(const Table& table) {
  const seat::View view = table.view(std::nullopt);
  const Rules& rules = view.match.rules();
  const bool isOn = view.phase == Phase::Playing;
  const auto seatOf = [&](Side side) {
    const Entrant* entrant = table.series().seat(side);
    return Json{{"name", textOrNull(view.names[side])},
                {"bot", entrant != nullptr && entrant->isBot()},
                {"learns", table.series().learns(side)},
                {"placed", view.hasPlaced[side]},
                {"hints", view.hintsUsed[side]},
                {"wants_rematch", view.wantsRematch[side]},
                {"dropped", table.series().departure(side).has_value()}};
  };
  Json object = Json::object();
  object["phase"] = phaseName(view.phase);
  object["turn"] = isOn ? seatJson(view.shooter()) : Json();
  object["winner"] = view.end ? seatJson(view.end->outcome.winner) : Json();
  object["shots_due"] = isOn ? view.match.expected().cells : 0;
  object["version"] = table.version();
  object["rules"] = toString(rules);
  object["setup"] = rulesJson(rules);
  object["players"] = namesJson(view);
  object["seats"] = pairOf(seatOf);
  object["boards"] = pairOf([&](Side side) { return boardJson(view.match, side); });
  object["round"] = view.round;
  object["score"] = Json::array({view.score.a, view.score.b});
  object["reason"] = view.end ? Json(toString(view.end->outcome.reason)) : Json();
  if (table.isVoid()) object["reason"] = "void";
  object["hints"] = table.setup().hints;
  object["evening"] = textOrNull(table.series().plan().evening);
  object["refereed"] = table.series().plan().hosting && !table.isMirror();
  object["closed"] = table.isClosed();
  return joined(kit::compact(object), R"({"shots":[)" + shotsText(view) + "]}");
}

std::string viewJson(const Table& table, std::optional<Side> viewer) {
  seat::View view = table.view(viewer);
  // A terminal host's log has the guest as a peer, but this view is for the guest to read.
  if (viewer) view.control[*viewer] = Control::Person;
  const auto fleetOf = [&](Side side) {
    return view.fleets[side] ? Json(toString(view.match.rules(), *view.fleets[side])) : Json();
  };
  Json object = Json::object();
  object["you"] = seatJson(viewer);
  object["fleets"] = pairOf(fleetOf);
  object["result"] = resultJson(table, view);
  object["rematch"] = view.rematchPossible && viewer;
  object["clock"] = clockJson(view, table.setup().turnSeconds);
  object["chat"] = chatJson(view);
  return joined(kit::compact(object), table.publicText());
}

Json summaryJson(const Table& table) {
  const seat::View view = table.view(std::nullopt);
  return {{"match", table.id()},
          {"rules", toString(view.match.rules())},
          {"rules_name", plainName(view.match.rules())},
          {"players", namesJson(view)},
          {"phase", phaseName(view.phase)},
          {"moves", view.match.moves()},
          {"evening", textOrNull(table.series().plan().evening)}};
}

}  // namespace battleship::web
