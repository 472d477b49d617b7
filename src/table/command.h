#pragma once

#include <string>
#include <variant>

#include "battleship/core/errors.h"
#include "battleship/core/event.h"
#include "battleship/core/fleet.h"

namespace battleship::table {

struct Place {
  Fleet fleet;
};

struct Fire {
  Salvo cells;
};

struct GiveUp {
  Ending reason = Ending::Resigned;
};

/// Logs that a hint was shown on this turn.
struct UseHint {};

struct Say {
  std::string text;
  /// An ID that was used before says nothing, so a retry is harmless.
  std::string id{};
};

/// The next round begins when both sides want it. A bot at a refereed table always does.
struct OfferRematch {};

/// Wins on time against an opponent who has stayed away.
struct Claim {};

/// What a seat can do.
using Command = std::variant<Place, Fire, GiveUp, UseHint, Say, OfferRematch, Claim>;

/// The command would be allowed a moment later.
class TooFast : public IllegalMove {
 public:
  using IllegalMove::IllegalMove;
};

}  // namespace battleship::table
