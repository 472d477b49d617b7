#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace battleship::adaptive {

/// How much a player likes each kind of one trait: the times that they chose it, over the times
/// that chance would have. Several theories of how strong and how lasting a habit is shrink that
/// ratio towards 1, and each counts for as much as it has foreseen their choices.
class Liking {
 public:
  /// `prior` is the chance that a stranger has a habit of this trait.
  explicit Liking(double prior);

  /// They chose `chosen`, where each kind had the chance given in `chances`.
  void observe(std::size_t chosen, const std::vector<double>& chances);
  /// Takes in the choices since the last call, and ages the older ones. Returns by how much that
  /// has changed its `certainty`.
  double endGame();
  /// Forgets this share of what it has seen.
  void forget(double share);

  /// 1 for a kind that they choose as often as chance would.
  [[nodiscard]] double operator[](std::size_t kind) const {
    return kind < likings_.size() ? likings_[kind] : 1;
  }
  /// The chance that they have any habit of this trait.
  [[nodiscard]] double certainty() const { return 1 - beliefs_[0]; }

 private:
  struct Count {
    double chosen = 0;
    double expected = 0;

    void operator*=(double share) {
      chosen *= share;
      expected *= share;
    }
  };

  static constexpr std::size_t kTheoryCount = 6;

  [[nodiscard]] double likingUnder(std::size_t theory, std::size_t kind) const;

  std::array<double, kTheoryCount> priors_{};
  std::array<double, kTheoryCount> beliefs_{};
  double lastCertainty_;
  /// For each kind and theory.
  std::vector<std::array<Count, kTheoryCount>> counts_;
  std::vector<double> likings_;
};

}  // namespace battleship::adaptive
