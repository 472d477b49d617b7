#pragma once

#include "battleship/store/remembered.h"
#include "battleship/web/matches/table.h"

namespace battleship::web {

/// What a learner knows of whoever has a seat: a player's matches, or for a guest this series
/// alone. It is made on the loop, and used on a worker.
class SeatMemory {
 public:
  SeatMemory(const Table& table, Side side);

  [[nodiscard]] Memory memory() const;
  void forget() const;

 private:
  std::shared_ptr<store::Database> database_;
  /// Empty for a guest.
  std::string player_;
  store::SeriesSide series_;
};

}  // namespace battleship::web
