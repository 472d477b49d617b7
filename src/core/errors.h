#pragma once

#include <stdexcept>
#include <string>

#include "kit/errors.h"

namespace battleship {

/// Something that a user typed or saved is wrong. The message names the cause and the place.
using InputError = kit::InputError;

/// A move that the rules do not allow now. Whatever refused it is unchanged.
class IllegalMove : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The result of `read()`. If that throws an `InputError`, its message gets `place` before it.
auto readAt(const std::string& place, const auto& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  }
}

}  // namespace battleship
