#include "battleship/play/referee.h"

#include "battleship/core/errors.h"
#include "battleship/core/own_grid.h"

namespace battleship {
namespace {

class Referee {
 public:
  Referee(const Rules& rules, const PerSide<Player*>& players, RefereedGame& game)
      : players_(players), game_(game), match_(rules) {}

  void run(const PerSide<std::uint64_t>& seeds) {
    try {
      seat(seeds);
      play();
    } catch (const PlayerFault& fault) {
      forfeit(fault.reason(), fault.what());
    } catch (const IllegalMove& move) {
      forfeit(Ending::IllegalShot, move.what());
    }
    game_.outcome = *match_.outcome();
    for (const Side side : kSides) {
      game_.shots[side] = match_.shotsBy(side);
      if (isSeated_[side]) tellResult(side);
    }
  }

 private:
  /// Whatever goes wrong from now on is the fault of `side`.
  Player& turnTo(Side side) {
    acting_ = side;
    return *players_[side];
  }

  void seat(const PerSide<std::uint64_t>& seeds) {
    for (const Side side : kSides) {
      turnTo(side).newGame(match_.rules(), seeds[side]);
      isSeated_[side] = true;
    }
    for (const Side side : kSides) {
      const Fleet fleet = turnTo(side).placeFleet();
      const auto why = whyIllegal(match_.rules(), fleet);
      if (why) throw PlayerFault(Ending::IllegalFleet, *why);
      game_.fleets[side] = fleet;
    }
  }

  void play() {
    PerSide<OwnGrid> waters{OwnGrid(match_.rules(), game_.fleets.a),
                            OwnGrid(match_.rules(), game_.fleets.b)};
    match_.apply(Start{Side::A});
    while (!match_.outcome()) {
      const Expected due = match_.expected();
      playTurn(due.from, due.cells, waters[other(due.from)]);
    }
  }

  void playTurn(Side shooter, int count, OwnGrid& target) {
    const Call call{shooter, turnTo(shooter).callShots(match_.gridOf(shooter), count)};
    match_.apply(call);
    for (const GridPosition cell : call.cells) game_.calls[shooter].add(cell);
    for (const GridPosition cell : call.cells) {
      const Answer answer{other(shooter), target.takeBlow(cell)};
      match_.apply(answer);
      turnTo(shooter).shotAnswered(answer.shot);
      turnTo(answer.by).shotTaken(answer.shot);
      if (match_.outcome()) return;
    }
  }

  void forfeit(Ending reason, const char* fault) {
    // A fault on hearing of the last sinking changes nothing.
    if (match_.outcome()) return;
    match_.apply(Forfeit{acting_, reason});
    game_.fault = fault;
  }

  void tellResult(Side side) {
    try {
      players_[side]->gameOver(game_.outcome.winner == side, game_.fleets[other(side)]);
    } catch (const PlayerFault&) {
      // This game is decided. If the player stays broken, it forfeits the next.
    }
  }

  PerSide<Player*> players_;
  RefereedGame& game_;
  Match match_;
  PerSide<bool> isSeated_;
  Side acting_ = Side::A;
};

}  // namespace

RefereedGame refereeGame(const Rules& rules, const PerSide<Player*>& players,
                         const PerSide<std::uint64_t>& seeds) {
  RefereedGame game;
  Referee(rules, players, game).run(seeds);
  return game;
}

}  // namespace battleship
