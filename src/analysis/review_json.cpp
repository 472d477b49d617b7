#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "battleship/analysis/json.h"
#include "battleship/analysis/review_words.h"
#include "battleship/core/ship_names.h"
#include "kit/data/json.h"

namespace battleship {
namespace {

kit::Json cellNames(const auto& cells) {
  kit::Json names = kit::Json::array();
  for (const GridPosition cell : cells) names.push_back(toString(cell));
  return names;
}

/// Three hex digits a cell: its chance in thousandths, which is 0 only if there is none.
std::string heatOf(const Odds& odds) {
  std::string heat;
  for (const double chance : odds.cells) {
    heat += fmt::format("{:03x}", std::max(chance > 0 ? 1 : 0, static_cast<int>(1000 * chance)));
  }
  return heat;
}

/// Whether every sunken cell is known, although it may be open which ship lay on it.
bool knowsSunkenCells(const OpponentGrid& grid) {
  for (const Sinking& sinking : grid.sinkings()) {
    if (sinking.readings.empty()) return false;
    for (const Ship& ship : sinking.readings) {
      if ((ship.occupiedArea() & grid.wrecks()) != ship.occupiedArea()) return false;
    }
  }
  return true;
}

/// Whether other ships could cover the same sunken cells, as a 3 and a 2 cover those of a 5.
bool wrecksMayBeMisread(const OpponentGrid& grid) {
  if (grid.rules().touch != Touch::Yes) return false;
  for (const Sinking& sinking : grid.sinkings()) {
    if (!sinking.isKnown()) return true;
    const Ship ship = sinking.readings.front();
    if ((ship.areaWithSides() & grid.wrecks()) != ship.occupiedArea()) return true;
    // Bit n is set if some of the shorter ships have n cells together.
    unsigned sums = 1;
    for (const int length : grid.rules().fleet.lengths()) {
      if (length < ship.length()) sums |= sums << length;
    }
    if ((sums >> ship.length() & 1U) != 0) return true;
  }
  return false;
}

/// What the shooter knew, as marks with no order. It never claims more than the answers did: while
/// it is open which cells sank, they stay hits and the sinkings are only counted.
kit::Json knownPositionJson(const OpponentGrid& grid) {
  const bool marksSunk = knowsSunkenCells(grid);
  std::string marks(static_cast<std::size_t>(grid.rules().cells()), '.');
  for (const Shot& shot : grid.shots()) {
    const bool isSunk = marksSunk && grid.wrecks().contains(shot.position);
    marks[grid.rules().indexOf(shot.position)] = isSunk ? 'S' : shot.isHit() ? 'H' : 'M';
  }
  const bool losesNames = grid.rules().namesHits() && grid.hits() != grid.wrecks();
  kit::Json position{{"marks", marks},
                     {"partial", !marksSunk || losesNames || wrecksMayBeMisread(grid)}};
  if (!marksSunk) position["sunk_count"] = grid.sinkings().size();
  return position;
}

/// Each shot carries what it revealed, so that a page needs no rule of the game.
kit::Json shotsJson(const Replay& replay, const Review& review, ShipNames names) {
  const Rules& rules = replay.rules();
  PerSide<OpponentGrid> grids{OpponentGrid(rules), OpponentGrid(rules)};
  kit::Json shots = kit::Json::array();
  for (std::size_t index = 0; const Move& move : replay.moves()) {
    OpponentGrid& grid = grids[move.by];
    const Area water = grid.water();
    const Area wrecks = grid.wrecks();
    kit::Json position = move.placeInSalvo == 0 ? knownPositionJson(grid) : kit::Json();
    if (!move.isRepeat) grid.shotResult(move.shot);
    kit::Json shot{{"move", index + 1},
                   {"by", replay.name(move.by)},
                   {"side", seatNumber(move.by)},
                   {"cell", toString(move.shot.position)},
                   {"answer", answerText(move.shot)},
                   {"mark", grid.hits().contains(move.shot.position) ? "hit" : "miss"},
                   {"text", describeMove(replay, index, names)},
                   {"water", cellNames(grid.water() - water - grid.misses())},
                   {"sunk", cellNames(grid.wrecks() - wrecks)}};
    if (!position.is_null()) shot["position"] = std::move(position);
    if (move.called.size() > 1) shot["salvo"] = cellNames(move.called);
    if (move.shot.ship != 0) shot["ship"] = shipName(rules, move.shot.ship, names);
    if (index < review.ratings.size() && review.ratings[index]) {
      const Rating& rating = review.ratings[index].value();
      shot.update({{"chance", rating.chance},
                   {"best", toString(rating.best)},
                   {"best_chance", rating.bestChance},
                   {"grade", toString(rating.grade)},
                   {"rating", describeRating(rating)}});
      if (move.placeInSalvo == 0) shot["heat"] = heatOf(rating.odds);
    }
    shots.push_back(std::move(shot));
    ++index;
  }
  return shots;
}

kit::Json playerJson(const Replay& replay, const Review& review, Side side, ShipNames names) {
  const auto fleet = replay.record().outcome() ? replay.fleet(side) : std::nullopt;
  kit::Json ships = kit::Json::array();
  for (int place = 0; const Ship& ship : ordered(replay.rules(), fleet.value_or(Fleet{})))
    ships.push_back({{"at", toString(ship)}, {"name", shipName(replay.rules(), ++place, names)}});
  const ReviewSummary summary = summarizeReview(review, replay.moves(), side);
  kit::Json costliest = kit::Json::array();
  for (const CostlyShot& shot : summary.costliest)
    costliest.push_back({{"move", shot.index + 1}, {"text", shot.text}});
  const Performance& played = review.sides[side];
  return {{"name", replay.name(side)},
          {"expected_hits", played.expectedHits},
          {"luck", played.luck()},
          {"aim", played.shots > 0 ? kit::Json(played.aim()) : kit::Json()},
          {"ships", ships},
          {"costliest", costliest},
          {"luck_and_skill", summary.luckAndSkill}};
}

kit::Json reviewObject(const Replay& replay, const Review& review, ShipNames names) {
  kit::Json object{{"exact", review.exact},
                   {"rules", toString(replay.rules())},
                   {"rows", replay.rules().rows},
                   {"columns", replay.rules().columns}};
  for (const Side side : kSides)
    object["players"].push_back(playerJson(replay, review, side, names));
  for (const auto& [label, values] : summaryRows(replay, review))
    object["table"].push_back({label, values.a, values.b});
  object["worst_misses"] = kit::Json::array();
  for (const std::size_t index : review.worstMisses) object["worst_misses"].push_back(index + 1);
  object["shots"] = shotsJson(replay, review, names);
  return object;
}

/// To four places, but 0 and 1 stand for certainty alone.
double roundedChance(double chance) {
  if (chance <= 0 || chance >= 1) return chance;
  return std::clamp(std::round(chance * 1e4) / 1e4, 1e-4, 1 - 1e-4);
}

}  // namespace

std::string reviewJson(const Replay& replay, const Review& review, std::string_view chart,
                       ShipNames names) {
  kit::Json object = reviewObject(replay, review, names);
  if (!chart.empty()) object["chart"] = chart;
  return kit::compact(object);
}

std::string verdictJson(const Replay& replay, const Review* review) {
  const Verification& verification = replay.verification();
  const auto outcome = replay.record().outcome();
  kit::Json players = kit::Json::array();
  for (const Side side : kSides) {
    const Accuracy accuracy = accuracyOf(replay.moves(), side);
    players.push_back({{"name", replay.name(side)},
                       {"shots", accuracy.shots},
                       {"hits", accuracy.hits},
                       {"hints", replay.record().hintsUsed(side)}});
  }
  const auto& fault = verification.fault;
  kit::Json verdict{
      {"verified", verification.verified()},
      {"finished", verification.finished},
      {"moves", replay.moves().size()},
      {"fault",
       fault ? kit::Json{{"line", fault->line}, {"message", fault->message}} : kit::Json()},
      {"fair_play", toString(verification.fairPlay)},
      {"fingerprint",
       verification.fingerprint.empty() ? kit::Json() : kit::Json(verification.fingerprint)},
      {"long_fingerprint",
       verification.fingerprint.empty() ? kit::Json() : kit::Json(verification.longFingerprint)},
      {"rules", toString(replay.rules())},
      {"players", players},
      {"winner", outcome ? kit::Json(replay.name(outcome->winner)) : kit::Json()},
      {"reason", outcome ? kit::Json(toString(outcome->reason)) : kit::Json()}};
  if (review != nullptr) verdict["review"] = reviewObject(replay, *review, ShipNames::Classic);
  return kit::compact(verdict);
}

std::string hintJson(const Odds& odds, const Salvo& cells) {
  kit::Json hint{{"exact", odds.exact}, {"cells", cellNames(cells)}};
  for (const double chance : odds.cells) hint["chances"].push_back(roundedChance(chance));
  return kit::compact(hint);
}

}  // namespace battleship
