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
constexpr float kTrace = 0.96F;
constexpr std::size_t kInputSample = 4;
constexpr double kInputMemory = 0.7;

class Tuner {
 public:
  Tuner(const Rules& rules, const Weights& weights, std::uint64_t seed)
      : placer_(makeUniformPlacer(rules)), selfPlay_(rules), random_(seed), weights_(weights) {}

  [[nodiscard]] const Weights& weights() const { return weights_; }

  /// Moves the weights a share `rate` of the way to what this batch suggests.
  void runBatch(float temperature, float rate) {
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < kBatchGames; ++game) {
      const auto steps = selfPlay_.play(placer_->place(random_), weights_, temperature, random_);
      const double misses = teachCritic(steps);
      teachActor(steps);
      sum += misses;
      squares += misses * misses;
    }
    const double mean = sum / kBatchGames;
    fmt::print(stderr, "misses, luck taken out: {:.3f} +- {:.3f}\n", mean,
               std::sqrt((squares / kBatchGames - mean * mean) / kBatchGames));

    const Vector critic = criticFit_.solve(1);
    value_.assign(critic.begin(), critic.begin() + kStateSize);
    luck_.assign(critic.begin() + kStateSize, critic.end());
    criticFit_.fade(0.9, 0.9);
    for (std::size_t mode = 0; mode < actorFits_.size(); ++mode) {
      const Vector change = actorFits_[mode].solve(kRidge);
      actorFits_[mode].fade(kInputMemory, 0);
      for (std::size_t index = 0; index < change.size(); ++index) {
        weights_[index / kGateCount][mode * kGateCount + index % kGateCount] +=
            1000 * rate * change[index];
      }
    }
  }

 private:
  static constexpr double kRidge = 1;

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
      fit.addTarget(step->choice, saved - step->score);
      if (random_.below(kInputSample) == 0) {
        fit.addInput(step->choice, static_cast<float>(kInputSample * (1 - kInputMemory)));
      }
    }
  }

  std::unique_ptr<Placer> placer_;
  SelfPlay selfPlay_;
  Random random_;
  Weights weights_;
  Regression criticFit_{kStateSize + kLuckSize};
  Vector value_ = Vector(kStateSize);
  Vector luck_ = Vector(kLuckSize);
  std::array<Regression, 2> actorFits_{Regression(kChoiceSize), Regression(kChoiceSize)};
};

void tune(const Rules& rules, int batches, std::uint64_t seed) {
  constexpr int kWarmUp = 3;
  const float temperature = std::stof(getenv("T"));
  const float rate = std::stof(getenv("R"));
  Weights start{};
  if (FILE* f = fopen(getenv("W"), "r"))
    for (auto& r : start)
      if (fscanf(f, " {%f, %f, %f, %f, %f, %f},", &r[0], &r[1], &r[2], &r[3], &r[4], &r[5]) != 6)
        break;
  Tuner tuner(rules, start, seed);
  for (int batch = -kWarmUp; batch < batches; ++batch) {
    const float left = 1 - static_cast<float>(batch) / static_cast<float>(batches);
    tuner.runBatch(temperature, batch < 0 ? 0 : rate * (0.3F + 0.7F * left));
  }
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
