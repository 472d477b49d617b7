#pragma once

#include <optional>
#include <vector>

#include "battleship/core/match.h"
#include "battleship/record/log_entry.h"

namespace battleship {

/// What one side has put forward to prove its fair play.
struct Commitments {
  std::optional<Digest> fleetCommitment;
  std::optional<Digest> rollCommitment;
  std::optional<Secret> roll;
  std::optional<FleetRevealed> reveal;
  std::optional<Signature> signature;
};

/// A log's entries, folded. It holds them to the rules and to their order; whether the answers and
/// commitments in them are true is for `verify.h`.
class MatchRecord {
 public:
  explicit MatchRecord(LogHeader header);

  /// Throws `IllegalMove`, and changes nothing, if the entry cannot come next.
  void apply(const LogEntry& entry);

  [[nodiscard]] const LogHeader& header() const { return header_; }
  [[nodiscard]] const std::vector<LogEntry>& entries() const { return entries_; }
  /// The entries that made `match()`: apply the first so many to a `Match` to go back in time.
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  [[nodiscard]] const Match& match() const { return match_; }
  /// The legal fleets that were placed here or revealed, each as `ordered` gives it.
  [[nodiscard]] const PerSide<std::optional<Fleet>>& fleets() const { return fleets_; }
  [[nodiscard]] const Commitments& commitments(Side side) const { return commitments_[side]; }
  [[nodiscard]] int hintsUsed(Side side) const { return hints_[side]; }
  /// At most one hint is logged for each shot.
  [[nodiscard]] bool mayUseHint(Side side) const {
    return hints_[side] <= match_.shotsBy(side) && !commitments_[side].reveal && !end_;
  }
  /// The true answer of `side`, whose fleet is known, to the next cell called.
  [[nodiscard]] Answer nextAnswer(Side side) const;
  /// A log without its end is unfinished.
  [[nodiscard]] const std::optional<End>& end() const { return end_; }
  [[nodiscard]] std::optional<Outcome> outcome() const {
    return end_ ? end_->outcome : match_.outcome();
  }
  /// Whether the match is played under the protocol's extension, with commitments.
  [[nodiscard]] bool usesCommitments() const {
    return header_.players.a.key && header_.players.b.key;
  }

 private:
  void fold(const Start& start);
  void fold(const Call& call);
  void fold(const Answer& answer) { play(answer); }
  void fold(const Repeat& repeat);
  void fold(const Forfeit& forfeit);
  void fold(const FleetPlaced& placed);
  void fold(const FleetCommitted& committed);
  void fold(const RollCommitted& committed);
  void fold(const RollRevealed& revealed);
  void fold(const FleetRevealed& revealed);
  void fold(const Signed& signing);
  void fold(const HintUsed& hint);
  void fold(const Note& /*note*/) {}
  void fold(const End& end);
  void play(const Event& event);
  [[nodiscard]] bool mayCrossForfeit(Side sender) const;

  LogHeader header_;
  std::vector<LogEntry> entries_;
  std::vector<Event> events_;
  Match match_;
  PerSide<std::optional<Fleet>> fleets_;
  PerSide<Commitments> commitments_;
  PerSide<int> hints_;
  PerSide<bool> forfeited_;
  bool callCrossed_ = false;
  std::optional<End> end_;
};

}  // namespace battleship
