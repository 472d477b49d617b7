#include "battleship/play/daily.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "battleship/core/wording.h"
#include "battleship/strategies/built_in.h"

namespace battleship::daily {
namespace {

// Servers and sites of different releases must agree on a date, so these never change.
constexpr std::uint64_t kFleetSeed = 0x6461696c79;
constexpr std::uint64_t kExpertSeed = 0x706172;

constexpr int kFirstYear = 1970;
/// The Line Islands keep this time, and are the first to begin a date.
constexpr std::chrono::hours kEarliestZone{14};
constexpr std::size_t kSquares = 10;

Random randomFor(std::uint64_t seed, Day day) {
  return Random(Random::derive(seed, static_cast<std::uint64_t>(day.time_since_epoch().count())));
}

Ship anyShip(int length, Random& random) {
  const bool isDown = random.below(2) == 1;
  const int row = random.below(rules().rows - (isDown ? length - 1 : 0));
  const int column = random.below(rules().columns - (isDown ? 0 : length - 1));
  return {GridPosition::at(row, column), isDown ? Direction::Down : Direction::Across, length};
}

int shotsOf(const ShootOut& game) { return static_cast<int>(game.grid().shots().size()); }

std::string againstPar(int shots, int par) {
  if (shots == par) return "level with par";
  return fmt::format("{} {} par", std::abs(shots - par), shots < par ? "under" : "over");
}

// A square for each shot would draw the fleet of anyone who fires in a known order, such as row by
// row. So a square stands for a tenth of the game, and says only roughly how much of it hit.
std::string squaresOf(std::span<const Shot> shots) {
  std::string squares;
  for (std::size_t square = 0; square < kSquares; ++square) {
    const std::size_t from = square * shots.size() / kSquares;
    const auto part = shots.subspan(from, (square + 1) * shots.size() / kSquares - from);
    const auto hits = std::count_if(part.begin(), part.end(), std::mem_fn(&Shot::isHit));
    if (4 * hits <= std::ssize(part)) {
      squares += "🟦";
    } else {
      squares += 4 * hits < 3 * std::ssize(part) ? "🟨" : "🟥";
    }
  }
  return squares;
}

}  // namespace

Day parseDay(std::string_view text) {
  const auto parts = kit::split(text, '-');
  const auto numberAt = [&](std::size_t place, std::size_t digits) {
    const bool fits = parts.size() == 3 && parts[place].size() == digits;
    const auto number = fits ? kit::parseUnsigned(parts[place]) : std::nullopt;
    if (!number) throw InputError(kit::quote(text) + " is not a date of the form YYYY-MM-DD");
    return static_cast<int>(*number);
  };
  const auto date = std::chrono::year(numberAt(0, 4)) / numberAt(1, 2) / numberAt(2, 2);
  if (!date.ok()) throw InputError(fmt::format("the calendar has no {}", text));
  if (date.year() < std::chrono::year(kFirstYear)) {
    throw InputError(fmt::format("there is no daily fleet before {}", kFirstYear));
  }
  return date;
}

std::string dayText(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

Day latestDay(std::chrono::system_clock::time_point now) {
  return std::chrono::floor<std::chrono::days>(now + kEarliestZone);
}

const Rules& rules() {
  static const Rules kClassic = Rules::parse("classic");
  return kClassic;
}

// The placer `uniform` is free to become faster by drawing otherwise, and this is not.
Fleet fleetOf(Day day) {
  Random random = randomFor(kFleetSeed, day);
  for (;;) {
    Fleet fleet;
    for (const int length : rules().fleet.lengths()) fleet.add(anyShip(length, random));
    if (!whyIllegal(rules(), fleet)) return canonical(fleet);
  }
}

ShootOut expertGame(Day day) {
  Random random = randomFor(kExpertSeed, day);
  ShootOut game(rules(), fleetOf(day));
  game.playOut(*makeExpertStrategy(rules()), random);
  return game;
}

ShootOut playerGame(Day day, std::span<const std::string> cells) {
  ShootOut game(rules(), fleetOf(day));
  for (const std::string& text : cells) {
    readAt(fmt::format("shot {}", shotsOf(game) + 1), [&] {
      const auto cell = GridPosition::parse(text);
      if (!cell) throw InputError(kit::quote(text) + " is not a cell");
      if (!rules().contains(*cell)) throw InputError(offTheBoard(rules(), *cell));
      if (game.isOver()) throw InputError("every ship is sunk already");
      if (game.grid().isShot(*cell)) throw InputError(toString(*cell) + " was shot before");
      game.fire({&*cell, 1});
    });
  }
  return game;
}

Result resultOf(const ShootOut& game, const ShootOut& expert) {
  const int shots = shotsOf(game);
  const int par = shotsOf(expert);
  std::string headline = againstPar(shots, par);
  if (shots == par) headline.front() = 'L';
  return {headline,
          fmt::format("You sank the fleet in {} shots. Expert took {}.", shots, par),
          {{"Shots", shots, par},
           {"Misses while searching", game.misses().hunting, expert.misses().hunting},
           {"Misses with a ship damaged", game.misses().finishing, expert.misses().finishing}}};
}

std::string shareText(Day day, std::span<const Shot> shots, int par, int streak) {
  const int count = static_cast<int>(shots.size());
  return fmt::format("Battleship daily {}\n{} shots, {}{}\n{}", dayText(day), count,
                     againstPar(count, par),
                     streak > 1 ? fmt::format(" · {}-day streak", streak) : "", squaresOf(shots));
}

}  // namespace battleship::daily
