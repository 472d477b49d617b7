// How a `Schedule` ranks its players.

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "battleship/api/evenings/schedule.h"

namespace battleship::api {
namespace {

using Tallies = std::map<int, Standing>;

/// Of two absentees, the one who is dropped second would gain a point from the other. So whoever
/// has gone without winning a match in play keeps no win by forfeit or walkover.
std::vector<Pairing> withoutGiftsToTheGone(std::vector<Pairing> pairings, std::set<int> gone) {
  for (const Pairing& pairing : pairings) {
    if (pairing.state == Pairing::State::Played && !pairing.isForfeit && pairing.winner)
      gone.erase(*pairing.winner);
  }
  for (Pairing& pairing : pairings) {
    if (pairing.hasResult() && pairing.winner && gone.contains(*pairing.winner))
      pairing.winner.reset();
  }
  return pairings;
}

/// Such a player cannot win, not even with the point of a bye, and so must not outrank the winner.
bool hasGoneWithoutWin(const Standing& line) { return line.isOut && line.wins == 0; }

void countResults(Tallies& tallies, const std::vector<Pairing>& pairings, Format format) {
  for (const Pairing& pairing : pairings) {
    if (pairing.state == Pairing::State::Bye && pairing.winner) ++tallies[*pairing.winner].byes;
    if (!pairing.hasResult()) continue;
    for (const Side side : kSides) {
      Standing& tally = tallies[*pairing.players[side]];
      ++(pairing.winner == tally.player ? tally.wins : tally.losses);
    }
  }
  for (auto& [player, tally] : tallies) {
    tally.points = tally.wins + (format == Format::Swiss ? tally.byes : 0);
    tally.isOut = tally.isOut || (format == Format::Knockout && tally.losses > 0);
  }
}

void countTieBreaks(Tallies& tallies, const std::vector<Pairing>& pairings, Format format) {
  for (const Pairing& pairing : pairings) {
    if (!pairing.hasResult()) continue;
    Standing& first = tallies[*pairing.players.a];
    Standing& second = tallies[*pairing.players.b];
    first.opponentsPoints += second.points;
    second.opponentsPoints += first.points;
  }
  for (const Pairing& pairing : pairings) {
    if (!pairing.hasResult() || !pairing.winner) continue;
    const Standing& first = tallies[*pairing.players.a];
    const Standing& second = tallies[*pairing.players.b];
    const bool areTied =
        first.points == second.points &&
        (format != Format::Swiss || first.opponentsPoints == second.opponentsPoints);
    tallies[*pairing.winner].winsAmongTied += areTied;
  }
}

}  // namespace

std::vector<Standing> Schedule::standings() const {
  Tallies tallies;
  for (const int player : players_) {
    tallies[player] = {.player = player, .isOut = dropped_.contains(player)};
  }
  // A knockout ranks by how far each got, and those who have gone are out of it anyway.
  const std::vector<Pairing> counted =
      format_ == Format::Knockout ? pairings_ : withoutGiftsToTheGone(pairings_, dropped_);
  countResults(tallies, counted, format_);
  countTieBreaks(tallies, counted, format_);
  // The greater, the better.
  const auto merit = [&](const Standing& line) -> std::array<int, 4> {
    if (format_ == Format::Swiss)
      return {line.points, !hasGoneWithoutWin(line), line.opponentsPoints, line.winsAmongTied};
    if (format_ == Format::RoundRobin) return {line.points, line.winsAmongTied};
    return {!line.isOut || pairings_.back().winner == line.player, line.wins + line.byes};
  };
  std::vector<Standing> standings;
  standings.reserve(tallies.size());
  for (const auto& [player, tally] : tallies) standings.push_back(tally);
  std::stable_sort(standings.begin(), standings.end(),
                   [&](const auto& left, const auto& right) { return merit(left) > merit(right); });
  for (std::size_t place = 1; place < standings.size(); ++place) {
    const bool isLevel = merit(standings[place]) == merit(standings[place - 1]);
    standings[place].rank = isLevel ? standings[place - 1].rank : static_cast<int>(place) + 1;
  }
  return standings;
}

std::vector<int> Schedule::winners() const {
  if (!isOver()) return {};
  if (format_ == Format::Knockout && pairings_.back().state != Pairing::State::Cancelled) {
    return pairings_.back().winner ? std::vector{*pairings_.back().winner} : std::vector<int>{};
  }
  // In a knockout a bye is no point, so it wins nothing even for one who has stayed.
  std::vector<Standing> candidates = standings();
  std::erase_if(candidates, [&](const Standing& line) {
    return format_ == Format::Knockout ? line.isOut || line.wins == 0 : hasGoneWithoutWin(line);
  });
  std::vector<int> leaders;
  bool hasWin = false;
  for (const Standing& standing : candidates) {
    if (standing.rank > candidates.front().rank) break;
    leaders.push_back(standing.player);
    hasWin = hasWin || standing.wins > 0;
  }
  return hasWin ? leaders : std::vector<int>{};
}

}  // namespace battleship::api
