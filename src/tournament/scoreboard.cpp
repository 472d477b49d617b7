#include "battleship/tournament/scoreboard.h"

#include <algorithm>
#include <cmath>

#include "battleship/bots/protocol.h"
#include "battleship/tournament/closest_rival.h"
#include "kit/process/output_tail.h"
#include "kit/text/text.h"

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

std::vector<double> sharesOf(const std::vector<std::uint64_t>& counts, std::uint64_t games) {
  if (games == 0) return {};
  std::vector<double> shares(counts.begin(), counts.end());
  for (double& share : shares) share /= static_cast<double>(games);
  return shares;
}

/// Few enough to plot, and of an even length, so that each has both first moves equally often.
std::vector<SeriesPart> partsOfSeries(std::uint64_t games) {
  constexpr std::uint64_t kMostParts = 25;
  const std::uint64_t length = games <= 10 ? 1 : 2 * ((games - 1) / (2 * kMostParts) + 1);
  std::vector<SeriesPart> parts;
  for (std::uint64_t first = 1; first <= games; first += length) {
    parts.push_back({first, std::min(games, first + length - 1)});
  }
  return parts;
}

/// `players` are in order. The last bits of the fit differ between players with equal scores.
void assignRanks(std::vector<Standing>& players) {
  for (std::size_t place = 0; place < players.size(); ++place) {
    const bool isTied = place > 0 && players[place - 1].elo.value - players[place].elo.value < 1e-6;
    players[place].rank = isTied ? players[place - 1].rank : place + 1;
  }
}

}  // namespace

Scoreboard::Scoreboard(const Plan& plan)
    : plan_(plan), pairs_(plan.roster().size() * (plan.roster().size() - 1) / 2) {
  progress_.total = plan.games();
  if (const auto& sprt = plan.settings().sprt) progress_.sprt = kit::sprtState(*sprt, {});
  const auto cells = static_cast<std::size_t>(plan.rules().cells());
  for (const PlayerSpec& player : plan.currentPlayers()) {
    Standing& standing = players_.emplace_back().standing;
    standing.name = player.name;
    standing.winsByShots.resize(cells + 1);
    players_.back().cells.fires.resize(cells);
    players_.back().cells.hides.resize(cells);
    standing.inSeries = partsOfSeries(std::min(plan.settings().series, plan.settings().games));
  }
}

std::size_t Scoreboard::pairIndex(const Pairing& players) const {
  const std::size_t first = std::min(placeOf(players.a), placeOf(players.b));
  const std::size_t second = std::max(placeOf(players.a), placeOf(players.b));
  return second * (second - 1) / 2 + first;
}

bool Scoreboard::isWonByFirstNamed(const GameRow& row) const {
  return placeOf(row.winner()) < placeOf(row.loser());
}

void Scoreboard::add(const GameEntry& game) {
  const GameRow& row = game.row;
  ++progress_.games;
  if (!plan_.counts(row.players)) return;
  Standing& winner = players_[placeOf(row.winner())].standing;
  Standing& loser = players_[placeOf(row.loser())].standing;
  ++counted_;
  ++winner.wins;
  ++winner.games;
  ++loser.games;
  for (const Side side : kSides)
    players_[placeOf(row.players[side])].wasReady |= row.shots[side] > 0;
  if (row.isForfeit()) {
    addForfeit(game);
  } else {
    ++winner.winsByShots[static_cast<std::size_t>(row.shots[row.outcome.winner])];
  }
  if (!game.moves.empty()) {
    countMoves(game.moves, plan_.rules(),
               {&players_[placeOf(row.players.a)].cells, &players_[placeOf(row.players.b)].cells});
  }
  addToPair(game);
  if (plan_.settings().series > 0) addToSeries(row);
  // The test looks only between series, and when both have had the first move equally often.
  if (progress_.sprt && counted_ % 2 == 0 && openScore_.wins + openScore_.losses == 0) {
    const Sprt& sprt = *plan_.settings().sprt;
    progress_.sprt = plan_.settings().series > 0 ? kit::sprtOfSeries(sprt, pairs_.front().series)
                                                 : kit::sprtState(sprt, pairs_.front().score);
  }
}

void Scoreboard::addForfeit(const GameEntry& game) {
  Standing& loser = players_[placeOf(game.row.loser())].standing;
  ++progress_.forfeits;
  // Only the cause in `forfeits.log` tells at which question a stored game was lost.
  const bool isAtGreeting =
      game.forfeitHeadline().find(kit::quote(kBotGreeting)) != std::string_view::npos;
  if (!isAtGreeting && game.row.outcome.reason != Ending::Retired)
    players_[placeOf(game.row.loser())].wasReady = true;
  ++loser.forfeits[game.row.outcome.reason];
  if (loser.firstForfeit.empty()) loser.firstForfeit = kit::printable(game.forfeitHeadline(), 600);
  std::string& example = loser.forfeitExamples[game.row.outcome.reason];
  if (example.empty()) example = kit::plainOutput(game.forfeit);
}

