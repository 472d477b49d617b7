#pragma once

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <nanobind/nanobind.h>
#include <numpy/arrayobject.h>

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <type_traits>

namespace battleship::python {

/// A NumPy array that is yet to be filled. Making arrays is most of a single environment's step,
/// and NumPy's own C interface does it several times quicker than `nb::ndarray` or `copy()`. The
/// one file that uses this must call `_import_array` first.
template <typename Value>
struct NewArray {
  explicit NewArray(std::initializer_list<npy_intp> shape)
      : array(nanobind::steal(
            PyArray_SimpleNew(static_cast<int>(shape.size()), shape.begin(), type()))) {
    if (!array) throw nanobind::python_error();
    auto* const raw = reinterpret_cast<PyArrayObject*>(array.ptr());
    values = {static_cast<Value*>(PyArray_DATA(raw)), static_cast<std::size_t>(PyArray_SIZE(raw))};
  }

  /// The array, with as many values as it holds copied in.
  [[nodiscard]] nanobind::object filled(const auto& source) const {
    static_assert(sizeof source[0] == sizeof(Value));
    std::memcpy(values.data(), source.data(), values.size_bytes());
    return array;
  }

  nanobind::object array;
  std::span<Value> values;

 private:
  static constexpr int type() {
    if (std::is_same_v<Value, bool>) return NPY_BOOL;
    return std::is_same_v<Value, std::int8_t> ? NPY_INT8 : NPY_DOUBLE;
  }
};

}  // namespace battleship::python
