#pragma once

#include <stdexcept>

namespace kit {

/// Something that a user typed or saved is wrong. The message names the cause and the place.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace kit
