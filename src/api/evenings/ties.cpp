#include "battleship/api/evenings/ties.h"

#include <fmt/format.h>

#include <algorithm>

namespace battleship::api {
namespace {

std::string_view whyLevel(Format format, const Standing& line) {
  if (format == Format::Knockout) {
    return line.isOut ? "out in the same round" : "through to the same round";
  }
  return format == Format::Swiss ? "level on points, opponents' points and wins among them"
                                 : "level on wins, and on wins among those tied";
}

std::string sharedText(const EveningState& evening, const Standing& line,
                       const std::vector<int>& others) {
  std::string names = evening.nameOf(others[0]);
  if (others.size() == 2) names += " and " + evening.nameOf(others[1]);
  if (others.size() > 2) names = fmt::format("{} others", others.size());
  return fmt::format("Shares the place with {}: {}.", names, whyLevel(evening.plan.format, line));
}

std::string brokenText(const EveningState& evening, const Standing& line, const Standing& rival) {
  const bool isByOpponents =
      evening.plan.format == Format::Swiss && line.opponentsPoints != rival.opponentsPoints;
  const auto figure = isByOpponents ? &Standing::opponentsPoints : &Standing::winsAmongTied;
  return fmt::format("{} {} on {}, {} to {}.", line.rank < rival.rank ? "Ahead of" : "Behind",
                     evening.nameOf(rival.player),
                     isByOpponents ? "opponents' points" : "wins among those tied", line.*figure,
                     rival.*figure);
}

}  // namespace

std::string_view rankingText(Format format) {
  if (format == Format::Knockout) {
    return "Those who are still in come first, and then those who got furthest.";
  }
  if (format == Format::RoundRobin) return "Wins decide. A tie goes by the wins among those tied.";
  return "A win or a bye is a point. A tie goes by the sum of the opponents' points, and then by "
         "the wins among those still tied.";
}

std::string tieText(const EveningState& evening, const std::vector<Standing>& standings,
                    std::size_t place) {
  const auto hasPlayed = [](const Standing& each) { return each.wins + each.losses > 0; };
  if (std::none_of(standings.begin(), standings.end(), hasPlayed)) return "";
  const Standing& line = standings[place];
  std::vector<int> others;
  for (const Standing& each : standings) {
    if (each.rank == line.rank && each.player != line.player) others.push_back(each.player);
  }
  if (!others.empty()) return sharedText(evening, line, others);
  if (evening.plan.format == Format::Knockout) return "";
  if (place + 1 < standings.size() && standings[place + 1].points == line.points) {
    return brokenText(evening, line, standings[place + 1]);
  }
  const bool isBehind = place > 0 && standings[place - 1].points == line.points;
  return isBehind ? brokenText(evening, line, standings[place - 1]) : "";
}

}  // namespace battleship::api
