#include "battleship/play/referee.h"

#include "battleship/core/errors.h"
#include "battleship/core/own_grid.h"
#include "battleship/play/strategy_player.h"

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
    if (match_.rules().turns == Turns::Alternate) playQuickRounds(waters);
    while (!match_.outcome()) {
      const Expected due = match_.expected();
      playTurn(due.from, due.cells, waters[other(due.from)]);
    }
  }

  /// Strategies that do not learn need no word of any shot, so both can aim before either fires,
  /// and the processor works on the two at once. This stops before `A` could win, so each is asked
  /// just what `playTurn` would ask.
  [[gnu::flatten]] void playQuickRounds(PerSide<OwnGrid>& waters) {
    auto* const a = dynamic_cast<StrategyPlayer*>(players_.a);
    auto* const b = dynamic_cast<StrategyPlayer*>(players_.b);
    if (a == nullptr || b == nullptr || a->learns() || b->learns()) return;
    for (int hitsToWin = match_.rules().fleet.cells(); hitsToWin > 1 && !match_.outcome();) {
      const GridPosition first = aim(Side::A, *a);
      const GridPosition second = aim(Side::B, *b);
      hitsToWin -= fire(Side::A, first, waters.b).isHit() ? 1 : 0;
      fire(Side::B, second, waters.a);
    }
  }

  GridPosition aim(Side shooter, StrategyPlayer& player) {
    acting_ = shooter;
    return player.callShot(match_.gridOf(shooter));
  }

  Shot fire(Side shooter, GridPosition cell, OwnGrid& target) {
    acting_ = shooter;
    const Shot shot = match_.fire(cell, target);
    game_.calls[shooter].add(cell);
    return shot;
  }

  void playTurn(Side shooter, int count, OwnGrid& target) {
    const Call call{shooter, turnTo(shooter).callShots(match_.gridOf(shooter), count)};
    if (count == 1 && call.cells.size() == 1) {
      return announce(shooter, fire(shooter, call.cells.front(), target));
    }
    match_.apply(call);
    for (const GridPosition cell : call.cells) game_.calls[shooter].add(cell);
    for (const GridPosition cell : call.cells) {
      const Answer answer{other(shooter), target.takeBlow(cell)};
      match_.apply(answer);
      announce(shooter, answer.shot);
      if (match_.outcome()) return;
    }
  }

  void announce(Side shooter, const Shot& shot) {
    turnTo(shooter).shotAnswered(shot);
    turnTo(other(shooter)).shotTaken(shot);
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
