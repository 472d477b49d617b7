#pragma once

#include "battleship/core/rules.h"
#include "battleship/web/http/workers.h"

namespace battleship::web {

/// Workers for one kind of job, in two lanes, so that jobs under usual rules never wait behind
/// those under rules that may be costly.
class Lanes {
 public:
  Lanes(Loop& loop, std::size_t usualThreads, std::size_t costlyThreads)
      : usual_(loop, usualThreads), costly_(loop, costlyThreads) {}

  [[nodiscard]] Workers& of(const Rules& rules) { return isUsual(rules) ? usual_ : costly_; }

  /// No larger, and no more crowded, than the presets.
  [[nodiscard]] static bool isUsual(const Rules& rules) {
    return rules.cells() <= 100 && rules.fleet.ships() <= 10 &&
           3 * rules.fleet.cells() <= rules.cells();
  }

 private:
  Workers usual_;
  Workers costly_;
};

}  // namespace battleship::web
