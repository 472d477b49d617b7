#include "battleship/analysis/replay.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "kit/text/text.h"

namespace battleship {

std::string utcDate(std::string_view started) {
  constexpr std::size_t kUpToMinutes = 16;
  std::string date = kit::printable(started, kUpToMinutes);
  if (date.size() < kUpToMinutes) return date;
  std::replace(date.begin(), date.end(), 'T', ' ');
  return date + " UTC";
}

Replay::Replay(const MatchLog& log)
    : record_(log.record), verification_(verify(log)), moves_(movesOf(record_)) {
  for (const Side side : kSides) {
    names_[side] = kit::printable(kit::trim(record_.header().players[side].name), kMaxText);
    if (names_[side].empty()) names_[side] = side == Side::A ? "Side A" : "Side B";
  }
  if (names_.a == names_.b) names_.b += "#2";
}

Replay Replay::of(const MatchRecord& record) {
  // Numbered as they would be in a log, below its header.
  std::vector<int> lines(record.entries().size());
  std::iota(lines.begin(), lines.end(), 2);
  return Replay({record, lines, {}, std::nullopt});
}

std::optional<Fleet> Replay::fleet(Side side) const {
  const bool mayShow = record_.outcome() || record_.header().owner == side;
  return mayShow ? record_.fleets()[side] : std::nullopt;
}

OpponentGrid Replay::gridAfter(std::size_t moves, Side shooter) const {
  return battleship::gridAfter(rules(), std::span(moves_).first(moves), shooter);
}

std::string Replay::title() const { return names_.a + " against " + names_.b; }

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

std::string verdictText(const Replay& replay) {
  const Verification& verification = replay.verification();
  const std::string moves = kit::pluralised(std::ssize(replay.moves()), "move");
  std::string text;
  if (const auto fault = replay.fault()) {
    text = fmt::format("Verification FAILED at {}\n", *fault);
  } else if (verification.finished) {
    text = fmt::format("Verified: a finished match of {}. {}\n", moves, replay.result());
  } else {
    text = fmt::format("Verified as far as it goes: the log is unfinished, after {}.\n", moves);
  }
  text += fmt::format("Fair play: {}\n", toString(verification.fairPlay));
  if (const auto referee = replay.refereeNote()) {
    text += *referee + " The result rests on trust in that player.\n";
  } else if (replay.record().header().kind == MatchKind::Web) {
    text += "Refereed by the machine that served it, which knew both fleets. Nobody signed.\n";
  }
  if (!verification.longFingerprint.empty())
    text += "Fingerprint: " + verification.longFingerprint + '\n';
  return text;
}

}  // namespace battleship
