#include "battleship/ui/replay/replay_page.h"

#include <fmt/core.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/record/journal.h"
#include "battleship/ui/replay/replay_text.h"

namespace battleship::ui {
namespace {

constexpr std::string_view kTemplate =
#include "embedded/ui/replay/page.html.inc"
    ;
constexpr std::string_view kStyle =
#include "embedded/ui/replay/page.css.inc"
    ;
constexpr std::string_view kScript =
#include "embedded/ui/replay/page.js.inc"
    ;

/// Fills each `{{name}}` in one pass, so that a value is never searched for more of them.
std::string filled(std::string_view text, const std::map<std::string_view, std::string>& values) {
  std::string page;
  for (auto open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
    const std::size_t close = text.find("}}", open);
    page.append(text.substr(0, open)).append(values.at(text.substr(open + 2, close - open - 2)));
    text.remove_prefix(close + 2);
  }
  return page.append(text);
}

int indexOf(GridPosition cell, const Rules& rules) {
  return cell.rowIndex() * rules.columns + cell.columnIndex();
}

Json indexesOf(const Area& cells, const Rules& rules) {
  Json indexes = Json::array();
  for (const GridPosition cell : cells) indexes.push_back(indexOf(cell, rules));
  return indexes;
}

/// Three hex digits a cell: its chance in thousandths.
std::string heatOf(const Odds& odds) {
  std::string heat;
  for (const double chance : odds.cells) {
    heat += fmt::format("{:03x}", static_cast<int>(1000 * chance));
  }
  return heat;
}

Json shipsOf(const Replay& replay, Side side) {
  const auto fleet = replay.record().outcome() ? replay.fleet(side) : std::nullopt;
  Json ships = Json::array();
  for (const Ship& ship : fleet.value_or(Fleet{})) {
    ships.push_back({indexOf(ship.bow(), replay.rules()), indexOf(ship.stern(), replay.rules())});
  }
  return ships;
}

/// Each move carries what it revealed, so that the script needs no rule of the game.
Json dataOf(const Replay& replay, const Review& review) {
  const Rules& rules = replay.rules();
  PerSide<OpponentGrid> grids{OpponentGrid(rules), OpponentGrid(rules)};
  Json moves = Json::array();
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    const Move& move = replay.moves()[index];
    OpponentGrid& grid = grids[move.by];
    const Area water = grid.water();
    const Area wrecks = grid.wrecks();
    if (!move.isRepeat) grid.shotResult(move.shot);
    Json entry{{"by", static_cast<int>(move.by)},
               {"cell", indexOf(move.shot.position, rules)},
               {"mark", grid.hits().contains(move.shot.position) ? "hit" : "miss"},
               {"text", tellMove(replay, index)},
               {"water", indexesOf(grid.water() - water - grid.misses(), rules)},
               {"sunk", indexesOf(grid.wrecks() - wrecks, rules)}};
    if (const auto& rating = review.ratings[index]) {
      entry.update({{"rating", tellRating(*rating)},
                    {"grade", toString(rating->grade)},
                    {"best", indexOf(rating->best, rules)},
                    {"heat", heatOf(rating->odds)}});
    }
    moves.push_back(entry);
  }
  return {{"rows", rules.rows},
          {"columns", rules.columns},
          {"ships", Json::array({shipsOf(replay, Side::A), shipsOf(replay, Side::B)})},
          {"moves", moves}};
}

/// No `</script>` or `<!--` can survive in it.
std::string asScriptData(const Json& data) {
  std::string safe;
  for (const char c : data.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    safe += c == '<' ? std::string("\\u003c") : std::string(1, c);
  }
  return safe;
}

std::string summaryTable(const Replay& replay, const Review& review) {
  std::string html;
  for (const auto& [label, values] : summaryRows(replay, review)) {
    html += fmt::format("<tr><th scope=\"row\">{}<td>{}<td>{}\n", label, values.a, values.b);
  }
  return html;
}

std::string moveItem(const Replay& replay, const Review& review, std::size_t index) {
  const auto& rating = review.ratings[index];
  return fmt::format(
      "<li class=\"{0}\"><a href=\"#{1}\"><b>{1}.</b> <bdi>{2}</bdi> <small>{3}</small></a>\n",
      rating ? toString(rating->grade) : "", index + 1, escapeHtml(tellMove(replay, index)),
      rating ? tellRating(*rating) : "not rated");
}

}  // namespace

std::string replayPage(const Replay& replay, const Review& review) {
  std::string worst = review.worstMisses.empty() ? "<li>No miss had a better choice.\n" : "";
  for (const std::size_t index : review.worstMisses) worst += moveItem(replay, review, index);
  std::string moves;
  for (std::size_t index = 0; index < replay.moves().size(); ++index) {
    moves += moveItem(replay, review, index);
  }
  std::string luck;
  for (const std::string& line : tellLuck(replay, review)) {
    luck += fmt::format("<p>{}</p>\n", escapeHtml(line));
  }
  std::string facts = toString(replay.rules());
  if (!replay.date().empty()) facts += " · " + replay.date();
  if (!replay.verification().fingerprint.empty()) {
    facts += " · fingerprint " + replay.verification().fingerprint;
  }
  const auto fault = replay.fault();
  return filled(kTemplate,
                {{"title", escapeHtml(replay.title())},
                 {"a", escapeHtml(replay.name(Side::A))},
                 {"b", escapeHtml(replay.name(Side::B))},
                 {"result", escapeHtml(replay.result())},
                 {"facts", escapeHtml(facts)},
                 {"warning", fault ? escapeHtml("The log fails verification at " + *fault) : ""},
                 {"count", std::to_string(replay.moves().size())},
                 {"summary", summaryTable(replay, review)},
                 {"estimates", review.exact ? "" : "Some chances are estimates."},
                 {"luck", luck},
                 {"worst", worst},
                 {"moves", moves},
                 {"data", asScriptData(dataOf(replay, review))},
                 {"style", std::string(kStyle)},
                 {"script", std::string(kScript)}});
}

void requireNoLogAt(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return;
  std::string start(4096, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  // Logs and sheets, even damaged ones, have lines that start an object; no page starts so.
  const bool isJson = start.find('{') < 4 || start.find("\"battleship-") < start.find('<');
  if (isJson || path.extension() == ".jsonl") {
    throw InputError(shown(path) + " is a log, and is never overwritten; give another name");
  }
}

}  // namespace battleship::ui
