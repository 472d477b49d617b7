#include "battleship/play/strategy_player.h"

namespace battleship {
namespace {

// Separate streams, so that the shots are the same whether or not the bot placed its own fleet.
constexpr std::uint64_t kPlacingStream = 0;
constexpr std::uint64_t kShootingStream = 1;

std::string_view placerOf(std::string_view spec) {
  const std::size_t slash = spec.find('/');
  return slash == std::string_view::npos ? kDefaultPlacer : spec.substr(slash + 1);
}

}  // namespace

StrategyPlayer::StrategyPlayer(const Registry& registry, std::string_view spec)
    : strategyEntry_(registry.strategy(spec.substr(0, spec.find('/')))),
      placerEntry_(registry.placer(placerOf(spec))) {}

void StrategyPlayer::newGame(const Rules& rules, std::uint64_t seed) {
  if (rules_ != rules) {
    strategy_ = strategyEntry_.make(rules);
    placer_.reset();
    rules_ = rules;
  }
  seed_ = seed;
  shooting_ = Random(Random::derive(seed, kShootingStream));
  strategy_->newGame(shooting_);
}

Fleet StrategyPlayer::placeFleet() {
  if (!placer_) placer_ = placerEntry_.make(*rules_);
  Random placing(Random::derive(seed_, kPlacingStream));
  return placer_->place(placing);
}

Salvo StrategyPlayer::callShots(const OpponentGrid& grid, int count) {
  static constexpr Area kNothingCalled;
  Salvo cells{strategy_->chooseShot(grid, kNothingCalled, shooting_)};
  if (count == 1) return cells;

  Area called;
  while (static_cast<int>(cells.size()) < count && cells.back().isValid()) {
    called.insert(cells.back());
    cells.add(strategy_->chooseShot(grid, called, shooting_));
  }
  return cells;
}

}  // namespace battleship
