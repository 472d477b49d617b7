#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/analysis/json.h"
#include "battleship/api/routes/query.h"
#include "battleship/core/errors.h"
#include "battleship/html/pages.h"
#include "battleship/record/log_json.h"
#include "battleship/table/hint.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

constexpr std::size_t kReviewsKept = 16;

void giveHint(const Query& query) {
  const Side side = query.seat();
  query.requireThisMove();
  const battleship::Match match = query.match->table().viewFor(side).match;
  const Pool& pool = kHintPools.of(match.rules());
  // A hint that is refused for want of a place must not be counted.
  std::ignore = query.takePlaceIn(&pool);
  query.match->apply(side, table::UseHint{});
  query.replyFrom(pool, [grid = match.gridOf(side), due = match.expected().cells] {
    const Odds odds = computeOdds(grid, Effort::Quick);
    return hintJson(odds, table::hintedCells(grid, odds, {}, due));
  });
}

std::string logAskedFor(const Query& query) {
  const std::string text = valueOf(query.request.query, "round");
  if (text.empty()) return query.match->finishedLog(query.match->table().series().round());
  const auto round = kit::parseUnsigned(text).value_or(UINT64_MAX);
  requireField(round <= INT32_MAX, "round", "be a whole number");
  return query.match->finishedLog(static_cast<int>(round));
}

void giveLog(const Query& query) {
  const std::string name = fmt::format("battleship-{}.jsonl", query.match->id());
  query.reply({.body = query.environment.storage.read(logAskedFor(query)),
               .type = "application/jsonl; charset=utf-8",
               .headers = {{"Content-Disposition", "attachment; filename=" + name}}});
}

std::string reviewOf(const std::string& log, const Checkpoint& checkpoint) {
  const Replay replay(parseMatchLog(kit::parseJournal(log)));
  const kit::ParallelFor loop{[&](auto...) { checkpoint(); }};
  return html::reviewForPage(replay, reviewMatch(replay.rules(), replay.moves(), loop));
}

void giveReview(const Query& query) {
  Api& api = query.api;
  const std::string log = logAskedFor(query);
  if (const auto known = api.reviews.find(log); known != api.reviews.end()) {
    auto& [response, waiting] = known->second;
    if (response) return query.reply(*response);
    return waiting.push_back(query.holding(query.takeAnyPlaceIn(&api.reviews)));
  }
  Query shared = query;
  shared.reply = [&api, log](const Response& response) {
    const auto done = api.reviews.extract(log);
    for (const Reply& reply : done.mapped().waiting) reply(response);
    if (api.reviews.size() >= kReviewsKept) {
      std::erase_if(api.reviews, [](const auto& entry) { return entry.second.response; });
    }
    if (response.status == Status::Ok) api.reviews[log].response = response;
  };
  shared.replyFrom(kReviewPools.of(query.match->plan().setup.rules),
                   [bytes = query.environment.storage.read(log), checkpoint = query.checkpoint()] {
                     return withOwnFile([&] { return reviewOf(bytes, checkpoint); });
                   });
  api.reviews[log].waiting.push_back(query.reply);
}

Remembered rememberedSeat(const Query& query) {
  const BotRunner* opponent = query.match->bot(other(query.seat()));
  if (opponent == nullptr || opponent->kind() != BotRunner::Kind::Learner) {
    throw IllegalMove("that opponent does not learn");
  }
  return query.match->remembered(query.seat());
}

void giveHabits(const Query& query) {
  const Remembered who = rememberedSeat(query);
  if (!query.match->isOver()) throw IllegalMove("the match is not over");
  const Rules& rules = query.match->plan().setup.rules;
  query.replyFrom(kHintPools.of(rules), [memory = query.environment.players->memoryOf(who), rules] {
    return kit::compact({{"noticed", withOwnFile([&] { return noticedHabits(memory, rules); })}});
  });
}

void forgetSeat(const Query& query) {
  query.replyFrom(kPlayerPool, [players = query.environment.players, who = rememberedSeat(query)] {
    withOwnFile([&] { players->forget(who); });
    return "{}";
  });
}

}  // namespace

std::vector<Route> analysisRoutes() {
  return {{"POST", "/api/matches/*/hint", giveHint},
          {"GET", "/api/matches/*/log", giveLog},
          {"GET", "/api/matches/*/review", giveReview},
          {"GET", "/api/matches/*/habits", giveHabits},
          {"POST", "/api/matches/*/forget", forgetSeat}};
}

}  // namespace battleship::api
