#include "battleship/ui/replay/replay_data.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/ship_names.h"
#include "battleship/ui/replay/replay_text.h"
#include "kit/data/json.h"

namespace battleship::ui {
namespace {

int indexOf(GridPosition cell, const Rules& rules) {
  return cell.rowIndex() * rules.columns + cell.columnIndex();
}

kit::Json indexesOf(const Area& cells, const Rules& rules) {
  kit::Json indexes = kit::Json::array();
  for (const GridPosition cell : cells) indexes.push_back(indexOf(cell, rules));
  return indexes;
}

/// Three hex digits a cell: its chance in thousandths, which is 0 only if there is none.
std::string heatOf(const Odds& odds) {
  std::string heat;
  for (const double chance : odds.cells) {
    heat += fmt::format("{:03x}", std::max(chance > 0 ? 1 : 0, static_cast<int>(1000 * chance)));
  }
  return heat;
}

kit::Json shipsOf(const Replay& replay, Side side) {
  const auto fleet = replay.record().outcome() ? replay.fleet(side) : std::nullopt;
  kit::Json ships = kit::Json::array();
  const Rules& rules = replay.rules();
  int place = 0;
  for (const Ship& ship : ordered(rules, fleet.value_or(Fleet{}))) {
    ships.push_back(
        {indexOf(ship.bow(), rules), indexOf(ship.stern(), rules), shipName(rules, ++place)});
  }
  return ships;
}

/// Each move carries what it revealed, so that the script needs no rule of the game.
kit::Json movesJson(const Replay& replay, const Review& review) {
  const Rules& rules = replay.rules();
  PerSide<OpponentGrid> grids{OpponentGrid(rules), OpponentGrid(rules)};
  kit::Json moves = kit::Json::array();
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    const Move& move = replay.moves()[index];
    OpponentGrid& grid = grids[move.by];
    const Area water = grid.water();
    const Area wrecks = grid.wrecks();
    if (!move.isRepeat) grid.shotResult(move.shot);
    kit::Json entry{{"by", static_cast<int>(move.by)},
                    {"cell", indexOf(move.shot.position, rules)},
                    {"mark", grid.hits().contains(move.shot.position) ? "hit" : "miss"},
                    {"text", describeMove(replay, index)},
                    {"water", indexesOf(grid.water() - water - grid.misses(), rules)},
                    {"sunk", indexesOf(grid.wrecks() - wrecks, rules)}};
    if (move.shot.ship != 0) entry["ship"] = shipName(rules, move.shot.ship);
    if (index < review.ratings.size() && review.ratings[index]) {
      const auto& rating = review.ratings[index];
      entry.update({{"rating", describeRating(*rating)},
                    {"grade", toString(rating->grade)},
                    {"best", indexOf(rating->best, rules)},
                    {"heat", heatOf(rating->odds)}});
    }
    moves.push_back(entry);
  }
  return moves;
}

kit::Json summaryJson(const ReviewSummary& summary) {
  kit::Json costliest = kit::Json::array();
  for (const CostlyShot& shot : summary.costliest) {
    costliest.push_back({{"move", shot.index + 1}, {"text", shot.text}});
  }
  return {{"costliest", costliest}, {"luck_and_skill", summary.luckAndSkill}};
}

}  // namespace

std::string replayData(const Replay& replay, const Review& review) {
  kit::Json table = kit::Json::array();
  for (const auto& [label, values] : summaryRows(replay, review)) {
    table.push_back({label, values.a, values.b});
  }
  kit::Json data{{"rows", replay.rules().rows},
                 {"columns", replay.rules().columns},
                 {"moves", movesJson(replay, review)},
                 {"table", table}};
  for (const Side side : kSides) {
    data["names"].push_back(replay.name(side));
    data["ships"].push_back(shipsOf(replay, side));
    data["summaries"].push_back(summaryJson(summarizeReview(review, replay.moves(), side)));
  }
  return kit::compact(data);
}

}  // namespace battleship::ui
