#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "battleship/core/fleet.h"

// The module `battleship._engine`. The package around it checks types, shapes arrays and has the
// docstrings. Here every value is still checked before it can reach memory.

namespace battleship::python {

namespace nb = nanobind;

void bindRules(nb::module_& module);
void bindFleets(nb::module_& module);
void bindOdds(nb::module_& module);
void bindGames(nb::module_& module);
void bindPlayers(nb::module_& module);

/// These throw `InputError` for a line that is no legal fleet.
[[nodiscard]] Fleet legalFleet(const Rules& rules, const std::string& line);
[[nodiscard]] std::vector<Fleet> legalFleets(const Rules& rules,
                                             const std::vector<std::string>& lines);

/// Observations cross as `bytes`, which no other thread can change during a call.
[[nodiscard]] inline std::span<const std::int8_t> numbersIn(const nb::bytes& bytes) {
  return {static_cast<const std::int8_t*>(bytes.data()), bytes.size()};
}

template <typename Number>
[[nodiscard]] nb::bytes bytesOf(std::span<const Number> numbers) {
  return nb::bytes(numbers.data(), numbers.size_bytes());
}

}  // namespace battleship::python
