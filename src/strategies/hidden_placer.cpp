#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/shoot_out.h"

namespace battleship {
namespace {

constexpr std::size_t kCandidates = 48;

/// Holds trials among uniform fleets. In each round `density` plays against those still in, for
/// twice as many games as before, and the half that it sank sooner drops out.
class HiddenPlacer final : public Placer {
 public:
  explicit HiddenPlacer(const Rules& rules)
      : rules_(rules), uniform_(makeUniformPlacer(rules)), seeker_(makeDensityStrategy(rules)) {
    rules_.turns = Turns::Alternate;
  }

  Fleet place(Random& random) override {
    std::array<Fleet, kCandidates> fleets;
    std::array<Score, kCandidates> scores{};
    for (std::size_t index = 0; index < kCandidates; ++index) {
      fleets[index] = uniform_->place(random);
      scores[index].fleet = index;
    }
    for (std::size_t left = kCandidates; left > 1; left /= 2) {
      for (Score& score : std::span(scores).first(left)) {
        for (std::size_t game = 0; game < kCandidates / left; ++game) {
          score.shots += shotsToSink(rules_, fleets[score.fleet], *seeker_, random);
        }
      }
      std::sort(scores.begin(), scores.begin() + left, std::greater());
    }
    return fleets[scores.front().fleet];
  }

  [[nodiscard]] bool isApproximate() const override { return uniform_->isApproximate(); }

 private:
  struct Score {
    int shots;
    std::size_t fleet;

    friend auto operator<=>(const Score&, const Score&) = default;
  };

  Rules rules_;
  std::unique_ptr<Placer> uniform_;
  std::unique_ptr<Strategy> seeker_;
};

}  // namespace

std::unique_ptr<Placer> makeHiddenPlacer(const Rules& rules) {
  return std::make_unique<HiddenPlacer>(rules);
}

}  // namespace battleship
