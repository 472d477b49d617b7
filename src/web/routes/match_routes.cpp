#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/web/evenings/evening_json.h"
#include "battleship/web/matches/view_json.h"
#include "battleship/web/routes/query.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

void showMatch(const Query& query) { query.reply({.body = viewJson(*query.table, query.side())}); }

void followMatch(const Query& query) { query.sendEvents(query.table->audience); }

template <typename Item>
kit::Json summariesOf(const std::vector<std::shared_ptr<Item>>& items) {
  kit::Json list = kit::Json::array();
  for (auto item = items.rbegin(); item != items.rend(); ++item)
    list.push_back(summaryJson(**item));
  return list;
}

void listMatches(const Query& query) {
  kit::Json object = kit::Json::object();
  object["matches"] = summariesOf(query.api.hall.tables());
  object["evenings"] = summariesOf(query.api.hall.evenings());
  query.send(object);
}

void createMatch(const Query& query) {
  query.requireCreationAllowed();
  const Token token = query.newToken();
  const bool hasOpponent = query.body.has("opponent");
  TablePlan plan{.setup = readSetup(query.body, hasOpponent), .first = query.person(token)};
  if (hasOpponent) plan.second = botEntrant(query.body.text("opponent"), query.api.hall.nextSeed());
  query.ifPlayable(plan.setup.rules, [token, plan](const Query& checked) {
    Hall& hall = checked.api.hall;
    auto table = hall.table(token.id(), checked.request.address);
    if (!table) {
      hall.disk().requireRoom();
      table = hall.openTable(token.id(), checked.request.address, plan);
    }
    checked.afterSync(table->commit())
        .send({{"match", token.id()}, {"token", token.text()}}, Status::Created);
  });
}

// Nobody may sit down at every open seat. A class behind one address, or a proxy, takes many seats
// in its own matches, but it also plays in them.
void requireSeatAllowed(const Query& query, const Entrant& taker) {
  const std::string& address = query.request.address;
  const auto isStrangers = [&](const Table& table) {
    return !table.openedFrom.empty() && table.openedFrom != address;
  };
  std::size_t asAddress = 0;
  std::size_t asPlayer = 0;
  std::size_t idle = 0;
  for (const auto& table : query.api.hall.tables()) {
    const TablePlan& plan = table->series().plan();
    if (!table->isInPlay() || !plan.evening.empty() || !plan.second) continue;
    asPlayer += !taker.player.id.empty() && plan.second->player.id == taker.player.id;
    if (table->joinedFrom != address) continue;
    asAddress += isStrangers(*table);
    idle += table->phase() == Phase::Placing && table->mustMove(Side::B);
  }
  const Limits& limits = query.api.options.limits;
  if (asPlayer >= limits.seatsTaken || idle >= limits.idleSeatsTaken ||
      (isStrangers(*query.table) && asAddress >= limits.seatsTaken)) {
    throw Refusal(Status::TooMany, "you have taken many seats already: play those matches first");
  }
  // Otherwise one could resign from each seat in order to take the next.
  if (isStrangers(*query.table)) query.api.gate.requireSeatAllowed(query.request);
}

void takeSeat(const Query& query) {
  Table& table = *query.table;
  const Token token = query.newToken();
  const auto held = table.seatOf(token.hash());
  if (held == Side::A) throw IllegalMove("that token is the other seat's");
  if (!held) {
    const Entrant entrant = query.person(token);
    if (!table.series().plan().second) {
      requireSeatAllowed(query, entrant);
      query.api.hall.disk().requireRoom();
    }
    if (!query.api.hall.claimHostedSeat()) throw IllegalMove("the seat is taken");
    table.join(entrant);
    table.joinedFrom = query.request.address;
    table.attended = Clock::now();
  }
  query.send({{"token", token.text()}}, Status::Created);
}

// Whether the request names its round, and so may be a retry. One that comes late, in the next
// round, must do nothing there.
bool namesThisRound(const Query& query) {
  const auto round = query.body.optionalNumber("round", INT32_MAX);
  if (round && *round != query.table->series().round()) {
    throw IllegalMove(
        fmt::format("this is round {}, not {}", query.table->series().round(), *round));
  }
  return round.has_value();
}

