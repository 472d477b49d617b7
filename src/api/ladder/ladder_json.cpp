#include "battleship/api/ladder/ladder_json.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "battleship/analysis/ladder_rating.h"
#include "battleship/html/chart.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

constexpr int kLatestGames = 10;
constexpr int kGamesAPage = 30;
constexpr int kChartPoints = 120;
/// So many digits of their IDs tell players of one name apart.
constexpr std::size_t kTagDigits = 4;

std::string shownName(const RatedPlayer& standing) {
  const LevelMark* mark = findMark(standing.who.player);
  return mark != nullptr ? mark->level.seatName() : standing.name;
}

// Keys are set one by one, since a list of pairs takes several times as long to build.
kit::Json standingJson(const RatedPlayer& standing) {
  kit::Json object = kit::Json::object();
  object["player"] = standing.who.player;
  object["name"] = shownName(standing);
  object["version"] = standing.who.version;
  object["bot"] = standing.who.isBot;
  object["level"] = findMark(standing.who.player) != nullptr;
  object["rating"] = std::lround(standing.rating.value);
  object["error"] = std::lround(errorOf(standing.rating));
  object["provisional"] = isProvisional(standing.rating);
  object["games"] = standing.games;
  object["wins"] = standing.wins;
  return object;
}

kit::Json gamesJson(const std::vector<RatedGame>& games) {
  const auto playerJson = [](const RatedPlayer& standing) {
    return kit::Json{{"player", standing.who.player}, {"name", shownName(standing)}};
  };
  kit::Json list = kit::Json::array();
  for (const RatedGame& game : games) {
    const double after = game.own.rating.value;
    kit::Json object = playerJson(game.own);
    object.update({{"match", game.match},
                   {"number", game.number},
                   {"ended", kit::timestamp(game.ended)},
                   {"opponent", playerJson(game.opponent)},
                   {"won", game.isWon},
                   {"reason", toString(game.reason)},
                   {"loss", describeLoss(game.reason)},
                   {"rating", std::lround(after)},
                   // The changes that are shown add up to the ratings that are shown.
                   {"change", std::lround(after) - std::lround(after - game.change)}});
    list.push_back(std::move(object));
  }
  return list;
}

// The lines are the rating, the nearest level's mark, and the outline of the 95% interval.
std::string ratingChart(LadderStore& store, const RatedPlayer& standing, const LevelMark& mark) {
  std::vector<int> numbers;
  const std::int64_t points = std::min(standing.games, kChartPoints);
  for (std::int64_t point = 1; point <= points; ++point) {
    numbers.push_back(static_cast<int>(point * standing.games / points));
  }
  std::vector<html::Point> ratings{{0, kNewcomer.value}};
  std::vector<html::Point> errors{{0, errorOf(kNewcomer)}};
  for (const RatedGame& game : store.gamesOf(standing.who, numbers)) {
    ratings.push_back({static_cast<double>(game.number), game.own.rating.value});
    errors.push_back({ratings.back().x, errorOf(game.own.rating)});
  }
  // A newcomer's wide interval would flatten the rest, so it is cut at the edges of the chart.
  double least = mark.rating;
  double most = mark.rating;
  for (const html::Point& point : ratings) {
    least = std::min(least, point.y - errors.back().y);
    most = std::max(most, point.y + errors.back().y);
  }
  const html::Axis axis(least, most);
  least = axis.ticks().front();
  most = axis.ticks().back();
  std::vector<html::Point> outline(2 * ratings.size());
  for (std::size_t index = 0; index < ratings.size(); ++index) {
    const html::Point& point = ratings[index];
    const double error = errors[index].y;
    outline[ratings.size() - 1 - index] = {point.x, std::min(point.y + error, most)};
    outline[ratings.size() + index] = {point.x, std::max(point.y - error, least)};
  }
  const auto games = static_cast<double>(standing.games);
  return html::svgOf({.label = "The rating after each match",
                      .x = {0, games},
                      .y = axis,
                      .lines = {ratings, {{0, mark.rating}, {games, mark.rating}}, outline}});
}

}  // namespace

kit::Json rankingJson(LadderStore& store, std::size_t most, const std::string& caller,
                      const std::function<std::string(std::string_view)>& foldName) {
  const std::vector<RatedPlayer> standings = store.standings();
  std::map<std::string, int> namesakes;
  std::vector<const int*> namesakesOf;
  namesakesOf.reserve(standings.size());
  for (const RatedPlayer& standing : standings) {
    namesakesOf.push_back(&++namesakes[foldName(shownName(standing))]);
  }
  kit::Json players = kit::Json::array();
  kit::Json you;
  int rank = 0;
  for (std::size_t index = 0; index < standings.size(); ++index) {
    const RatedPlayer& standing = standings[index];
    const std::string& player = standing.who.player;
    const bool isLevel = findMark(player) != nullptr;
    const bool isRanked = !isLevel && !isProvisional(standing.rating);
    rank += isRanked;
    if (index >= most && player != caller) continue;
    kit::Json entry = standingJson(standing);
    entry["rank"] = isRanked ? kit::Json(rank) : kit::Json();
    entry["tag"] = *namesakesOf[index] > 1 && !isLevel ? player.substr(0, kTagDigits) : "";
    if (player == caller) you = entry;
    if (index < most) players.push_back(std::move(entry));
  }
  kit::Json object = kit::Json::object();
  object["players"] = std::move(players);
  object["count"] = standings.size();
  object["you"] = std::move(you);
  object["games"] = gamesJson(store.latestGames(kLatestGames));
  return object;
}

std::optional<kit::Json> historyJson(LadderStore& store, const std::string& player,
                                     const std::optional<std::string>& version, int last) {
  std::vector<RatedPlayer> versions = store.versionsOf(player);
  const LevelMark* own = findMark(player);
  if (own != nullptr && versions.empty()) versions = {{{player, "", true}, "", {own->rating, 0}}};
  const auto shown = std::find_if(
      versions.begin(), versions.end(),
      [&](const RatedPlayer& standing) { return !version || standing.who.version == *version; });
  if (shown == versions.end()) return std::nullopt;

  kit::Json object = standingJson(*shown);
  for (const RatedPlayer& standing : versions) object["versions"].push_back(standingJson(standing));
  std::vector<int> numbers;
  last = std::min(last, shown->games);
  for (int number = last; number > std::max(0, last - kGamesAPage); --number) {
    numbers.push_back(number);
  }
  object["history"] = gamesJson(store.gamesOf(shown->who, numbers));
  const LevelMark& mark = nearestMark(shown->rating.value);
  object["mark"] = mark.level.seatName();
  object["chart"] = own != nullptr ? kit::Json() : kit::Json(ratingChart(store, *shown, mark));
  return object;
}

}  // namespace battleship::api
