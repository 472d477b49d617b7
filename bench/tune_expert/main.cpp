// Tunes the weights of `expert` by self-play, with a natural policy gradient (Kakade): it regresses
// the shots that each choice turned out to save on that choice's features.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>

#include "battleship/core/layout_search.h"
#include "battleship/strategies/built_in.h"
#include "self_play.h"

namespace battleship::tuning {
namespace {

using expert::kGateCount;
using expert::Weights;

constexpr int kBatchGames = 1000;
constexpr std::size_t kInputSample = 4;
constexpr double kInputMemory = 0.7;
constexpr double kLuckRidge = 50;

/// One stage of a recipe in `regenerate`.
struct Stage {
  std::uint64_t seed;
  int batches;
  /// How much noise there is in the play, in shots.
  float temperature;
  /// The share of the way that the first batch moves the weights. Later ones move them less.
  float rate;
  /// How much of a later surprise is charged to a choice, for each shot between them.
  float trace;
  /// How hard weights are held to where they were.
  double ridge;
};

/// Fine points and gates move slowly, since each weight that is free to move adds noise.
double stiffnessOf(std::size_t index) {
  using namespace expert;
  const std::size_t feature = index / kGateCount;
  const bool isFinePoint = (feature > kHeat && feature < kInCover) ||
                           (feature > kLattice && feature < kCrossing) ||
                           (feature >= kAroundUnhit + 2 && feature < kAroundOpen) ||
                           (feature >= kAroundWounded && feature < kBesideUnhit);
  return (isFinePoint ? 20 : 1) * (index % kGateCount == 0 ? 1 : 10);
}

class Tuner {
 public:
  Tuner(const Rules& rules, const Weights& weights, const Stage& stage)
      : stage_(stage),
        placer_(makeUniformPlacer(rules)),
        selfPlay_(rules),
        random_(stage.seed),
        weights_(weights) {}

  [[nodiscard]] const Weights& weights() const { return weights_; }

  /// Moves the weights a share `rate` of the way to what this batch suggests.
  void runBatch(float rate) {
    double sum = 0;
    double raw = 0;
    double squares = 0;
    for (int game = 0; game < kBatchGames; ++game) {
      const auto steps =
          selfPlay_.play(placer_->place(random_), weights_, stage_.temperature, random_);
      const double misses = teachCritic(steps);
      teachActor(steps);
      for (const Step& step : steps) raw += step.misses;
      sum += misses;
      squares += misses * misses;
    }
    const double mean = sum / kBatchGames;
    fmt::print(stderr, "{:.2f} misses; without luck {:.3f} ± {:.3f}\n", raw / kBatchGames, mean,
               std::sqrt((squares / kBatchGames - mean * mean) / kBatchGames));

    // Unless held back, the fit would read the length of a game off small drifts in its luck.
    const Vector critic =
        criticFit_.solve([&](std::size_t k) { return k < kStateSize ? 1 : kLuckRidge; });
    value_.assign(critic.begin(), critic.begin() + kStateSize);
    luck_.assign(critic.begin() + kStateSize, critic.end());
    criticFit_.fade(0.8, 0.8);
    for (std::size_t mode = 0; mode < actorFits_.size(); ++mode) {
      const Vector change =
          actorFits_[mode].solve([&](std::size_t k) { return stage_.ridge * stiffnessOf(k); });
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
      saved = value - step->misses - nextValue + dot(luck_, step->luck) + stage_.trace * saved;
      nextValue = value;
      if (step->choice.empty()) continue;
      Regression& fit = actorFits_[step->isChasing ? 1 : 0];
      fit.addTarget(step->choice, saved - step->score);
      if (random_.below(kInputSample) == 0) {
        fit.addInput(step->choice, static_cast<float>(kInputSample * (1 - kInputMemory)));
      }
    }
  }

  Stage stage_;
  std::unique_ptr<Placer> placer_;
  SelfPlay selfPlay_;
  Random random_;
  Weights weights_;
  Regression criticFit_{kStateSize + kLuckSize};
  Vector value_ = Vector(kStateSize);
  Vector luck_ = Vector(kLuckSize);
  std::array<Regression, 2> actorFits_{Regression(kChoiceSize), Regression(kChoiceSize)};
};

/// Rows that the text does not have are 0.
Weights readWeights(std::istream& input) {
  std::string text(std::istreambuf_iterator<char>(input), {});
  std::erase_if(text, [](char mark) { return mark == '{' || mark == '}' || mark == ','; });
  std::istringstream numbers(text);
  Weights weights{};
  for (auto& row : weights) {
    for (float& weight : row) numbers >> weight;
  }
  if (!(numbers >> std::ws).eof()) throw std::invalid_argument("the input is no table of weights");
  return weights;
}

Weights tune(const Rules& rules, const Weights& start, const Stage& stage) {
  // The critic must have learnt something before its verdicts move any weight.
  constexpr int kWarmUpBatches = 2;
  Tuner tuner(rules, start, stage);
  for (int batch = 0; batch < kWarmUpBatches; ++batch) tuner.runBatch(0);
  for (int batch = 0; batch < stage.batches; ++batch) {
    tuner.runBatch(stage.rate / (1 + static_cast<float>(batch) * stage.rate / 2));
  }
  return tuner.weights();
}

}  // namespace
}  // namespace battleship::tuning

int main(int argc, char** argv) try {
  using namespace battleship::tuning;
  if (argc != 8) {
    throw std::invalid_argument(
        "usage: tune_expert RULES SEED BATCHES TEMPERATURE RATE TRACE RIDGE < WEIGHTS > WEIGHTS");
  }
  const Stage stage{std::stoull(argv[2]), std::stoi(argv[3]), std::stof(argv[4]),
                    std::stof(argv[5]),   std::stof(argv[6]), std::stod(argv[7])};
  for (const auto& row : tune(battleship::playableRules(argv[1]), readWeights(std::cin), stage)) {
    fmt::print("{{{:.0f}}},\n", fmt::join(row, ", "));
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
