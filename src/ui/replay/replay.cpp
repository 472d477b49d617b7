#include "battleship/ui/replay/replay.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/record/match_journal.h"
#include "battleship/record/sheet_log.h"

namespace battleship::ui {

Replay::Replay(MatchRecord record, Verification verification)
    : record_(std::move(record)), verification_(std::move(verification)), moves_(movesOf(record_)) {
  for (const Side side : kSides) {
    names_[side] = printable(trim(record_.header().players[side].name), kMaxNameLength);
    if (names_[side].empty()) names_[side] = side == Side::A ? "Side A" : "Side B";
  }
  if (names_.a == names_.b) names_.b += "#2";
}

Replay Replay::open(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw InputError(shown(path) + " is a folder, and holds no tournament");
  }
  const Journal journal = readJournal(path);
  if (journal.format == kSheetFormat) {
    throw InputError(shown(path) + " is a paper sheet, not a match: 'battleship resume' opens it");
  }
  try {
    const MatchLog log = parseMatchLog(journal);
    return {log.record, verify(log)};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", shown(path), error.what()));
  }
}

Replay Replay::of(const MatchRecord& record) {
  // Numbered as they would be in a log, below its header.
  std::vector<int> lines(record.entries().size());
  std::iota(lines.begin(), lines.end(), 2);
  return {record, verify(MatchLog{record, lines, {}, std::nullopt})};
}

std::optional<Fleet> Replay::fleet(Side side) const {
  const bool mayShow = record_.outcome() || record_.header().owner == side;
  return mayShow ? record_.fleets()[side] : std::nullopt;
}

OpponentGrid Replay::gridAfter(std::size_t moves, Side shooter) const {
  return battleship::gridAfter(rules(), std::span(moves_).first(moves), shooter);
}

std::string Replay::title() const { return names_.a + " against " + names_.b; }

std::string Replay::date() const {
  constexpr std::size_t kUpToMinutes = 16;
  std::string date = printable(record_.header().started, kUpToMinutes);
  if (date.size() < kUpToMinutes) return date;
  std::replace(date.begin(), date.end(), 'T', ' ');
  return date + " UTC";
}

std::string Replay::result() const {
  const auto outcome = record_.outcome();
  if (!outcome) return fault() ? "The log breaks off here." : "The match is unfinished.";
  return fmt::format("{} wins: {} {}.", names_[outcome->winner], names_[other(outcome->winner)],
                     describeLoss(outcome->reason));
}

std::optional<std::string> Replay::fault() const {
  const auto& fault = verification_.fault;
  if (!fault) return std::nullopt;
  return fmt::format("line {}: {}", fault->line, printable(fault->message, 400));
}

}  // namespace battleship::ui
