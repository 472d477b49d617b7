#include "parlour/table/setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/rules/magic.h"
#include "parlour/rules/pdn.h"
#include "parlour/rules/reversi_notation.h"
#include "parlour/table/start_position.h"

namespace parlour {
namespace {

Seat seatFor(const std::string& player, std::size_t index) {
  if (const auto level = levelNamed(player)) return {kit::toLower(player), level};
  return personNamed(kit::toLower(player) == "person" ? fmt::format("Player {}", index + 1)
                                                      : player);
}

}  // namespace

bool isPuzzle(const std::string& game) { return game == "almonds" || game == "magic"; }

Setup withOptions(Setup setup, const kit::Arguments& options) {
  if (const auto size = options.integer("size", Magic::kLeastOrder, Magic::kGreatestOrder)) {
    setup.rows = setup.columns = *size;
  }
  setup.rows = options.integer("rows", 1, Dots::kLongestSide).value_or(setup.rows);
  setup.columns = options.integer("columns", 1, Dots::kLongestSide).value_or(setup.columns);
  if (const auto rules = options.choice("rules", {"english", "casual"}))
    setup.isCasual = *rules == 1;
  if (hasStart(options)) {
    setup.position = setup.game == "reversi" ? textOf(reversiStart(options))
                                             : fenOf(checkersStart(options, setup.isCasual));
  }

  std::size_t seats = std::max<std::size_t>(setup.seats.size(), isPuzzle(setup.game) ? 1 : 2);
  for (std::size_t index = seats; index < kSeatOptions.size(); ++index) {
    if (options.has(kSeatOptions[index])) seats = index + 1;
  }
  setup.seats.resize(options.number("players", 2, Dots::kMostPlayers).value_or(seats));
  for (const std::string_view seat : std::span(kSeatOptions).subspan(setup.seats.size())) {
    if (!options.has(seat)) continue;
    throw kit::InputError(
        fmt::format("--players {} leaves no seat for --{}", setup.seats.size(), seat));
  }
  for (std::size_t index = 0; Seat & seat : setup.seats) {
    const auto player = options.text(kSeatOptions[index]);
    if (player || seat.name.empty()) seat = seatFor(player.value_or("person"), index);
    ++index;
  }
  return setup;
}

Seat personNamed(std::string_view name) {
  constexpr std::size_t kMostBytes = 40;  // Two must fit in a file's name.
  name = kit::trim(name);
  if (name.empty() || kit::truncated(name, kMostBytes) != name) {
    throw kit::InputError(fmt::format("a name is 1 to {} bytes of printable text, unlike {}",
                                      kMostBytes, kit::quote(name)));
  }
  return {std::string(name)};
}

std::unique_ptr<Board> newBoard(const Setup& setup) {
  if (setup.game == "dots") return dotsBoard(setup);
  if (setup.game == "almonds") return almondsBoard(setup);
  if (setup.game == "magic") return magicBoard(setup);
  return setup.game == "reversi" ? reversiBoard(setup) : checkersBoard(setup);
}

}  // namespace parlour
