#pragma once

#include <future>
#include <optional>
#include <thread>
#include <vector>

#include "battleship/strategies/odds.h"

namespace battleship::ui {

/// Works out odds on a thread of its own, so that the screen stays live. Destroy it before the
/// `Terminal`.
class HintWorker {
 public:
  HintWorker() = default;
  HintWorker(const HintWorker&) = delete;
  HintWorker& operator=(const HintWorker&) = delete;
  ~HintWorker();

  /// The odds for `grid` if they are ready. If not, `Terminal::wait` ends when it is time to ask
  /// again. There are none for answers that no fleet allows.
  [[nodiscard]] std::optional<Odds> oddsFor(const OpponentGrid& grid);

 private:
  Rules rules_;
  std::optional<std::vector<Shot>> shots_;
  std::optional<Odds> odds_;
  std::future<Odds> pending_;
  std::thread thread_;
};

}  // namespace battleship::ui
