#include "battleship/app/stats/match_summary.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/record/match_journal.h"
#include "battleship/record/sheet_log.h"
#include "battleship/record/verify.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

constexpr std::size_t kLongestText = 64;

SideSummary summarizeSide(const MatchRecord& record, std::span<const Move> moves, Side side) {
  const PlayerInfo& player = record.header().players[side];
  SideSummary summary{kit::printable(kit::trim(player.name), kLongestText),
                      kit::printable(player.bot, kLongestText),
                      accuracyOf(moves, side),
                      {},
                      {},
                      {}};
  const auto indexOf = [&](GridPosition cell) {
    return cell.rowIndex() * record.header().rules.columns + cell.columnIndex();
  };
  for (const Ship& ship : record.fleets()[side].value_or(Fleet{})) {
    for (int step = 0; step < ship.length(); ++step)
      summary.ships.push_back(indexOf(ship.cell(step)));
  }
  for (const Move& move : moves) {
    if (move.by == side && !move.isRepeat && summary.opening.size() < kOpeningShots)
      summary.opening.push_back(indexOf(move.shot.position));
  }
  return summary;
}

kit::Json sideToJson(const SideSummary& side) {
  return kit::Json::array(
      {side.name, side.bot, side.accuracy.shots, side.accuracy.hits, side.ships, side.opening,
       side.costs ? kit::Json::array({side.costs->aim, side.costs->wasted}) : kit::Json()});
}

SideSummary sideFromJson(const kit::Json& json) {
  SideSummary side{json.at(0), json.at(1), {json.at(2), json.at(3)}, json.at(4), json.at(5), {}};
  if (const kit::Json& costs = json.at(6); !costs.is_null())
    side.costs = ShotCosts{costs.at(0), costs.at(1)};
  return side;
}

}  // namespace

MatchSummary summarizeLog(std::string_view bytes) {
  const kit::Journal journal = kit::parseJournal(bytes);
  if (journal.format == kSheetFormat) return {};
  const MatchLog log = parseMatchLog(journal);
  const Verification verification = verify(log);
  // A log that shows the other side cheating is sound.
  if (verification.fault && verification.fairPlay != FairPlay::Violated) {
    throw InputError(
        fmt::format("line {}: {}", verification.fault->line, verification.fault->message));
  }
  const auto outcome = log.record.outcome();
  if (!outcome && !kit::trim(bytes.substr(journal.wholeBytes)).empty())
    throw InputError("it is cut off in the middle of a line");

  const LogHeader& header = log.record.header();
  const std::vector<Move> moves = movesOf(log.record);
  return {true,
          kit::printable(header.started, kLongestText),
          header.rules.rows,
          header.rules.columns,
          verification.fingerprint,
          header.owner,
          outcome ? std::optional(outcome->winner) : std::nullopt,
          {summarizeSide(log.record, moves, Side::A), summarizeSide(log.record, moves, Side::B)}};
}

std::string toLine(const MatchSummary& summary) {
  const auto letter = [](std::optional<Side> side) { return side ? toString(*side) : ""; };
  return kit::compact(
      kit::Json::array({summary.isMatch, summary.started, summary.rows, summary.columns,
                        summary.fingerprint, letter(summary.owner), letter(summary.winner),
                        sideToJson(summary.sides.a), sideToJson(summary.sides.b)}));
}

std::optional<MatchSummary> parseSummary(std::string_view line) try {
  const auto side = [](const std::string& letter) {
    return letter.empty() ? std::nullopt
                          : std::optional(letter == toString(Side::A) ? Side::A : Side::B);
  };
  const kit::Json json = kit::parseJson(line);
  return MatchSummary{json.at(0),       json.at(1),
                      json.at(2),       json.at(3),
                      json.at(4),       side(json.at(5)),
                      side(json.at(6)), {sideFromJson(json.at(7)), sideFromJson(json.at(8))}};
} catch (const kit::Json::exception&) {
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace battleship::app
