#pragma once

#include "kit/random.h"

namespace battleship {

using kit::Random;

}  // namespace battleship
