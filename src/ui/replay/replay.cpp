#include "battleship/ui/replay/replay.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "battleship/core/errors.h"
#include "battleship/files/match_journal.h"
#include "battleship/files/sheet_log.h"
#include "kit/files/files.h"
#include "kit/text/local_time.h"
#include "kit/text/text.h"

namespace battleship::ui {

Replay::Replay(MatchRecord record, Verification verification)
    : record_(std::move(record)), verification_(std::move(verification)), moves_(movesOf(record_)) {
  for (const Side side : kSides) {
    names_[side] = kit::printable(kit::trim(record_.header().players[side].name), kMaxText);
    if (names_[side].empty()) names_[side] = side == Side::A ? "Side A" : "Side B";
  }
  if (names_.a == names_.b) names_.b += "#2";
}

Replay Replay::open(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw InputError(kit::escaped(path) + " is a folder, and holds no tournament");
  }
  const kit::Journal journal = kit::readJournal(path);
  if (journal.format == kSheetFormat) {
    throw InputError(kit::escaped(path) +
                     " is a paper sheet, not a match: 'battleship resume' opens it");
  }
  try {
    const MatchLog log = parseMatchLog(journal);
    return {log.record, verify(log)};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", kit::escaped(path), error.what()));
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
  std::string date = kit::printable(record_.header().started, kUpToMinutes);
  if (date.size() < kUpToMinutes) return date;
  std::replace(date.begin(), date.end(), 'T', ' ');
  return date + " UTC";
}

std::string Replay::localDate() const {
  return kit::localTime(record_.header().started).value_or(date());
}

std::string Replay::result() const {
  const auto outcome = record_.outcome();
  if (!outcome) return fault() ? "The log breaks off here." : "The match is unfinished.";
  return fmt::format("{} wins: {} {}.", names_[outcome->winner], names_[other(outcome->winner)],
                     describeLoss(outcome->reason));
}

std::optional<std::string> Replay::refereeNote() const {
  const LogHeader& header = record_.header();
  if (!header.isRefereedByPlayer()) return std::nullopt;
  return fmt::format("Refereed by {}'s machine, which held both fleets.",
                     names_[header.owner.value()]);
}

std::vector<std::string> Replay::notes() const {
  std::vector<std::string> notes;
  if (const auto referee = refereeNote()) notes.push_back(*referee);
  for (const LogEntry& entry : record_.entries()) {
    if (const auto* note = std::get_if<Note>(&entry)) notes.push_back(note->text);
  }
  if (record_.end() && !record_.end()->detail.empty()) notes.push_back(record_.end()->detail);
  for (std::string& note : notes) note = kit::printable(note, kMaxText);
  return notes;
}

std::optional<std::string> Replay::fault() const {
  const auto& fault = verification_.fault;
  if (!fault) return std::nullopt;
  return fmt::format("line {}: {}", fault->line, kit::printable(fault->message, kMaxText));
}

}  // namespace battleship::ui
