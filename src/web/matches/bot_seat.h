#pragma once

#include <memory>

#include "battleship/analysis/memory.h"
#include "battleship/web/http/workers.h"
#include "battleship/web/matches/table.h"

namespace battleship::web {

/// Makes one side's moves at a table. It thinks on a worker, and from that side's view alone.
class BotSeat : public std::enable_shared_from_this<BotSeat> {
 public:
  BotSeat(Loop& loop, Workers& workers, std::weak_ptr<Table> table, Side side)
      : loop_(loop), workers_(workers), table_(std::move(table)), side_(side) {}

  /// Begins to think, if it must move and is not thinking yet.
  void poke();

 private:
  using Move = std::function<void(Table&)>;

  [[nodiscard]] Move think(const seat::View& view, const PlayerInfo& info, const Memory& opponent);
  void play(const Move& move, int round);

  Loop& loop_;
  Workers& workers_;
  std::weak_ptr<Table> table_;
  Side side_;
  bool isThinking_ = false;
  // These two are the worker's while it thinks.
  std::unique_ptr<Player> player_;
  int round_ = 0;
};

}  // namespace battleship::web
