#include <fmt/format.h>

#include <algorithm>

#include "battleship/analysis/json.h"
#include "battleship/analysis/review_words.h"
#include "battleship/core/rule_table.h"
#include "battleship/html/chart.h"
#include "battleship/html/pages.h"
#include "battleship/html/template.h"
#include "kit/text/text.h"

namespace battleship::html {
namespace {

/// No `</script>` or `<!--` can survive in it.
std::string asScriptData(std::string_view json) {
  std::string safe;
  for (const char c : json) safe += c == '<' ? std::string("\\u003c") : std::string(1, c);
  return safe;
}

/// The lines are each side's hits, shot by shot, and then the hits that their chances promised.
Chart raceChart(const Replay& replay, const Review& review) {
  std::vector<std::vector<Point>> lines(4, std::vector<Point>(1));
  Point furthest;
  const auto extend = [&](std::vector<Point>& line, double gain) {
    line.push_back({line.back().x + 1, line.back().y + gain});
    furthest = {std::max(furthest.x, line.back().x), std::max(furthest.y, line.back().y)};
  };
  for (std::size_t index = 0; const auto& rating : review.ratings) {
    const Move& move = replay.moves()[index++];
    const auto side = static_cast<std::size_t>(move.by);
    extend(lines[side], move.shot.isHit() ? 1 : 0);
    extend(lines[2 + side], rating ? rating->chance : 0);
  }
  return {.label = fmt::format("Hits, shot by shot: {} to {} at the end", lines[0].back().y,
                               lines[1].back().y),
          .x = {0, furthest.x},
          .y = {0, furthest.y, 4},
          .lines = lines};
}

}  // namespace

std::string replayPage(const Replay& replay, const Review& review, bool lettersOnColumns,
                       ShipNames names, std::string_view report, const LocalTime& localTime) {
  const auto date = localTime ? localTime(replay.started()) : std::nullopt;
  Items table;
  for (const auto& [label, values] : summaryRows(replay, review))
    table.push_back({{"label", label}, {"ofA", values.a}, {"ofB", values.b}});
  Items moves;
  for (const auto& rating : review.ratings) {
    moves.push_back({{"move", moves.size() + 1},
                     {"text", describeMove(replay, moves.size(), names)},
                     {"grade", rating ? toString(rating->grade) : ""},
                     {"rating", rating ? describeRating(*rating) : ""}});
  }
  Items worst;
  for (const std::size_t index : review.worstMisses) worst.push_back(moves[index]);
  // The note on such a game's forfeit quotes the bot, and its rivals may be given this page.
  const bool isTournamentGame = replay.record().header().kind == MatchKind::Tournament;
  return render("replay.mustache",
                {{"a", replay.name(Side::A)},
                 {"b", replay.name(Side::B)},
                 {"report", report},
                 {"result", replay.result()},
                 {"rules", plainName(replay.rules())},
                 {"started", kit::printable(replay.started(), 40)},
                 {"date", date.value_or(utcDate(replay.started()))},
                 {"fingerprint", replay.verification().longFingerprint},
                 {"letters", lettersOnColumns ? "columns" : "rows"},
                 {"isRated", review.ratings.size() == replay.moves().size()},
                 {"isExact", review.exact},
                 {"fault", replay.fault().value_or("")},
                 {"table", table},
                 {"notes", isTournamentGame ? Items() : textItems(replay.notes())},
                 {"luck", textItems(describeLuck(replay, review))},
                 {"worst", worst},
                 {"moves", moves},
                 {"data", asScriptData(reviewJson(replay, review, {}, names))},
                 {"style", bundled(".css")},
                 {"script", bundled(".js")}});
}

std::string reviewForPage(const Replay& replay, const Review& review) {
  return reviewJson(replay, review, svgOf(raceChart(replay, review)));
}

}  // namespace battleship::html
