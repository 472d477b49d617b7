#pragma once

#include <memory>
#include <string>
#include <vector>

#include "battleship/tournament/folder_writer.h"
#include "battleship/tournament/retirement.h"
#include "battleship/tournament/scoreboard.h"

namespace battleship {

/// Takes a run's games in order, counts them and stores them. Whatever depends on earlier games is
/// decided here, so that it cannot depend on which thread played them.
class Recorder {
 public:
  explicit Recorder(const Plan& plan) : plan_(plan) {}

  /// Starts to write to the plan's folder. It first counts the games that are there, but for a
  /// series that was cut short: its players' memories are gone, so it is played again.
  void openFolder();
  void add(GameEntry game);
  void flush();
  void sync();

  [[nodiscard]] const Scoreboard& scoreboard() const { return scoreboard_; }
  [[nodiscard]] const Retirement& retirement() const { return retirement_; }

 private:
  const Plan& plan_;
  Scoreboard scoreboard_{plan_};
  Retirement retirement_{plan_};
  std::unique_ptr<FolderWriter> writer_;
};

}  // namespace battleship
