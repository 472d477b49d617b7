#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/play/moves.h"
#include "battleship/record/verify.h"

namespace battleship {

/// The start in a log's header as "2026-12-25 10:30 UTC", or empty.
[[nodiscard]] std::string utcDate(std::string_view started);

/// A recorded match, as it may be shown. Every text that it gives is safe to print.
class Replay {
 public:
  /// A log with a fault is shown as far as it goes.
  explicit Replay(const MatchLog& log);
  /// For a match that comes from no log, and so has only its answers to check.
  [[nodiscard]] static Replay of(const MatchRecord& record);

  [[nodiscard]] const MatchRecord& record() const { return record_; }
  [[nodiscard]] const Rules& rules() const { return record_.header().rules; }
  [[nodiscard]] const std::string& started() const { return record_.header().started; }
  [[nodiscard]] const Verification& verification() const { return verification_; }
  [[nodiscard]] std::span<const Move> moves() const { return moves_; }
  /// The two names always differ.
  [[nodiscard]] const std::string& name(Side side) const { return names_[side]; }
  /// Whose log it is, or else side A.
  [[nodiscard]] Side home() const { return record_.header().owner.value_or(Side::A); }

  /// Nothing if the fleet is unknown, or must stay hidden because the match can still go on.
  [[nodiscard]] std::optional<Fleet> fleet(Side side) const;
  /// What `shooter` knew after so many moves of the match.
  [[nodiscard]] OpponentGrid gridAfter(std::size_t moves, Side shooter) const;

  /// "Ann against Bob".
  [[nodiscard]] std::string title() const;
  /// "Ann wins: Bob resigned." or "The match is unfinished."
  [[nodiscard]] std::string result() const;
  /// Who refereed, if that was one of the players.
  [[nodiscard]] std::optional<std::string> refereeNote() const;
  /// What the log remarks on, such as the cause of a forfeit.
  [[nodiscard]] std::vector<std::string> notes() const;
  /// "line 7: ...", if the log has a fault.
  [[nodiscard]] std::optional<std::string> fault() const;

 private:
  static constexpr std::size_t kMaxText = 600;

  MatchRecord record_;
  Verification verification_;
  std::vector<Move> moves_;
  PerSide<std::string> names_;
};

/// Whether the log is sound and finished, and what it proves, in a few lines.
[[nodiscard]] std::string verdictText(const Replay& replay);

}  // namespace battleship
