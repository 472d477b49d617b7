#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "battleship/play/player.h"
#include "battleship/strategies/registry.h"

namespace battleship {

/// A strategy and a placer as a `Player`.
class StrategyPlayer final : public Player {
 public:
  /// `spec` is `STRATEGY` or `STRATEGY/PLACER`. Throws `InputError` for a name not in `registry`.
  StrategyPlayer(const Registry& registry, std::string_view spec);

  void newGame(const Rules& rules, std::uint64_t seed) override;
  [[nodiscard]] Fleet placeFleet() override;
  [[nodiscard]] Salvo callShots(const OpponentGrid& grid, int count) override;

  /// Whether its last fleet was for rules too tight to sample exactly.
  [[nodiscard]] bool placesApproximately() const { return placer_ && placer_->isApproximate(); }

 private:
  Registry::Entry<Strategy> strategyEntry_;
  Registry::Entry<Placer> placerEntry_;
  std::optional<Rules> rules_;
  std::unique_ptr<Strategy> strategy_;
  std::unique_ptr<Placer> placer_;
  std::uint64_t seed_ = 0;
  Random shooting_{0};
};

}  // namespace battleship
