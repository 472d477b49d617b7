#include "battleship/play/strategy_player.h"

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/play/levels.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

// Separate streams, so that the shots are the same whether or not the bot placed its own fleet.
constexpr std::uint64_t kPlacingStream = 0;
constexpr std::uint64_t kShootingStream = 1;

constexpr std::size_t kMaxRulesRemembered = 8;

/// A level is not taken for its strategy, since the level `expert` is not the strategy `expert`.
const Registry::Entry<Strategy>& strategyOf(const Registry& registry, std::string_view spec) {
  const std::string_view name = spec.substr(0, spec.find('/'));
  try {
    return registry.strategy(name);
  } catch (const InputError&) {
    for (const Level& level : kLevels) {
      if (level.name != kit::toLower(name) || level.bot.starts_with(level.name)) continue;
      throw InputError(kit::quote(name) + " is a level, and no strategy; that level plays as " +
                       kit::quote(level.bot));
    }
    throw;
  }
}

std::string_view placerOf(const Registry& registry, std::string_view spec) {
  const std::size_t slash = spec.find('/');
  if (slash != std::string_view::npos) return spec.substr(slash + 1);
  const auto& strategy = registry.strategy(spec);
  for (const auto& placer : registry.placers()) {
    if (strategy.learns && placer.name == strategy.name) return placer.name;
  }
  return kDefaultPlacer;
}

}  // namespace

StrategyPlayer::StrategyPlayer(const Registry& registry, std::string_view spec)
    : strategyEntry_(strategyOf(registry, spec)),
      placerEntry_(registry.placer(placerOf(registry, spec))) {}

void StrategyPlayer::useRules(const Rules& rules) {
  const auto known = std::find_if(byRules_.begin(), byRules_.end(),
                                  [&](const ForRules& old) { return old.rules == rules; });
  if (known != byRules_.end()) {
    std::rotate(known, known + 1, byRules_.end());
    return;
  }
  byRules_.push_back({rules, strategyEntry_.make(rules), nullptr});
  if (byRules_.size() > (learns() ? kMaxRulesRemembered : 1)) byRules_.erase(byRules_.begin());
}

Placer& StrategyPlayer::placer() {
  ForRules& now = byRules_.back();
  if (!now.placer) now.placer = placerEntry_.make(now.rules);
  return *now.placer;
}

void StrategyPlayer::newGame(const Rules& rules, std::uint64_t seed) {
  useRules(rules);
  seed_ = seed;
  shooting_ = Random(Random::derive(seed, kShootingStream));
  byRules_.back().strategy->newGame(shooting_);
  if (learns()) game_ = {};
}

Fleet StrategyPlayer::placeFleet() {
  Random placing(Random::derive(seed_, kPlacingStream));
  return game_.ownFleet = placer().place(placing);
}

void StrategyPlayer::shotAnswered(const Shot& shot) {
  if (learns()) game_.fired.push_back(shot);
}

void StrategyPlayer::shotTaken(const Shot& shot) {
  if (learns()) game_.taken.push_back(shot);
}

void StrategyPlayer::gameOver(bool won, const Fleet& opponent) {
  if (!learns()) return;
  game_.won = won;
  game_.opponentFleet = opponent;
  learn(byRules_.back().rules, game_);
}

void StrategyPlayer::learn(const Rules& rules, const PastGame& game) {
  useRules(rules);
  if (strategyEntry_.learns) byRules_.back().strategy->learn(game);
  if (placerEntry_.learns) placer().learn(game);
}

Salvo StrategyPlayer::callShots(const OpponentGrid& grid, int count) {
  Salvo cells{callShot(grid)};
  if (count == 1) return cells;

  Area called;
  while (static_cast<int>(cells.size()) < count && cells.back().isValid()) {
    called.insert(cells.back());
    cells.add(byRules_.back().strategy->chooseShot(grid, called, shooting_));
  }
  return cells;
}

}  // namespace battleship
