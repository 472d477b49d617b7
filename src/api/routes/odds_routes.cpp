#include "battleship/analysis/odds_json.h"
#include "battleship/api/routes/query.h"

namespace battleship::api {
namespace {

constexpr std::size_t kOddsKept = 200;

Response oddsResponse(const Position& position, GridPosition last) {
  try {
    return {Status::Ok, oddsJson(position, computeOdds(position, Effort::Quick, 0, last))};
  } catch (const NoFleetFits& refusal) {
    return {Status::BadRequest, refusalJson(refusal)};
  }
}

void giveOdds(const Query& query) {
  const Position position = readPosition(query.body, {}, {"last", "id"});
  const GridPosition last = query.body.has("last")
                                ? readCell(query.body.text("last"), "last", position.rules)
                                : GridPosition();
  auto& recent = query.api.recentOdds;
  for (const auto& [known, body] : recent) {
    if (known == position) return query.reply({Status::Ok, body});
  }
  query.defer(kOddsPools.of(position.rules), [=, &recent, reply = query.reply]() -> Task {
    return [=, &recent, response = oddsResponse(position, last)] {
      // A refusal is not kept, since its mend depends on `last`.
      if (response.status == Status::Ok) recent.emplace_front(position, response.body);
      if (recent.size() > kOddsKept) recent.pop_back();
      reply(response);
    };
  });
}

}  // namespace

std::vector<Route> oddsRoutes() { return {{"POST", "/api/odds", giveOdds}}; }

}  // namespace battleship::api
