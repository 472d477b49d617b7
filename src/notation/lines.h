#pragma once

#include "battleship/core/rules.h"
#include "battleship/core/shot.h"
#include "battleship/notation/entries.h"
#include "battleship/notation/fault.h"
#include "battleship/notation/tokens.h"

namespace battleship::notation {

struct ShipLine {
  std::vector<Ship> ships;
  bool hasEnds = false;
  bool hasDirection = false;
  /// Cells that were read as several ships, but may have been meant as one, which is bent.
  std::string bent{};
};

/// `H` is a row as well as a direction: `3F 3H` and `F 3 H 3` are two ends only with `prefersEnds`.
/// `rules` tell whether a bare cell can be a ship; the ships are not judged. Throws a `Fault`.
[[nodiscard]] ShipLine readShips(std::string_view line, const Rules& rules, bool prefersEnds,
                                 int namedLength = 0, bool isTransposed = false);
/// A row of a table, as a line would say it. Empty if the entry is a line already.
[[nodiscard]] std::string shipInFields(const Entry& entry);

struct ShotLine {
  Shot shot;
  /// The words before the shot, which say whose it is.
  std::string label;
  std::optional<int> number;
};

/// Throws a `Fault` for any word that is neither the label, the cell nor the answer.
[[nodiscard]] ShotLine readShot(std::string_view line, const Rules& rules, ShipNames names);

/// The result of `read(names)`. A text that it refuses is never read under the other names, since
/// the two give "Destroyer" to different ships. But if they would accept it, the `Fault` says so.
auto readWithNames(const Rules& rules, ShipNames names, const auto& read) {
  try {
    return read(names);
  } catch (const Fault& fault) {
    if (!rules.namesHits()) throw;
    try {
      read(other(names));
    } catch (const Fault&) {
      throw Fault(fault);
    }
    throw fault.followedBy(otherNamesAdvice(names));
  }
}

/// Whether any word says miss, hit or sunk.
[[nodiscard]] bool hasAnswer(Tokens tokens);

}  // namespace battleship::notation
