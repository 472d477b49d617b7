#include "battleship/tournament/tally.h"

#include <algorithm>
#include <cmath>

#include "battleship/core/text.h"
#include "battleship/tournament/packed_moves.h"

namespace battleship {
namespace {

std::optional<double> meanShots(const std::vector<std::uint64_t>& winsByShots) {
  std::uint64_t wins = 0;
  std::uint64_t total = 0;
  for (std::size_t shots = 0; shots < winsByShots.size(); ++shots) {
    wins += winsByShots[shots];
    total += shots * winsByShots[shots];
  }
  if (wins == 0) return std::nullopt;
  return static_cast<double>(total) / static_cast<double>(wins);
}

void makeShares(std::vector<double>& counts, std::uint64_t games) {
  if (games == 0) counts.clear();
  for (double& count : counts) count /= static_cast<double>(games);
}

}  // namespace

Tally::Tally(const Plan& plan)
    : plan_(plan), wins_(plan.players().size(), std::vector<double>(plan.players().size())) {
  progress_.total = plan.games();
  if (const auto& sprt = plan.settings().sprt) progress_.sprt = sprtState(*sprt, {});
  const auto cells = static_cast<std::size_t>(plan.rules().cells());
  for (const PlayerSpec& player : plan.players()) {
    Standing& standing = players_.emplace_back().standing;
    standing.name = player.name;
    standing.winsByShots.resize(cells + 1);
    standing.fires.resize(cells);
    standing.hides.resize(cells);
  }
}

void Tally::add(const GameEntry& game) {
  const GameRow& row = game.row;
  Standing& winner = players_[row.winner()].standing;
  Standing& loser = players_[row.loser()].standing;
  ++progress_.games;
  ++wins_[row.winner()][row.loser()];
  ++winner.wins;
  ++winner.games;
  ++loser.games;
  if (row.isForfeit()) {
    ++progress_.forfeits;
    ++loser.forfeits[row.outcome.reason];
    if (loser.firstForfeit.empty()) loser.firstForfeit = printable(game.forfeitHeadline(), 600);
  } else {
    ++winner.winsByShots[static_cast<std::size_t>(row.shots[row.outcome.winner])];
  }
  if (!game.moves.empty()) addMoves(game);
  // The test looks only when both have had the first move equally often.
  if (progress_.sprt && progress_.games % 2 == 0) {
    progress_.sprt = sprtState(*plan_.settings().sprt, scoreOf(plan_.pairings().front()));
  }
}

void Tally::addMoves(const GameEntry& game) {
  const Rules& rules = plan_.rules();
  const GameMoves moves = unpackMoves(game.moves, rules);
  for (const Side side : kSides) {
    Counts& counts = players_[game.row.players[side]];
    counts.gamesWithShots += moves.calls[side].empty() ? 0 : 1;
    counts.gamesWithFleet += moves.fleets[side].empty() ? 0 : 1;
    for (const GridPosition cell : moves.calls[side]) ++counts.standing.fires[placeOf(cell, rules)];
    for (const Ship& ship : moves.fleets[side]) {
      for (int index = 0; index < ship.length(); ++index) {
        ++counts.standing.hides[placeOf(ship.cell(index), rules)];
      }
    }
  }
}

bool Tally::isComplete() const {
  return progress_.games >= progress_.total ||
         (progress_.sprt && progress_.sprt->verdict != SprtState::Verdict::Undecided);
}

Score Tally::scoreOf(const Pairing& pairing) const {
  return {static_cast<std::uint64_t>(wins_[pairing.a][pairing.b]),
          static_cast<std::uint64_t>(wins_[pairing.b][pairing.a])};
}

TournamentResults Tally::results() const {
  TournamentResults results{plan_.settings(), progress_.games, isComplete(), {}, {},
                            progress_.sprt};
  const std::vector<Elo> ratings = fitRatings(wins_);
  for (std::size_t player = 0; player < players_.size(); ++player) {
    Standing& standing = results.players.emplace_back(players_[player].standing);
    standing.elo = ratings[player];
    standing.shotsToWin = meanShots(standing.winsByShots);
    makeShares(standing.fires, players_[player].gamesWithShots);
    makeShares(standing.hides, players_[player].gamesWithFleet);
  }
  // Rounded, so that the last bits of the fit do not order players with equal scores.
  std::stable_sort(results.players.begin(), results.players.end(),
                   [](const Standing& left, const Standing& right) {
                     return std::round(left.elo.value * 1e4) > std::round(right.elo.value * 1e4);
                   });
  for (const Pairing& pairing : plan_.pairings()) {
    const Score score = scoreOf(pairing);
    results.pairs.push_back({plan_.nameOf(pairing.a), plan_.nameOf(pairing.b), score.wins,
                             score.losses, eloDifference(score), likelihoodOfSuperiority(score)});
  }
  return results;
}

}  // namespace battleship
