#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/analysis/json.h"
#include "battleship/core/errors.h"
#include "battleship/table/hint.h"
#include "battleship/web/matches/seat_memory.h"
#include "battleship/web/routes/query.h"
#include "battleship/web/state_file.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

constexpr std::size_t kReviewsKept = 16;

void giveHint(const Query& query) {
  const Side side = query.seat();
  const seat::View view = query.table->view(side);
  Workers& hinters = query.api.hinters.of(view.match.rules());
  query.requireRoomIn(hinters);
  query.table->useHint(side);
  query.defer(hinters,
              [reply = query.reply, grid = view.match.gridOf(side),
               due = view.match.expected().cells]() -> Task {
                const Odds odds = computeOdds(grid, Effort::Quick);
                const std::string body = hintJson(odds, table::hintedCells(grid, odds, {}, due));
                return [reply, body] { reply({.body = body}); };
              });
}

std::filesystem::path logAskedFor(const Query& query) {
  const std::string text = valueOf(query.request.query, "round");
  if (text.empty()) return query.table->finishedLog(query.table->view(std::nullopt).round);
  const auto round = kit::parseUnsigned(text);
  if (!round || *round > INT32_MAX) throw InputError("\"round\" must be a whole number");
  return query.table->finishedLog(static_cast<int>(*round));
}

void giveLog(const Query& query) {
  const std::filesystem::path log = logAskedFor(query);
  const std::string name = fmt::format("battleship-{}.jsonl", query.table->id());
  query.reply({.body = withOwnFile([&] { return kit::readFile(log, kit::kMaxJournalBytes); }),
               .type = "application/jsonl; charset=utf-8",
               .headers = {{"Content-Disposition", "attachment; filename=" + name}}});
}

std::string reviewOf(const Workers& workers, const std::filesystem::path& log) {
  const Replay replay(readMatchLog(log));
  const kit::ParallelFor loop{[&](auto...) { requireRunning(workers); }};
  return reviewJson(replay, reviewMatch(replay.rules(), replay.moves(), loop));
}

// Those who wait for a review that another has asked for.
std::size_t followersOfReviews(const Api& api) {
  std::size_t followers = 0;
  for (const auto& [log, review] : api.reviews) {
    if (!review.response) followers += review.waiting.size() - 1;
  }
  return followers;
}

void giveReview(const Query& query) {
  Api& api = query.api;
  const std::filesystem::path log = logAskedFor(query);
  if (const auto known = api.reviews.find(log); known != api.reviews.end()) {
    auto& [response, waiting] = known->second;
    if (response) return query.reply(*response);
    query.requireRoomBehind(followersOfReviews(api));
    return waiting.push_back(query.reply);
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
  Workers& workers = api.reviewers.of(query.table->setup().rules);
  shared.defer(workers, [&workers, log, reply = shared.reply]() -> Task {
    return [reply, body = withOwnFile([&] { return reviewOf(workers, log); })] {
      reply({.body = body});
    };
  });
  api.reviews[log].waiting.push_back(query.reply);
}

SeatMemory memoryOfSeat(const Query& query) {
  const Side side = query.seat();
  if (!query.table->series().learns(other(side))) throw IllegalMove("that opponent does not learn");
  return {*query.table, side};
}

void giveHabits(const Query& query) {
  const Memory memory = memoryOfSeat(query).memory();
  if (!query.table->isOver()) throw IllegalMove("the match is not over");
  const Rules& rules = query.table->setup().rules;
  query.defer(query.api.hinters.of(rules), [query, memory, rules]() -> Task {
    const auto noticed = withOwnFile([&] { return noticedHabits(memory, rules); });
    return [query, noticed] { query.send({{"noticed", noticed}}); };
  });
}

void forgetSeat(const Query& query) {
  query.defer(query.api.recorders, [query, seat = memoryOfSeat(query)]() -> Task {
    withOwnFile([&] { seat.forget(); });
    return [query] { query.send(kit::Json::object()); };
  });
}

}  // namespace

std::span<const Route> analysisRoutes() {
  static constexpr std::array kRoutes{
      Route{"POST", "/api/matches/*/hint", giveHint},
      Route{"GET", "/api/matches/*/log", giveLog},
      Route{"GET", "/api/matches/*/review", giveReview},
      Route{"GET", "/api/matches/*/habits", giveHabits},
      Route{"POST", "/api/matches/*/forget", forgetSeat},
  };
  return kRoutes;
}

}  // namespace battleship::web
