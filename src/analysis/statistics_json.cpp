#include <nlohmann/json.hpp>

#include "battleship/analysis/findings.h"
#include "battleship/analysis/json.h"
#include "kit/data/json.h"

namespace battleship {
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

kit::Json winsJson(const WinRecord& record) {
  return {{"wins", record.wins}, {"losses", record.losses}, {"accuracy", record.accuracy.share()}};
}

kit::Json statsObject(const Statistics& stats) {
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
  json["findings"] = {{"record", recordFinding(stats)},
                      {"accuracy", accuracyFinding(stats)},
                      {"hides", hidingFinding(stats)},
                      {"fires", firingFinding(stats)},
                      {"habit", habitFinding(stats)}};
  for (const char* list : {"habits", "history"}) json[list] = kit::Json::array();
  for (const HabitPrice& price : stats.habits) {
    json["habits"].push_back({{"habit", price.habit.key},
                              {"words", price.habit.words},
                              {"shots", price.shots},
                              {"stderr", price.error}});
  }
  // There may be thousands, and braces would make a list of each key and its value first.
  kit::Json& history = json["history"];
  for (const PlayedMatch& match : stats.history) {
    auto& keys = history.emplace_back(kit::Json::value_t::object).get_ref<kit::Json::object_t&>();
    keys.reserve(3);
    keys.emplace_back("started", match.started);
    keys.emplace_back("shots", match.accuracy.shots);
    keys.emplace_back("hits", match.accuracy.hits);
  }
  return json;
}

}  // namespace

std::string statsJson(const Statistics& stats) {
  kit::Json json = statsObject(stats);
  json["damaged"] = kit::Json::array();
  for (const DamagedLog& log : stats.damaged)
    json["damaged"].push_back({{"log", log.path}, {"cause", log.cause}});
  return kit::compact(json);
}

std::string servedStatsJson(const Statistics& stats, std::string_view chart) {
  kit::Json json = statsObject(stats);
  if (!chart.empty()) json["chart"] = chart;
  return kit::compact(json);
}

std::string recentJson(const RecentMatches& recent) {
  kit::Json matches = kit::Json::array();
  for (const RecentMatch& match : recent.matches) {
    matches.push_back({{"log", match.log},
                       {"started", utcDate(match.started)},
                       {"players", kit::Json::array({match.names.a, match.names.b})},
                       {"result", match.result},
                       {"shots", match.accuracy.shots},
                       {"hits", match.accuracy.hits}});
  }
  kit::Json object = winsJson(recent.person);
  object.update({{"bots", winsJson(recent.bots)}, {"matches", matches}});
  return kit::compact(object);
}

}  // namespace battleship
