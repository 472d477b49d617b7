#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "battleship/core/errors.h"

/// Each fuzzer defines this. It may throw `InputError`; any other exception is a finding.
void fuzz(std::string_view input);

inline void expect(bool condition, const char* what) {
  if (condition) return;
  std::fprintf(stderr, "not true: %s\n", what);
  std::abort();
}

// NOLINTNEXTLINE(misc-definitions-in-headers): a fuzzer is one source file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const battleship::InputError& error) {
    expect(std::string_view(error.what()).find('\x1b') == std::string_view::npos,
           "a message holds no escape");
  }
  return 0;
}
