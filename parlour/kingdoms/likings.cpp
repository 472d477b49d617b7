#include <algorithm>
#include <numeric>

#include "parlour/kingdoms/bot.h"

// The numbers come from games among bots, and are rounded.

namespace parlour::kingdoms {
namespace {

/// A lead above this is a clear one.
constexpr double kClearLead = 0.15;

/// How the fight between the lord's side and the rebels stands.
struct Balance {
  int lordsHealth;
  bool hasLoyalists;
  bool hasRebels;
  /// Of the lord's side, from -1 to 1.
  double lead;

  /// One good turn of an enemy could kill him.
  [[nodiscard]] bool isLordInDanger() const { return lordsHealth <= 2; }
};

Balance balanceOf(const View& view, const std::vector<ByRole>& beliefs) {
  ByRole strength{};
  for (Seat seat = 0; seat < beliefs.size(); ++seat) {
    const SeenPlayer& player = view.players[seat];
    if (!player.isAlive) continue;
    // To be alive counts for itself, since it brings two cards each round.
    const double own = 1 + std::max(0, player.health) + 0.2 * static_cast<double>(player.handSize);
    for (const Role role : {Role::Lord, Role::Loyalist, Role::Rebel}) {
      strength.of(role) += beliefs[seat].of(role) * own;
    }
  }
  const double lords = strength.of(Role::Lord) + strength.of(Role::Loyalist);
  // The watch tells how well the rebels can get at the lord.
  const double rebels = strength.of(Role::Rebel) + 0.2 * view.risk / view.turn.round;
  return {view.players[view.lord].health, strength.of(Role::Loyalist) > 0,
          strength.of(Role::Rebel) > 0, (lords - rebels) / (lords + rebels)};
}

/// The spy is of use to them until they are well ahead.
ByRole loyalStance(const Balance& balance) {
  return {{2, 2, -1, balance.hasRebels ? 0.4 - 1.2 * balance.lead : -1.2}};
}

/// Rebels who are outnumbered pass for friends of the lord, and start with his loyalists.
ByRole rebelStance(const Balance& balance) {
  const bool hides = balance.hasLoyalists && balance.lead > kClearLead;
  return {{balance.isLordInDanger() ? -5 : hides ? 1.5 : -2, -1, 1, 0.3}};
}

/// The spy must outlive all others, and then beat the lord alone. So the spy joins the weaker side,
/// and wants the lord weak but alive.
ByRole spyStance(const Balance& balance) {
  if (!balance.hasRebels && !balance.hasLoyalists) return {{-1, 0, 0, 0}};
  if (!balance.hasRebels) return {{balance.lordsHealth > 3 ? -0.3 : 1, -1, 0, 0}};
  // At 1 the spy is wholly with the rebels, and at -1 wholly against them.
  const double level = balance.hasLoyalists ? kClearLead : 0;
  const double tilt = std::clamp(6 * (balance.lead - level), -1.0, 1.0);
  const double lord = balance.isLordInDanger() ? (balance.lordsHealth == 2 ? 1 : 2)
                                               : (balance.hasLoyalists ? 1 : -0.5) - tilt;
  return {{lord, -1 - tilt, 0.3 + tilt, 0}};
}

}  // namespace

std::vector<double> likingsOf(const View& view, const std::vector<ByRole>& beliefs) {
  const Balance balance = balanceOf(view, beliefs);
  const Side side = sideOf(*view.players[view.seat].role);
  // How much the viewer wishes each role well.
  const ByRole stance = side == Side::Lord     ? loyalStance(balance)
                        : side == Side::Rebels ? rebelStance(balance)
                                               : spyStance(balance);
  std::vector<double> likings(beliefs.size());
  std::ranges::transform(beliefs, likings.begin(), [&](const ByRole& belief) {
    return std::inner_product(belief.begin(), belief.end(), stance.begin(), 0.0);
  });
  likings[view.seat] = 2;
  return likings;
}

}  // namespace parlour::kingdoms
