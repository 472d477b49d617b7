#include <array>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/shoot_out.h"

namespace battleship {
namespace {

constexpr std::size_t kCandidates = 48;

/// Holds trials among uniform fleets against `density`.
class HiddenPlacer final : public Placer {
 public:
  explicit HiddenPlacer(const Rules& rules)
      : rules_(rules), uniform_(makeUniformPlacer(rules)), seeker_(makeDensityStrategy(rules)) {}

  Fleet place(Random& random) override {
    std::array<Fleet, kCandidates> fleets;
    for (Fleet& fleet : fleets) fleet = uniform_->place(random);
    return longestLasting(rules_, fleets, *seeker_, random);
  }

  [[nodiscard]] bool isApproximate() const override { return uniform_->isApproximate(); }

 private:
  Rules rules_;
  std::unique_ptr<Placer> uniform_;
  std::unique_ptr<Strategy> seeker_;
};

}  // namespace

std::unique_ptr<Placer> makeHiddenPlacer(const Rules& rules) {
  return std::make_unique<HiddenPlacer>(rules);
}

}  // namespace battleship
