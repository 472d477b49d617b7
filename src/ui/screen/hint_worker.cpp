#include "battleship/ui/screen/hint_worker.h"

#include "battleship/core/errors.h"
#include "battleship/ui/screen/terminal.h"

namespace battleship::ui {

HintWorker::~HintWorker() {
  if (thread_.joinable()) thread_.join();
}

std::optional<Odds> HintWorker::oddsFor(const OpponentGrid& grid) {
  if (pending_.valid()) {
    if (pending_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return std::nullopt;
    }
    thread_.join();
    try {
      odds_ = pending_.get();
    } catch (const InputError&) {
      odds_.reset();
    }
  }
  std::vector<Shot> shots(grid.shots().begin(), grid.shots().end());
  if (shots_ == shots && rules_ == grid.rules()) return odds_;

  rules_ = grid.rules();
  shots_ = std::move(shots);
  std::packaged_task<Odds()> task([grid] { return computeOdds(grid, Effort::Quick); });
  pending_ = task.get_future();
  thread_ = std::thread([task = std::move(task)]() mutable {
    task();
    Terminal::wake();
  });
  return std::nullopt;
}

}  // namespace battleship::ui
