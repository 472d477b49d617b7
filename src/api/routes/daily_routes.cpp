#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/api/matches/view_json.h"
#include "battleship/api/routes/query.h"
#include "battleship/api/rules_json.h"
#include "battleship/core/errors.h"
#include "battleship/play/daily.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

constexpr std::size_t kExpertGamesKept = 8;
constexpr int kLongestStreak = 100'000;

struct DailyRequest {
  daily::Day day;
  ShootOut game;
  int streak;
};

DailyRequest readDailyRequest(const Query& query) {
  const Fields& body = query.body;
  for (const std::string& key : body.keys()) {
    if (key == "date" || key == "shots" || key == "streak") continue;
    throw InputError(kit::quote(key) + " is not a key here: they are date, shots and streak");
  }
  const daily::Day day = body.parsed("date", daily::parseDay);
  if (day > daily::latestDay(query.environment.scheduler.date())) {
    const std::string date = daily::dayText(day);
    throw kit::FieldError(date + " has not begun anywhere on earth, by the server's clock", "date");
  }
  const int streak = body.optionalNumber("streak", kLongestStreak).value_or(0);
  const auto cells = body.has("shots") ? body.texts("shots") : std::vector<std::string>();
  try {
    return {day, daily::playerGame(day, cells), streak};
  } catch (const InputError& error) {
    throw kit::FieldError(error.what(), "shots");
  }
}

kit::Json dailyShotsJson(const ShootOut& game) {
  std::string text;
  int call = 0;
  for (const Shot& shot : game.grid().shots()) appendShot(text, daily::rules(), shot, 0, ++call);
  return kit::parseJson('[' + text + ']');
}

kit::Json dailyResultJson(const DailyRequest& request, const ShootOut& expert, int par) {
  const daily::Result result = daily::resultOf(request.game, expert);
  kit::Json rows = kit::Json::array();
  for (const auto& row : result.table) rows.push_back({row.label, row.player, row.expert});
  return {
      {"headline", result.headline},
      {"summary", result.summary},
      {"table", std::move(rows)},
      {"share", daily::shareText(request.day, request.game.grid().shots(), par, request.streak)},
      {"fleet", toString(daily::fleetOf(request.day))},
      {"expert", {{"shots", dailyShotsJson(expert)}}}};
}

kit::Json dailyJson(const DailyRequest& request, const ShootOut& expert) {
  const ShootOut& game = request.game;
  const int par = static_cast<int>(expert.grid().shots().size());
  return {{"date", daily::dayText(request.day)},
          {"setup", rulesJson(daily::rules())},
          {"par", par},
          {"shots", dailyShotsJson(game)},
          {"board", boardJson(game.grid(), game.isOver() ? 0 : game.cellsDue())},
          {"result", game.isOver() ? dailyResultJson(request, expert, par) : kit::Json()}};
}

// The server keeps nothing of a player's game: each request has all of its shots.
void playDaily(const Query& query) {
  const DailyRequest request = readDailyRequest(query);
  auto& known = query.api.expertGames;
  if (const auto found = known.find(request.day); found != known.end()) {
    return query.send(dailyJson(request, found->second));
  }
  query.defer(kHintPools.of(daily::rules()), [query, request, &known]() -> Task {
    return [query, request, &known, expert = daily::expertGame(request.day)] {
      // The earliest date goes, so that old ones never push out today's.
      known.emplace(request.day, expert);
      if (known.size() > kExpertGamesKept) known.erase(known.begin());
      query.send(dailyJson(request, expert));
    };
  });
}

}  // namespace

std::vector<Route> dailyRoutes() { return {{"POST", "/api/daily", playDaily}}; }

}  // namespace battleship::api
