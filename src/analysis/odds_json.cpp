#include "battleship/analysis/odds_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/analysis/odds_words.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/wording.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

Area readCells(const kit::Fields& fields, std::string_view key, const Rules& rules) {
  Area cells;
  if (!fields.has(key)) return cells;
  for (const std::string& text : fields.texts(key)) cells.insert(readCell(text, key, rules));
  return cells;
}

kit::Json oddsObject(const Rules& rules, const Odds& odds) {
  kit::Json json{{"exact", odds.exact}};
  if (odds.exact) json["layouts"] = odds.layouts;
  json["stderr"] = odds.error;
  json["best"] = odds.best.isValid() ? kit::Json(toString(odds.best)) : kit::Json();
  json["rules"] = toString(rules);
  for (auto row = odds.cells.begin(); row != odds.cells.end(); row += odds.columns) {
    json["cells"].push_back(std::vector(row, row + odds.columns));
  }
  return json;
}

kit::Json changeObject(const MarkChange& change) {
  return {{"cell", toString(change.cell)}, {"mark", toString(change.mark)}};
}

}  // namespace

GridPosition readCell(std::string_view text, std::string_view key, const Rules& rules) {
  const std::optional<GridPosition> cell = GridPosition::parse(text);
  if (cell && rules.contains(*cell)) return *cell;
  const std::string cause =
      cell ? offTheBoard(rules, *cell) : kit::quote(text) + " is not a cell such as B7";
  throw kit::FieldError(fmt::format("\"{}\": {}", key, cause), key);
}

Position readPosition(const kit::Fields& fields, const Rules& rules,
                      const std::vector<std::string>& otherKeys) {
  constexpr std::array<std::string_view, 5> kKeys{"rules", "misses", "hits", "sunk", "sunk_count"};
  for (const std::string& key : fields.keys()) {
    if (std::find(kKeys.begin(), kKeys.end(), key) != kKeys.end()) continue;
    if (std::find(otherKeys.begin(), otherKeys.end(), key) != otherKeys.end()) continue;
    throw InputError(fmt::format("{} is not understood: the keys of a position are {}",
                                 kit::quote(key), kit::joined(kKeys, ", ")));
  }
  Position position{fields.has("rules") ? fields.parsed("rules", Rules::parse) : rules};
  position.misses = readCells(fields, "misses", position.rules);
  position.hits = readCells(fields, "hits", position.rules);
  position.sunk = readCells(fields, "sunk", position.rules);
  position.sunkCount = fields.optionalNumber("sunk_count", position.rules.fleet.ships());
  requireWellFormed(position);
  return position;
}

std::string oddsJson(const Rules& rules, const Odds& odds) {
  return kit::compact(oddsObject(rules, odds));
}

std::string oddsJson(const Position& position, const Odds& odds) {
  kit::Json json = oddsObject(position.rules, odds);
  const ShipsAfloat afloat = shipsAfloatIn(position);
  json["afloat"] = kit::Json::array();
  for (int length = kMaxShipLength; length >= 1; --length) {
    if (afloat.most[length] == 0) continue;
    json["afloat"].push_back(
        {{"length", length}, {"fewest", afloat.fewest[length]}, {"most", afloat.most[length]}});
  }
  json["summary"] = oddsSummary(position, odds);
  json["advice"] = oddsAdvice(position, odds);
  return kit::compact(json);
}

std::string refusalJson(const NoFleetFits& refusal) {
  const auto& [single, series] = refusal.mend;
  kit::Json json{{"error", refusal.what()}};
  if (single || !series.empty()) json["mend"] = changeObject(single ? *single : series.front());
  for (const MarkChange& change : series) json["series"].push_back(changeObject(change));
  return kit::compact(json);
}

}  // namespace battleship
