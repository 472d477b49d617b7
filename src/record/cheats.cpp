#include "battleship/record/cheats.h"

#include <fmt/format.h>

#include "battleship/core/audit.h"
#include "battleship/record/proofs.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Blames `side`'s entry of a kind, `skip` of them being passed over. `what` follows its name.
template <typename Kind>
Cheat blame(const MatchRecord& record, Side side, const std::string& what, std::size_t skip = 0) {
  for (std::size_t index = 0;; ++index) {
    const auto* entry = std::get_if<Kind>(&record.entries().at(index));
    if (entry != nullptr && entry->by == side && skip-- == 0) {
      return {index, record.header().players[side].name + what};
    }
  }
}

std::optional<Cheat> findLie(const MatchRecord& record, Side side) {
  const Rules& rules = record.header().rules;
  const std::span<const Shot> shots = record.match().gridOf(other(side)).shots();
  const auto answerAt = [&](std::size_t index) {
    return fmt::format("\"{}\" to shot {}, at {}", answerText(shots[index]), index + 1,
                       toString(shots[index].position));
  };
  if (const auto& fleet = record.fleets()[side]) {
    const auto lie = firstFalseAnswer(rules, *fleet, shots);
    if (!lie) return std::nullopt;
    const auto what = fmt::format("'s first false answer was {}: the truth was \"{}\"",
                                  answerAt(lie->index), answerText(lie->truth));
    return blame<Answer>(record, side, what, lie->index);
  }
  const auto index = firstImpossibleShot(rules, shots);
  if (!index) return std::nullopt;
  const std::string what = " gave answers that no fleet allows: they became impossible with ";
  return blame<Answer>(record, side, what + answerAt(*index), *index);
}

std::optional<std::string> whyRevealIsFalse(const MatchRecord& record,
                                            const FleetRevealed& reveal) {
  const LogHeader& header = record.header();
  if (reveal.fleet.empty()) {
    return fmt::format(" revealed {}, which is no fleet, in place of the one committed to",
                       kit::quote(reveal.text));
  }
  if (const auto why = whyIllegal(header.rules, reveal.fleet))
    return " had an illegal fleet: " + *why;
  // A commitment to another spelling of the fleet binds it just as well.
  const auto isCommitted = [&](std::string_view line) {
    return fleetCommitment(header, reveal.by, line, reveal.salt) ==
           record.commitments(reveal.by).fleetCommitment;
  };
  if ((isCommitted(reveal.text) || isCommitted(toString(header.rules, reveal.fleet))) &&
      record.fleets()[reveal.by] == ordered(header.rules, reveal.fleet)) {
    return std::nullopt;
  }
  const auto lie = findLie(record, reveal.by);
  return (header.rules.namesHits() ? " moved a ship, or swapped two names" : " moved a ship") +
         std::string(": the revealed fleet is not the one committed to") +
         (lie ? "; also, " + lie->what : "");
}

}  // namespace

std::optional<Cheat> findCheat(const MatchRecord& record, Side side) {
  const Commitments& commitments = record.commitments(side);
  if (commitments.roll &&
      rollCommitment(record.header(), side, *commitments.roll) != commitments.rollCommitment) {
    return blame<RollRevealed>(record, side, " revealed another roll than the one committed to");
  }
  const auto why =
      commitments.reveal ? whyRevealIsFalse(record, *commitments.reveal) : std::nullopt;
  return why ? blame<FleetRevealed>(record, side, *why) : findLie(record, side);
}

}  // namespace battleship
