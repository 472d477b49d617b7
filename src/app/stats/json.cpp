#include <nlohmann/json.hpp>

#include "battleship/app/stats/report.h"

namespace battleship::app {
namespace {

kit::Json recordsJson(const std::vector<RecordAgainst>& records) {
  kit::Json list = kit::Json::array();
  for (const RecordAgainst& record : records) {
    list.push_back({{"name", record.name},
                    {"matches", record.wins + record.losses},
                    {"wins", record.wins},
                    {"losses", record.losses}});
  }
  return list;
}

kit::Json sharesJson(const CellShares& shares, int columns) {
  kit::Json json{{"matches", shares.matches}};
  for (auto row = shares.cells.begin(); row != shares.cells.end(); row += columns)
    json["cells"].push_back(std::vector(row, row + columns));
  return json;
}

}  // namespace

kit::Json statsJson(const Statistics& stats) {
  kit::Json json{
      {"name", stats.isOfBots ? kit::Json() : kit::Json(stats.name)},
      {"matches", stats.wins + stats.losses},
      {"wins", stats.wins},
      {"losses", stats.losses},
      {"unfinished", stats.unfinished},
      {"opponents", recordsJson(stats.opponents)},
      {"levels", recordsJson(stats.levels)},
      {"accuracy", stats.history.empty() ? kit::Json() : kit::Json(stats.accuracy.share())},
      {"reviewed", stats.reviewed},
      {"aim", stats.reviewed == 0 ? kit::Json() : kit::Json(stats.aim)},
      {"habit", habitFinding(stats)},
      {"hides", sharesJson(stats.hides, stats.board.columns)},
      {"fires", sharesJson(stats.fires, stats.board.columns)}};
  for (const char* list : {"habits", "history", "damaged"}) json[list] = kit::Json::array();
  for (const HabitPrice& price : stats.habits) {
    json["habits"].push_back({{"habit", kHabits[static_cast<std::size_t>(price.habit)].key},
                              {"shots", price.shots},
                              {"stderr", price.error}});
  }
  for (const PlayedMatch& match : stats.history) {
    json["history"].push_back({{"started", match.started},
                               {"shots", match.accuracy.shots},
                               {"hits", match.accuracy.hits}});
  }
  for (const auto& log : stats.damaged)
    json["damaged"].push_back({{"log", log.path}, {"cause", log.cause}});
  return json;
}

}  // namespace battleship::app