void Scoreboard::addToPair(const GameEntry& game) {
  const GameRow& row = game.row;
  Pair& pair = pairs_[pairIndex(row.players)];
  ++(isWonByFirstNamed(row) ? pair.score.wins : pair.score.losses);
  const auto keepIf = [&](Highlight& kept, auto isBetter) {
    if (kept.row.number != 0 &&
        !isBetter(row.shots.a + row.shots.b, kept.row.shots.a + kept.row.shots.b))
      return;
    kept = {row, std::string(game.moves)};
  };
  if (row.isForfeit()) return keepIf(pair.forfeited, [](int, int) { return false; });
  keepIf(pair.shortest, std::less());
  keepIf(pair.longest, std::greater());
}

void Scoreboard::addToSeries(const GameRow& row) {
  const Slot slot = plan_.slotOf(row.number);
  for (const Side side : kSides) {
    auto& parts = players_[placeOf(row.players[side])].standing.inSeries;
    SeriesPart& part = parts[slot.place / parts.front().last];
    ++part.games;
    part.wins += side == row.outcome.winner ? 1 : 0;
  }
  openPair_ = row.players;
  ++(isWonByFirstNamed(row) ? openScore_.wins : openScore_.losses);
  if (!slot.endsSeries()) return;
  pairs_[pairIndex(row.players)].series.add(openScore_.wins, slot.length);
  openScore_ = {};
}

bool Scoreboard::isComplete() const {
  return progress_.games >= progress_.total ||
         (progress_.sprt && progress_.sprt->verdict != SprtState::Verdict::Undecided);
}

kit::SeriesScore Scoreboard::seriesOf(const Pairing& players) const {
  kit::SeriesScore series = pairs_[pairIndex(players)].series;
  const std::uint64_t games = openScore_.wins + openScore_.losses;
  if (games > 0 && pairIndex(openPair_) == pairIndex(players)) series.add(openScore_.wins, games);
  return series;
}

std::uint64_t Scoreboard::forfeitsLike(const GameRow& row) const {
  if (!plan_.counts(row.players)) return 0;
  const auto& forfeits = players_[placeOf(row.loser())].standing.forfeits;
  return forfeits.contains(row.outcome.reason) ? forfeits.at(row.outcome.reason) : 0;
}

PackedGames Scoreboard::highlights() const {
  PackedGames games;
  for (const Pair& pair : pairs_) {
    for (const Highlight* game : {&pair.shortest, &pair.longest, &pair.forfeited}) {
      if (game->row.number != 0) games.add({game->row, game->moves, {}});
    }
  }
  return games;
}

TournamentResults Scoreboard::results() const {
  TournamentResults results{plan_.settings(), counted_, isComplete(), {}, {}, progress_.sprt};
  results.uncountedGames = progress_.games - counted_;
  kit::WinTable wins(players_.size(), std::vector<double>(players_.size()));
  kit::WinTable inflation = plan_.settings().series > 0 ? wins : kit::WinTable{};
  for (const Pairing& players : plan_.pairings()) {
    const std::size_t a = placeOf(players.a);
    const std::size_t b = placeOf(players.b);
    const Pair& pair = pairs_[pairIndex(players)];
    wins[a][b] = static_cast<double>(pair.score.wins);
    wins[b][a] = static_cast<double>(pair.score.losses);
    results.pairs.push_back({plan_.nameOf(players.a), plan_.nameOf(players.b), pair.score.wins,
                             pair.score.losses, kit::eloDifference(pair.score),
                             kit::likelihoodOfSuperiority(pair.score), pair.shortest.row.number,
                             pair.longest.row.number, pair.forfeited.row.number});
    if (const kit::SeriesScore series = seriesOf(players); !series.counts.empty()) {
      results.pairs.back().elo = kit::eloOfSeries(series);
      results.pairs.back().los = kit::superiorityInSeries(series);
      inflation[a][b] = (wins[a][b] + wins[b][a]) / series.effectiveGames();
    }
  }
  const std::vector<Elo> ratings = kit::fitRatings(wins, inflation);
  for (std::size_t player = 0; player < players_.size(); ++player) {
    Standing& standing = results.players.emplace_back(players_[player].standing);
    standing.elo = ratings[player];
    standing.wasNeverReady = !players_[player].wasReady && !standing.forfeits.empty();
    standing.shotsToWin = meanShots(standing.winsByShots);
    const CellCounts& cells = players_[player].cells;
    standing.fires = sharesOf(cells.fires, cells.gamesWithShots);
    standing.hides = sharesOf(cells.hides, cells.gamesWithFleet);
  }
  // Rounded, so that the last bits of the fit do not order players with equal scores.
  std::stable_sort(results.players.begin(), results.players.end(),
                   [](const Standing& left, const Standing& right) {
                     return std::round(left.elo.value * 1e4) > std::round(right.elo.value * 1e4);
                   });
  assignRanks(results.players);
  std::vector<std::size_t> ranking;
  for (const Standing& standing : results.players) {
    const auto isIt = [&](const Counts& counts) { return counts.standing.name == standing.name; };
    ranking.push_back(std::size_t(std::ranges::find_if(players_, isIt) - players_.begin()));
  }
  const ClosestRival rival = closestRival(ranking, wins, inflation);
  results.lead = {players_[rival.player].standing.name, rival.chance};
  return results;
}

}  // namespace battleship
