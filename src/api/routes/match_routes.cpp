#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "battleship/api/routes/query.h"
#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

void listMatches(const Query& query) {
  const auto loaded = query.api.directory.evenings();
  kit::Json evenings = kit::Json::array();
  for (auto evening = loaded.rbegin(); evening != loaded.rend(); ++evening) {
    evenings.push_back((*evening)->summaryJson());
  }
  for (kit::Json& past : query.api.directory.pastEvenings().page(0, loaded)) {
    const auto isIt = [&](const auto& evening) { return past["evening"] == evening->id(); };
    if (std::none_of(loaded.begin(), loaded.end(), isIt)) evenings.push_back(std::move(past));
  }
  std::string text = R"({"matches":[)";
  const auto matches = query.api.directory.matches();
  for (auto match = matches.rbegin(); match != matches.rend(); ++match) {
    if (match != matches.rbegin()) text += ',';
    text += (*match)->summaryText();
  }
  text += R"(],"evenings":)" + kit::compact(evenings) + '}';
  query.reply({.body = std::move(text)});
}

void createMatch(const Query& query) {
  query.requireCreationAllowed();
  const Token token = query.newToken();
  const bool hasOpponent = query.body.has("opponent");
  table::Plan plan{.setup = readSetup(query.body, hasOpponent), .seats = {query.person(token), {}}};
  if (hasOpponent) {
    plan.seats.b = query.bot("opponent");
    plan.seats.b->player.seed = query.api.directory.nextSeed();
  }
  query.ifPlayable(plan.setup.rules, [token, plan](const Query& checked) {
    const auto match = checked.api.directory.openMatch(token.id(), checked.request.address, plan);
    checked.sendCreated("match", *match, token);
  });
}

// Nobody may sit down at every open seat. A class behind one address, or a proxy, takes many seats
// in its own matches, but it also plays in them.
void requireSeatAllowed(const Query& query, const table::Entrant& taker) {
  const std::string& address = query.request.address;
  const auto isStrangers = [&](const Match& match) {
    return !match.openedFrom.empty() && match.openedFrom != address;
  };
  std::size_t asAddress = 0;
  std::size_t asPlayer = 0;
  std::size_t idle = 0;
  for (const auto& match : query.api.directory.matches()) {
    const table::Plan& plan = match->plan();
    if (!match->isInPlay() || !plan.evening.empty() || !plan.seats.b) continue;
    asPlayer += !taker.player.id.empty() && plan.seats.b->player.id == taker.player.id;
    if (match->joinedFrom != address) continue;
    asAddress += isStrangers(*match);
    idle += match->table().phase() == Phase::Placing && match->table().mustMove(Side::B);
  }
  const Limits& limits = query.environment.limits;
  if (asPlayer >= limits.seatsTaken || idle >= limits.idleSeatsTaken ||
      (isStrangers(*query.match) && asAddress >= limits.seatsTaken)) {
    throw Refusal(Status::TooMany, "you have taken many seats already: play those matches first");
  }
  // Otherwise one could resign from each seat in order to take the next.
  if (isStrangers(*query.match) &&
      !query.api.strangersSeats.of(query.request).allows(query.environment.scheduler.now())) {
    throw Refusal(Status::TooMany, "this address is taking seats too fast");
  }
}

void takeSeat(const Query& query) {
  Match& match = *query.match;
  const Token token = query.newToken();
  const auto held = match.viewerOf(token.hash());
  if (held == seatNumber(Side::A)) throw IllegalMove("that token is the other seat's");
  if (!held) {
    const table::Entrant entrant = query.person(token);
    if (!match.plan().seats.b) {
      requireSeatAllowed(query, entrant);
      query.environment.storage.requireRoom();
    }
    if (!query.api.directory.claimHostedSeat()) throw IllegalMove("the seat is taken");
    match.change([&](table::Table& table, Time now) { table.join(entrant, now); });
    match.joinedFrom = query.request.address;
    match.noteRequest(seatNumber(Side::B));
  }
  query.send({{"token", token.text()}}, Status::Created);
}

void placeFleet(const Query& query, Side side) {
  const Rules& rules = query.match->plan().setup.rules;
  const Fleet fleet = query.fleet(rules);
  const bool isRetry = query.namesThisRound() &&
                       query.match->table().viewFor(side).fleets[side] == ordered(rules, fleet);
  if (!isRetry) query.match->apply(side, table::Place{fleet});
}

