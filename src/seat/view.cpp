#include "battleship/seat/view.h"

#include <fmt/format.h>

#include <algorithm>

namespace battleship::seat {

std::string absenceText(const View& view) {
  const std::string& name = view.names[other(view.home())];
  if (view.linkDeadline) {
    const int left = secondsUntil(*view.linkDeadline);
    return view.hasPeerLeft
               ? fmt::format("{} has left: waiting {} s more for them to resume.", name, left)
               : fmt::format("The link is down: waiting {} s more for {}.", left, name);
  }
  if (!view.isAway[other(view.home())]) return {};
  if (!view.claimTime) return name + " is away.";
  const int left = secondsUntil(*view.claimTime);
  return left == 0 ? name + " is away, and you can claim the match."
                   : fmt::format("{} is away. In {} s you can claim the match.", name, left);
}

int secondsUntil(table::Time deadline) {
  using namespace std::chrono;
  return std::max(0, static_cast<int>(ceil<seconds>(deadline - steady_clock::now()).count()));
}

}  // namespace battleship::seat
