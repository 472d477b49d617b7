#pragma once

#include <string>

/// For GoogleTest: that `text` has `part` in it.
#define EXPECT_CONTAINS(text, part) \
  EXPECT_PRED_FORMAT2(testing::IsSubstring, part, std::string(text))

namespace battleship::test {

/// The message of the `Error` that `action` throws.
template <typename Error, typename Action>
std::string messageOf(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace battleship::test