Salvo cellsIn(const Query& query) {
  const Rules& rules = query.match->plan().setup.rules;
  Salvo cells;
  for (const std::string& text : query.body.texts("shots")) {
    const auto cell = GridPosition::parse(text);
    if (!cell || !rules.contains(*cell)) {
      throw Refusal(
          Status::BadRequest,
          fmt::format("{} is no cell of the board ({})", kit::quote(text), boardRange(rules)),
          "shots");
    }
    requireField(!cells.full(), "shots", fmt::format("be at most {}", kMaxShips));
    cells.add(*cell);
  }
  return cells;
}

bool hasCalled(const table::View& view, int move, const Salvo& cells) {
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
  query.namesThisRound();
  const auto move = query.body.optionalNumber("move", INT32_MAX);
  if (move && hasCalled(query.match->table().viewFor(side), *move, cells)) return;
  query.requireThisMove();
  query.match->apply(side, table::Fire{cells});
}

void makeMove(const Query& query) {
  const Side side = query.seat();
  if (query.body.has("fleet") == query.body.has("shots")) {
    throw InputError("a move has either a fleet or shots");
  }
  query.body.has("fleet") ? placeFleet(query, side) : fireShots(query, side);
  sendView(query);
}

void chat(const Query& query) {
  const Side side = query.seat();
  if (!query.match->isInPlay()) query.environment.storage.requireRoom();
  query.match->apply(side, table::Say{query.label("text", kMaxChatLength), query.requestId()});
  sendView(query);
}

// A retry finds that the match has the `outcome` already, and gets the view again.
void endMatch(const Query& query, const table::Command& command, Outcome outcome) {
  const auto end = query.match->table().viewFor(std::nullopt).end;
  const bool isRetry = query.namesThisRound() && end && end->outcome == outcome;
  if (!isRetry) query.match->apply(query.seat(), command);
  sendView(query);
}

// A program that seats a bot tells why that has given up.
void resign(const Query& query) {
  const auto reason = parseEnding(query.body.text("reason", "resigned"));
  constexpr std::array kOwnFaults{Ending::Resigned,    Ending::Timeout,      Ending::Crash,
                                  Ending::IllegalShot, Ending::IllegalFleet, Ending::ProtocolFault};
  requireField(std::count(kOwnFaults.begin(), kOwnFaults.end(), reason) > 0, "reason",
               "be resigned, timeout, crash, illegal-shot, illegal-fleet or protocol");
  endMatch(query, table::GiveUp{reason.value()}, {other(query.seat()), reason.value()});
}

void claim(const Query& query) { endMatch(query, table::Claim{}, {query.seat(), Ending::Timeout}); }

void askForRematch(const Query& query) {
  const Side side = query.seat();
  const int round = query.match->table().series().round();
  if (query.body.optionalNumber("round", round).value_or(round) == round) {
    const table::View view = query.match->table().viewFor(side);
    // A rematch is a new match, with a log of its own.
    if (view.rematchPossible && !view.wantsRematch[side]) {
      query.environment.storage.requireRoom();
      query.countCreation();
      query.api.directory.requireBots(*query.match);
    }
    query.match->apply(side, table::OfferRematch{});
  }
  sendView(query);
}

void cancelMatch(const Query& query) {
  std::ignore = query.seat();
  // A file that is being synced cannot be removed. The match keeps this function until then, so
  // the function must not keep the match.
  query.match->commit().whenSynced(
      [&api = query.api, weak = std::weak_ptr(query.match), reply = query.reply](bool isStored) {
        api.answering(reply, [&] {
          const auto match = weak.lock();
          if (!match) throw Refusal(Status::NotFound, "there is no such match");
          if (!isStored) return reply(storageFailure());
          api.directory.cancel(*match, [reply](const std::string&) { reply({.body = "{}"}); });
        });
      });
}

}  // namespace

std::vector<Route> matchRoutes() {
  return {{"GET", "/api/matches", listMatches},
          {"POST", "/api/matches", createMatch},
          {"GET", "/api/matches/*", sendView},
          {"GET", "/api/matches/*/events", sendEvents},
          {"POST", "/api/matches/*/seats", takeSeat},
          {"POST", "/api/matches/*/moves", makeMove},
          {"POST", "/api/matches/*/chat", chat},
          {"POST", "/api/matches/*/resign", resign},
          {"POST", "/api/matches/*/claim", claim},
          {"POST", "/api/matches/*/rematch", askForRematch},
          {"POST", "/api/matches/*/cancel", cancelMatch}};
}

}  // namespace battleship::api
