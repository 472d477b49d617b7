// The keys of a view are a promise to programs. docs/web.md lists them.

#include "battleship/api/matches/view_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/api/json_values.h"
#include "battleship/api/matches/match.h"
#include "battleship/api/rules_json.h"
#include "battleship/core/rule_table.h"
#include "battleship/core/ship_names.h"
#include "battleship/table/narration.h"

namespace battleship::api {
namespace {

using kit::Json;

std::string_view phaseName(const table::Table& table) {
  if (table.series().hasOpenSeat()) return "waiting";
  if (table.phase() == Phase::Over) return "over";
  // A round whose log cannot be created yet is still connecting.
  return table.phase() <= Phase::Placing ? "placing" : "battle";
}

Json seatJson(std::optional<Side> side) { return side ? Json(seatNumber(*side)) : Json(); }

template <typename Make>
Json pairOf(Make make) {
  return Json::array({make(Side::A), make(Side::B)});
}

Json cellsJson(const Area& cells) {
  Json list = Json::array();
  for (const GridPosition cell : cells) list.push_back(toString(cell));
  return list;
}

Json namesJson(const table::View& view) {
  Json names = Json::array({view.names.a});
  if (!view.names.b.empty()) names.push_back(view.names.b);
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

// Most of a view, and free of anyone's own text, so it is written out directly: several times as
// fast as building it.
std::string shotsText(const table::View& view) {
  std::string text;
  int call = 0;
  for (const Event& event : view.events) {
    call += std::holds_alternative<Call>(event);
    const auto* answer = std::get_if<Answer>(&event);
    if (answer == nullptr) continue;
    appendShot(text, view.match.rules(), answer->shot, seatNumber(other(answer->by)), call);
  }
  return text;
}

Json millisecondsUntil(std::optional<Time> time, Time now) {
  using std::chrono::milliseconds;
  if (!time) return nullptr;
  return std::max(std::chrono::ceil<milliseconds>(*time - now), milliseconds(0)).count();
}

Json clockJson(const table::View& view, int seconds, Time now) {
  if (seconds == 0) return nullptr;
  return {{"seconds", seconds},
          {"left_ms", millisecondsUntil(view.turnDeadline, now)},
          {"seat", view.turnDeadline ? seatJson(view.timedSide) : Json()}};
}

Json chatJson(const table::View& view) {
  Json chat = Json::array();
  for (const Message& message : view.messages) {
    if (message.kind != Message::Kind::Chat) continue;
    chat.push_back({{"by", seatNumber(message.from)}, {"text", message.text}});
  }
  return chat;
}

bool hasBot(const Match& match, Side side, BotRunner::Kind kind) {
  return match.bot(side) != nullptr && match.bot(side)->kind() == kind;
}

// One object with the keys of two, neither of which is empty.
std::string joined(std::string first, std::string_view second) {
  first.back() = ',';
  return first += second.substr(1);
}

}  // namespace

Json boardJson(const OpponentGrid& grid, int shotsDue) {
  const auto left = grid.mayBeAfloat().lengths();
  return {{"water", cellsJson(grid.water() - grid.misses())},
          {"wrecks", cellsJson(grid.wrecks())},
          {"sunk", toString(grid.sunkenShips())},
          {"afloat", grid.shipsAfloat()},
          {"shots_due", shotsDue},
          {"left", std::vector(left.begin(), left.end())},
          {"ships_sunk", shipsSunkJson(grid)}};
}

void appendShot(std::string& text, const Rules& rules, const Shot& shot, int seat, int call) {
  fmt::format_to(std::back_inserter(text), R"({}{{"by":{},"cell":"{}","answer":"{}","call":{})",
                 text.empty() ? "" : ",", seat, toString(shot.position), answerText(shot), call);
  // "the Cruiser" or "a Cruiser".
  const std::string ship = shot.isHit() ? struckShip(rules, shot) : "";
  if (!ship.empty()) {
    text += fmt::format(R"(,"ship":"{}","struck":"{}")", ship.substr(ship.find(' ') + 1), ship);
  }
  text += '}';
}

std::string Match::publicJson() {
  const table::View view = table_.viewFor(std::nullopt);
  const Rules& rules = view.match.rules();
  const bool isOn = view.phase == Phase::Playing;
  const auto seatOf = [&](Side side) {
    const auto& entrant = plan().seats[side];
    const bool isMissing = isInPlay() && hasBot(*this, side, BotRunner::Kind::Missing);
    return Json{{"name", textOrNull(view.names[side])},
                {"bot", entrant && entrant->isBot()},
                {"learns", hasBot(*this, side, BotRunner::Kind::Learner)},
                {"away", view.isAway[side] || isMissing},
                {"placed", view.hasPlaced[side]},
                {"hints", view.hintsUsed[side]},
                {"wants_rematch", view.wantsRematch[side]},
                {"dropped", view.departures[side].has_value()}};
  };
  Json object = Json::object();
  object["phase"] = phaseName(table_);
  object["turn"] = isOn ? seatJson(view.shooter()) : Json();
  object["winner"] = view.end ? seatJson(view.end->outcome.winner) : Json();
  object["shots_due"] = isOn ? view.match.expected().cells : 0;
  object["version"] = table_.version();
  object["players"] = namesJson(view);
  object["seats"] = pairOf(seatOf);
  object["boards"] = pairOf([&](Side side) {
    return boardJson(view.match.gridOf(other(side)), view.match.shotsDue(side));
  });
  object["round"] = view.round;
  object["score"] = Json::array({view.score.a, view.score.b});
  object["reason"] = view.end ? Json(toString(view.end->outcome.reason)) : Json();
  if (view.isVoid()) object["reason"] = "void";
  object["hints"] = plan().setup.hints;
  object["evening"] = textOrNull(plan().evening);
  object["rated"] = plan().isRated;
  object["refereed"] = view.isRefereed;
  object["closed"] = table_.isClosed();
  const auto missing = isInPlay() ? missingBotText() : std::nullopt;
  object["notice"] = missing ? Json(kit::sentence(*missing)) : Json();
  if (rulesText_.second.empty() || rulesText_.first != rules) {
    rulesText_ = {rules, kit::compact({{"rules", toString(rules)}, {"setup", rulesJson(rules)}})};
  }
  return joined(joined(kit::compact(object), rulesText_.second),
                R"({"shots":[)" + shotsText(view) + "]}");
}

std::string Match::viewJson(int seat) const {
  const auto viewer =
      seat == Subscribers::kSpectator ? std::nullopt : std::optional(sideOfSeat(seat));
  const Time now = environment_.scheduler.now();
  const table::View view = table_.viewFor(viewer);
  const auto fleetOf = [&](Side side) {
    return view.fleets[side] ? Json(toString(view.match.rules(), *view.fleets[side])) : Json();
  };
  Json object = Json::object();
  object["you"] = seatJson(viewer);
  object["fleets"] = pairOf(fleetOf);
  object["result"] = view.phase == Phase::Over ? Json(table::statusText(view)) : Json();
  object["rematch"] = view.rematchPossible && viewer;
  object["clock"] = clockJson(view, plan().setup.turnSeconds, now);
  object["claim_ms"] = millisecondsUntil(view.claimTime, now);
  object["chat"] = chatJson(view);
  return joined(kit::compact(object), publicText_);
}

std::optional<std::string> Match::missingBotText() const {
  for (const Side side : kSides) {
    if (!hasBot(*this, side, BotRunner::Kind::Missing)) continue;
    return fmt::format(
        "this server no longer has the bot {}, which can play again once the "
        "server is started with it",
        plan().seats[side]->player.bot);
  }
  return std::nullopt;
}

Json Match::summaryJson() const {
  const table::View view = table_.viewFor(std::nullopt);
  return {{"match", id()},
          {"rules", toString(view.match.rules())},
          {"rules_name", plainName(view.match.rules())},
          {"players", namesJson(view)},
          {"phase", phaseName(table_)},
          {"moves", view.match.moves()},
          {"evening", textOrNull(plan().evening)},
          {"rated", plan().isRated}};
}

}  // namespace battleship::api
