#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "battleship/core/shot.h"
#include "battleship/strategies/odds.h"

namespace battleship {

/// `computeOdds` with a memory of its latest answers, under any rules. A bot's costliest questions
/// are its first few of a game, and those come again and again.
class OddsCache {
 public:
  explicit OddsCache(std::size_t bytes = 32'000'000) : bytes_(bytes) {}

  [[nodiscard]] Odds oddsOf(const OpponentGrid& grid, Effort effort, std::uint64_t seed = 0);
  [[nodiscard]] Odds oddsOf(const Position& position, Effort effort, std::uint64_t seed = 0);

  /// How many answers had to be computed.
  [[nodiscard]] std::int64_t misses() const { return misses_; }

 private:
  Odds remembered(std::string key, const std::function<Odds()>& compute);

  std::size_t bytes_;
  std::int64_t misses_ = 0;
  /// When the newer half is full it replaces the older, so what is in use is never lost.
  std::unordered_map<std::string, Odds> newer_;
  std::unordered_map<std::string, Odds> older_;
  std::size_t newerBytes_ = 0;
};

struct ShotListOdds {
  OpponentGrid grid;
  Odds odds;
};

/// The odds after a list of shots. Throws `InputError` if no fleet gives its answers,
/// naming the first line that makes it so.
[[nodiscard]] ShotListOdds oddsAfter(const Rules& rules, const ShotList& list, std::uint64_t seed,
                                     OddsCache* cache = nullptr, Effort effort = Effort::Thorough);

}  // namespace battleship
