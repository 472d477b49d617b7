#include "battleship/analysis/summary.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/record/log_json.h"
#include "battleship/record/verify.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::size_t kLongestText = 64;

Summary summarizeSide(const MatchRecord& record, std::span<const Move> moves, Side side) {
  const Rules& rules = record.header().rules;
  const PlayerInfo& opponent = record.header().players[other(side)];
  const bool isWon = record.outcome().value().winner == side;
  Summary summary{.result = isWon ? Summary::Result::Won : Summary::Result::Lost,
                  .opponent = kit::printable(kit::trim(opponent.name), kLongestText),
                  .opponentBot = kit::printable(opponent.bot, kLongestText),
                  .accuracy = accuracyOf(moves, side),
                  .rows = rules.rows,
                  .columns = rules.columns};
  const auto indexOf = [&](GridPosition cell) { return static_cast<int>(rules.indexOf(cell)); };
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

}  // namespace

PerSide<Summary> summarizeLog(std::string_view bytes) {
  const kit::Journal journal = kit::parseJournal(bytes);
  const MatchLog log = parseMatchLog(journal);
  const Verification verification = verify(log);
  // A log that shows the other side cheating is sound.
  if (verification.fault && verification.fairPlay != FairPlay::Violated) {
    throw InputError(
        fmt::format("line {}: {}", verification.fault->line, verification.fault->message));
  }
  if (!log.record.outcome()) {
    if (kit::trim(bytes.substr(journal.wholeBytes)).empty()) return {};
    throw InputError("it is cut off in the middle of a line");
  }
  const std::vector<Move> moves = movesOf(log.record);
  return {summarizeSide(log.record, moves, Side::A), summarizeSide(log.record, moves, Side::B)};
}

}  // namespace battleship
