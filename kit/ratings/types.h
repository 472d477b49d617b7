#pragma once

#include <cstdint>

namespace kit {

/// A rating or a difference of two, with its 95% interval. All three are finite.
struct Elo {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// A sequential test of how much stronger the first of two players is: `elo0` or `elo1`.
struct Sprt {
  double elo0 = 0;
  double elo1 = 10;
  /// The chance of accepting `elo1` when `elo0` is true, and the reverse.
  double alpha = 0.05;
  double beta = 0.05;
};

struct SprtState {
  enum class Verdict : std::uint8_t { Undecided, H0, H1 };

  /// The log-likelihood ratio, and the bounds at which `H0` and `H1` are accepted.
  double llr = 0;
  double lower = 0;
  double upper = 0;
  Verdict verdict = Verdict::Undecided;
};

}  // namespace kit
