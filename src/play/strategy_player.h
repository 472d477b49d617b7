#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "battleship/play/player.h"
#include "battleship/strategies/registry.h"

namespace battleship {

/// A strategy and a placer as a `Player`. If they learn, it is their memory of one opponent.
class StrategyPlayer final : public Player {
 public:
  /// `spec` is `STRATEGY` or `STRATEGY/PLACER`. Throws `InputError` for a name not in `registry`.
  StrategyPlayer(const Registry& registry, std::string_view spec);

  void newGame(const Rules& rules, std::uint64_t seed) override;
  [[nodiscard]] Fleet placeFleet() override;
  [[nodiscard]] Salvo callShots(const OpponentGrid& grid, int count) override;
  [[nodiscard]] bool firesInstantly() const override { return strategyEntry_.isInstant; }
  void shotAnswered(const Shot& shot) override;
  void shotTaken(const Shot& shot) override;
  void gameOver(bool won, const Fleet& opponent) override;

  /// `callShots` for one cell.
  [[nodiscard]] GridPosition callShot(const OpponentGrid& grid) {
    return byRules_.back().strategy->chooseShot(grid, kNothingCalled, shooting_);
  }

  [[nodiscard]] bool learns() const { return strategyEntry_.learns || placerEntry_.learns; }
  /// Learns from a game against the same opponent that someone else played.
  void learn(const Rules& rules, const PastGame& game);

  /// Whether its last fleet was for rules too tight to sample exactly.
  [[nodiscard]] bool placesApproximately() const {
    return !byRules_.empty() && byRules_.back().placer && byRules_.back().placer->isApproximate();
  }

 private:
  /// What plays under one set of rules. The placer is made when it is first needed.
  struct ForRules {
    Rules rules;
    std::unique_ptr<Strategy> strategy;
    std::unique_ptr<Placer> placer;
  };

  void useRules(const Rules& rules);
  [[nodiscard]] Placer& placer();

  Registry::Entry<Strategy> strategyEntry_;
  Registry::Entry<Placer> placerEntry_;
  /// The one in use is last. Only a learner keeps the others.
  std::vector<ForRules> byRules_;
  std::uint64_t seed_ = 0;
  Random shooting_{0};
  PastGame game_;
};

/// Whether the player `STRATEGY[/PLACER]` keeps a memory of its opponent.
[[nodiscard]] inline bool learns(const Registry& registry, std::string_view spec) {
  return StrategyPlayer(registry, spec).learns();
}

}  // namespace battleship
