#pragma once

namespace battleship {

#if defined(__x86_64__)

/// Inlining everything below `work` is what compiles it a second time, for the newer CPU.
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto withAvx2(Work& work) {
  return work();
}

/// Runs `work`, which must not recurse, with AVX2 and one-step bit counts if this CPU has them.
/// Both paths are one source and give the same result, in floating point too.
template <typename Work>
auto onFastPath(Work work) {
  const bool isModern = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  return isModern ? withAvx2(work) : work();
}

#else

template <typename Work>
auto onFastPath(Work work) {
  return work();
}

#endif

}  // namespace battleship
