// Tunes the weights of `expert` by self-play, with a natural policy gradient (Kakade): it regresses
// the shots that each choice turned out to save on that choice's features.

#include <fmt/format.h>

#include <cstdio>
#include <string>

#include "battleship/core/layout_search.h"
#include "battleship/strategies/built_in.h"
#include "self_play.h"

namespace battleship::tuning {
namespace {

using expert::kGateCount;
using expert::Weights;

constexpr int kBatchGames = 1000;
/// How much of a later surprise is charged to a choice, for each shot between them.
const float kTrace = std::stof(getenv("TR"));
constexpr std::size_t kInputSample = 4;
constexpr double kInputMemory = 0.7;

/// Fine points and gates move slowly, since each weight that is free to move adds noise.
double ridgeOfWeight(std::size_t index) {
  using namespace expert;
  const std::size_t feature = index / kGateCount;
  const bool isFinePoint = (feature > kHeat && feature < kInCover) ||
                           (feature > kLattice && feature < kCrossing) ||
                           (feature >= kAroundUnhit + 2 && feature < kAroundOpen) ||
                           (feature >= kAroundWounded && feature < kBesideUnhit);
  return atof(getenv("G")) * (isFinePoint ? 20 : 1) * (index % kGateCount == 0 ? 1 : 10);
}

class Tuner {
 public:
  Tuner(const Rules& rules, const Weights& weights, std::uint64_t seed)
      : placer_(makeUniformPlacer(rules)), selfPlay_(rules), random_(seed), weights_(weights) {}

  [[nodiscard]] const Weights& weights() const { return weights_; }

  /// Moves the weights a share `rate` of the way to what this batch suggests.
  void runBatch(float temperature, float rate) {
    double sum = 0;
    double raw = 0;
    double squares = 0;
    for (int game = 0; game < kBatchGames; ++game) {
      const auto steps = selfPlay_.play(placer_->place(random_), weights_, temperature, random_);
      const double misses = teachCritic(steps);
      teachActor(steps);
      for (const Step& step : steps) raw += step.misses;
      sum += misses;
      squares += misses * misses;
    }
    const double mean = sum / kBatchGames;
    fmt::print(stderr, "misses: {:.2f}/{:.3f}~{:.3f}\n", raw / kBatchGames, mean,
               std::sqrt((squares / kBatchGames - mean * mean) / kBatchGames));

    // Unless held back, the fit would read the length of a game off small drifts in its luck.
    const Vector critic =
        criticFit_.solve([&](std::size_t k) { return k < kStateSize ? 1 : luckRidge_; });
    value_.assign(critic.begin(), critic.begin() + kStateSize);
    luck_.assign(critic.begin() + kStateSize, critic.end());
    criticFit_.fade(0.8, 0.8);
    for (std::size_t mode = 0; mode < actorFits_.size(); ++mode) {
      const Vector change = actorFits_[mode].solve(ridgeOfWeight);
      actorFits_[mode].fade(kInputMemory, 0);
      for (std::size_t index = 0; index < change.size(); ++index) {
        weights_[index / kGateCount][mode * kGateCount + index % kGateCount] +=
            1000 * rate * change[index];
      }
    }
  }

 private:
  /// Fits the misses to come to the position and the luck to come. Returns the game's misses.
  double teachCritic(const std::vector<Step>& steps) {
    Vector input(kStateSize + kLuckSize);
    float misses = 0;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      misses += step->misses;
      std::copy(step->state.begin(), step->state.end(), input.begin());
      for (std::size_t k = 0; k < kLuckSize; ++k) input[kStateSize + k] += step->luck[k];
      if (random_.below(10) != 0) continue;
      criticFit_.addInput(input, 1);
      criticFit_.addTarget(input, misses);
    }
    return misses - dot(luck_, std::span(input).subspan(kStateSize));
  }

  void teachActor(const std::vector<Step>& steps) {
    float saved = 0;
    float nextValue = 0;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      const float value = step == steps.rbegin() ? step->misses : dot(value_, step->state);
      saved = value - step->misses - nextValue + dot(luck_, step->luck) + kTrace * saved;
      nextValue = value;
      if (step->choice.empty()) continue;
      Regression& fit = actorFits_[step->isChasing ? 1 : 0];
      if (value_[0] != 0) dbg += saved * saved, ++dbn;
      fit.addTarget(step->choice, saved - step->score);
      if (random_.below(kInputSample) == 0) {
        fit.addInput(step->choice, static_cast<float>(kInputSample * (1 - kInputMemory)));
      }
    }
  }

  std::unique_ptr<Placer> placer_;
  SelfPlay selfPlay_;
  Random random_;

 public:
  double dbg = 0, dbn = 0;

 private:
  double luckRidge_ = atof(getenv("L"));
  Weights weights_;
  Regression criticFit_{kStateSize + kLuckSize};
  Vector value_ = Vector(kStateSize);
  Vector luck_ = Vector(kLuckSize);
  std::array<Regression, 2> actorFits_{Regression(kChoiceSize), Regression(kChoiceSize)};
};

void tune(const Rules& rules, int batches, std::uint64_t seed) {
  constexpr int kWarmUp = 2;
  const float temperature = std::stof(getenv("T"));
  const float rate = std::stof(getenv("R"));
  Weights start{};
  if (FILE* f = fopen(getenv("W"), "r"))
    for (auto& r : start)
      if (fscanf(f, " {%f, %f, %f, %f, %f, %f},", &r[0], &r[1], &r[2], &r[3], &r[4], &r[5]) != 6)
        break;
  Tuner tuner(rules, start, seed);
  for (int batch = -kWarmUp; batch < batches; ++batch) {
    tuner.runBatch(temperature, batch < 0 ? 0 : rate / (1 + static_cast<float>(batch) * rate / 2));
  }
  for (int batch = 0; batch < 2; ++batch) tuner.runBatch(1e-5F, 0);
  fmt::print(stderr, "rms {:.2f}\n", std::sqrt(tuner.dbg / tuner.dbn));
  for (const auto& row : tuner.weights()) fmt::print("{{{:.0f}}},\n", fmt::join(row, ", "));
}

}  // namespace
}  // namespace battleship::tuning

int main(int argc, char** argv) try {
  if (argc != 4) throw std::invalid_argument("usage: tune_expert RULES BATCHES SEED > WEIGHTS.inc");
  battleship::tuning::tune(battleship::playableRules(argv[1]), std::stoi(argv[2]),
                           std::stoull(argv[3]));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
