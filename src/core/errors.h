#pragma once

#include <stdexcept>

#include "kit/errors.h"

namespace battleship {

/// Something that a user typed or saved is wrong. The message names the cause and the place.
using InputError = kit::InputError;

/// A move that the rules do not allow now. Whatever refused it is unchanged.
class IllegalMove : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace battleship
