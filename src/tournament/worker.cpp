#include "battleship/tournament/worker.h"

#include <fmt/core.h>

#include "battleship/core/text.h"
#include "battleship/tournament/packed_moves.h"

namespace battleship {
namespace {

constexpr int kErrorLinesShown = 12;
/// After so many, a forfeit gets one line, so that a broken bot cannot fill the disk.
constexpr int kForfeitsInFull = 1000;

}  // namespace

Worker::~Worker() {
  for (Seat& seat : seats_) seat.player.reset();
}

void Worker::seatEveryone() {
  for (std::size_t player = 0; player < seats_.size(); ++player) seat(player, 0);
}

Player& Worker::seat(std::size_t player, std::uint64_t game) {
  Seat& seat = seats_[player];
  seat.game = game;
  seat.errors.clear();
  if (seat.player) return *seat.player;

  BotOptions options{.limits = shared_.plan.settings().limits, .cancel = &shared_.stop};
  options.onErrorOutput = [this, &seat, player](std::string_view text) {
    seat.errors.add(text);
    shared_.errorLogs.add(player, seat.game, text);
  };
  seat.player = makePlayer(shared_.registry, shared_.plan.players()[player], options);
  return *seat.player;
}

GameEntry Worker::play(std::uint64_t game) {
  const Plan& plan = shared_.plan;
  const Pairing players = plan.playersOf(game);
  const RefereedGame played =
      refereeGame(plan.rules(), {&seat(players.a, game), &seat(players.b, game)},
                  plan.seed().seedsOfGame(game));
  const GameRow row{game, players, played.outcome, played.shots};

  moves_.clear();
  forfeit_.clear();
  if (plan.settings().keepMoves) packMoves(moves_, plan.rules(), played);
  if (row.isForfeit()) {
    // Whatever state led to the forfeit must not spoil the next game.
    seats_[row.loser()].player.reset();
    explainForfeit(row, played.fault);
  }
  return {row, moves_, forfeit_};
}

void Worker::explainForfeit(const GameRow& row, const std::string& fault) {
  forfeit_ = fmt::format("game {}: {} {}: {}\n", row.number, shared_.plan.nameOf(row.loser()),
                         describeLoss(row.outcome.reason), printable(fault, 500));
  if (forfeitsSeen_ == kForfeitsInFull) return;
  ++forfeitsSeen_;
  for (const std::string& line : seats_[row.loser()].errors.lastLines(kErrorLinesShown)) {
    forfeit_ += fmt::format("    | {}\n", line);
  }
}

}  // namespace battleship
