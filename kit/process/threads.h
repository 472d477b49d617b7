#pragma once

#include "kit/parallel_for.h"

namespace kit {

/// A loop on so many threads. If the system has no room for them, the loop's error says so.
[[nodiscard]] ParallelFor onThreads(int threads, ParallelFor::Progress progress = {});

}  // namespace kit
