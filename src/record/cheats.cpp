#include "battleship/record/cheats.h"

#include <fmt/core.h>

#include "battleship/core/audit.h"
#include "battleship/record/proofs.h"

namespace battleship {
namespace {

class Audit {
 public:
  Audit(const MatchRecord& record, Side side)
      : record_(record),
        side_(side),
        pledges_(record.pledges(side)),
        name_(record.header().players[side].name),
        rules_(record.header().rules),
        shots_(record.match().gridOf(other(side)).shots()) {}

  [[nodiscard]] std::optional<Cheat> roll() const {
    if (!pledges_.roll ||
        rollCommitment(record_.header(), side_, *pledges_.roll) == pledges_.rollCommitment) {
      return std::nullopt;
    }
    return Cheat{indexOf<RollRevealed>(0),
                 name_ + " revealed another roll than the one committed to"};
  }

  [[nodiscard]] std::optional<Cheat> reveal() const {
    if (!pledges_.reveal) return std::nullopt;
    const Fleet& fleet = pledges_.reveal->fleet;
    if (const auto why = whyIllegal(rules_, fleet)) {
      return Cheat{indexOf<FleetRevealed>(0),
                   fmt::format("{} had an illegal fleet: {}", name_, *why)};
    }
    if (fleetCommitment(record_.header(), side_, fleet, pledges_.reveal->salt) ==
            pledges_.fleetCommitment &&
        record_.fleets()[side_] == canonical(fleet)) {
      return std::nullopt;
    }
    const auto lie = answers();
    return Cheat{indexOf<FleetRevealed>(0),
                 fmt::format("{} moved a ship: the revealed fleet is not the one committed to{}",
                             name_, lie ? "; also, " + lie->what : "")};
  }

  [[nodiscard]] std::optional<Cheat> answers() const {
    if (const auto& fleet = record_.fleets()[side_]) {
      const auto lie = firstFalseAnswer(rules_, *fleet, shots_);
      if (!lie) return std::nullopt;
      return Cheat{indexOf<Answer>(lie->index),
                   fmt::format("{}'s first false answer was {}: the truth was \"{}\"", name_,
                               answerAt(lie->index), answerText(lie->truth))};
    }
    const auto index = firstImpossibleShot(rules_, shots_);
    if (!index) return std::nullopt;
    return Cheat{indexOf<Answer>(*index),
                 fmt::format("{} gave answers that no fleet allows: they became impossible with {}",
                             name_, answerAt(*index))};
  }

 private:
  /// Where this side's entry of a kind stands, `skip` of them being passed over.
  template <typename Kind>
  [[nodiscard]] std::size_t indexOf(std::size_t skip) const {
    for (std::size_t index = 0;; ++index) {
      const auto* entry = std::get_if<Kind>(&record_.entries().at(index));
      if (entry != nullptr && entry->by == side_ && skip-- == 0) return index;
    }
  }

  [[nodiscard]] std::string answerAt(std::size_t index) const {
    return fmt::format("\"{}\" to shot {}, at {}", answerText(shots_[index]), index + 1,
                       toString(shots_[index].position));
  }

  const MatchRecord& record_;
  Side side_;
  const Pledges& pledges_;
  const std::string& name_;
  const Rules& rules_;
  std::span<const Shot> shots_;
};

}  // namespace

std::optional<Cheat> findCheat(const MatchRecord& record, Side side) {
  const Audit audit(record, side);
  if (auto cheat = audit.roll()) return cheat;
  if (auto cheat = audit.reveal()) return cheat;
  return audit.answers();
}

}  // namespace battleship
