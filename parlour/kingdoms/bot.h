#pragma once

#include <array>

#include "parlour/kingdoms/view.h"

namespace parlour::kingdoms {

/// A number for each role, in the order of `Role`.
struct ByRole : std::array<double, 4> {
  double& of(Role role) { return at(static_cast<std::size_t>(role)); }
  [[nodiscard]] double of(Role role) const { return at(static_cast<std::size_t>(role)); }
};

/// For each seat, the chance of each role, by Bayes' rule: every way to deal the hidden roles (at
/// most 504) is weighed by how well it explains who has harmed and helped whom.
[[nodiscard]] std::vector<ByRole> inferRoles(const View& view);

/// For each seat, how much the viewer wishes it well: above 0 for a likely friend. Who is a friend
/// depends on which side is ahead.
[[nodiscard]] std::vector<double> likingsOf(const View& view, const std::vector<ByRole>& beliefs);

/// One of `view.moves`: the best by the good and harm that it does to likely friends and foes.
/// `random` breaks ties.
[[nodiscard]] Move botMove(const View& view, kit::Random& random);

}  // namespace parlour::kingdoms