void placeFleet(const Query& query, Side side) {
  const Rules& rules = query.table->setup().rules;
  const Fleet fleet = parseFleetLine(query.body.text("fleet"));
  if (const auto why = whyIllegal(rules, fleet)) throw InputError(*why);
  if (namesThisRound(query) && query.table->view(side).fleets[side] == ordered(rules, fleet))
    return;
  query.table->place(side, fleet);
}

Salvo cellsIn(const Query& query) {
  const Rules& rules = query.table->setup().rules;
  Salvo cells;
  for (const std::string& text : query.body.texts("shots")) {
    const auto cell = GridPosition::parse(text);
    if (!cell || !rules.contains(*cell)) {
      throw InputError(
          fmt::format("{} is no cell of the board ({})", kit::quote(text), boardRange(rules)));
    }
    if (cells.full()) throw InputError(fmt::format("a turn has at most {} shots", kMaxShips));
    cells.add(*cell);
  }
  return cells;
}

bool hasCalled(const seat::View& view, int move, const Salvo& cells) {
  int answered = 0;
  for (const Event& event : view.events) {
    const auto* call = std::get_if<Call>(&event);
    if (call != nullptr && answered == move) return call->by == view.viewer && call->cells == cells;
    answered += std::holds_alternative<Answer>(event);
  }
  return false;
}

void fireShots(const Query& query, Side side) {
  const Salvo cells = cellsIn(query);
  namesThisRound(query);
  if (const auto move = query.body.optionalNumber("move", INT32_MAX)) {
    const seat::View view = query.table->view(side);
    if (hasCalled(view, *move, cells)) return;
    if (*move != view.match.moves()) throw IllegalMove("the match has moved on since that aim");
  }
  query.table->fire(side, cells);
}

void makeMove(const Query& query) {
  const Side side = query.seat();
  if (query.body.has("fleet") == query.body.has("shots")) {
    throw InputError(R"(a move has either "fleet" or "shots")");
  }
  query.body.has("fleet") ? placeFleet(query, side) : fireShots(query, side);
  showMatch(query);
}

void chat(const Query& query) {
  const Side side = query.seat();
  if (!query.table->isInPlay()) query.api.hall.disk().requireRoom();
  query.table->say(side, query.body.label("text", kMaxChatLength), query.requestId());
  showMatch(query);
}

void resign(const Query& query) {
  const Side side = query.seat();
  const auto end = query.table->view(side).end;
  const bool hasResigned = end && end->outcome == Outcome{other(side), Ending::Resigned};
  if (!namesThisRound(query) || !hasResigned) query.table->forfeit(side, Ending::Resigned);
  showMatch(query);
}

void askForRematch(const Query& query) {
  const Side side = query.seat();
  const int round = query.table->series().round();
  if (query.body.optionalNumber("round", round).value_or(round) == round) {
    const seat::View view = query.table->view(side);
    // A rematch is a new match, with a log of its own.
    if (view.rematchPossible && !view.wantsRematch[side]) {
      query.api.hall.disk().requireRoom();
      query.api.gate.requireCreationAllowed(query.request);
    }
    query.table->offerRematch(side);
  }
  showMatch(query);
}

void cancelMatch(const Query& query) {
  std::ignore = query.seat();
  // A file that is being synced cannot be removed. The table keeps this function until then, so
  // the function must not keep the table.
  query.table->commit().whenSynced(
      [&api = query.api, weak = std::weak_ptr(query.table), reply = query.reply](bool isStored) {
        api.answering(reply, [&] {
          const auto table = weak.lock();
          if (!table) throw Refusal(Status::NotFound, "there is no such match");
          if (!isStored) return reply(storageFailure());
          api.hall.cancel(*table, [reply](const std::string&) { reply({.body = "{}"}); });
        });
      });
}

}  // namespace

std::span<const Route> matchRoutes() {
  static constexpr std::array kRoutes{
      Route{"GET", "/api/matches", listMatches},
      Route{"POST", "/api/matches", createMatch},
      Route{"GET", "/api/matches/*", showMatch},
      Route{"GET", "/api/matches/*/events", followMatch},
      Route{"POST", "/api/matches/*/seats", takeSeat},
      Route{"POST", "/api/matches/*/moves", makeMove},
      Route{"POST", "/api/matches/*/chat", chat},
      Route{"POST", "/api/matches/*/resign", resign},
      Route{"POST", "/api/matches/*/rematch", askForRematch},
      Route{"POST", "/api/matches/*/cancel", cancelMatch},
  };
  return kRoutes;
}

}  // namespace battleship::web
