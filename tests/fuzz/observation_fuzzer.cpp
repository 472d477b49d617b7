#include <array>

#include "battleship/strategies/built_in.h"
#include "battleship/training/observation_odds.h"
#include "battleship/training/observation_policy.h"
#include "fuzz/fuzzer.h"

using namespace battleship;

/// The input is digits: one for the rules, one for each of 3 lengths, and one for each of 20 cells.
void fuzz(std::string_view input) {
  std::array<std::int8_t, 24> digits{};
  for (std::size_t index = 0; index < std::min(digits.size(), input.size()); ++index) {
    digits[index] = static_cast<std::int8_t>(input[index] - '0');
  }
  Rules rules{.rows = 4, .columns = 5, .fleet{3, 2, 2, 1}};
  const auto kind = static_cast<std::uint8_t>(digits[0]);
  rules.touch = static_cast<Touch>(kind % 3);
  rules.announce = static_cast<Announce>(kind / 3 % 3);
  const training::Observation seen{std::span(digits).subspan(4), std::span(digits).subspan(1, 3)};

  const Odds odds = training::computeOdds(rules, seen, Effort::Quick, 0);
  double ships = 0;
  for (const double chance : odds.cells) ships += chance;
  expect(ships > 7.999 && ships < 8.001, "the chances add up to the fleet's cells");
  Random random(0);
  const int action = training::actionOf(*makeDensityStrategy(rules), rules, seen, 0, random);
  expect(action == 0 || seen.board[static_cast<std::size_t>(action)] == 0,
         "the action is not shot");
}
