#pragma once

#include "kit/random.h"

namespace battleship {

/// A class and not an alias, since a library user may have declared it ahead.
class Random : public kit::Random {
 public:
  using kit::Random::Random;
};

}  // namespace battleship
