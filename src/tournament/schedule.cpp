#include "battleship/tournament/schedule.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"

namespace battleship {

void Schedule::addStage(const std::vector<std::size_t>& roster, std::uint64_t games,
                        bool isSeededAsFresh) {
  const std::uint64_t before = std::exchange(gamesPerPair_, games);
  if (games < before) {
    throw InputError(
        fmt::format("each pair has {} games already; --games is the new total, so it cannot be {}",
                    before, games));
  }
  pairings_.clear();
  std::vector<Member> all;
  std::map<std::uint64_t, std::vector<Member>> byGamesPlayed;
  for (std::size_t a = 0; a < (isGauntlet_ ? 1 : roster.size()); ++a) {
    for (std::size_t b = a + 1; b < roster.size(); ++b) {
      pairings_.push_back({roster[a], roster[b]});
      History& history = historyOf(pairings_.back());
      all.push_back({history.players, all.size()});
      byGamesPlayed[std::exchange(history.games, games)].push_back(all.back());
    }
  }
  const Shape fresh = isSeededAsFresh ? Shape{all.size(), games} : Shape{};
  // Pairs that are new or behind catch up first.
  for (const auto& [played, members] : byGamesPlayed)
    addBlock(members, played, before - played, fresh);
  addBlock(all, before, games - before, fresh);
}

void Schedule::cutAfter(std::uint64_t lastGame) {
  if (lastGame > games_ || (lastGame > 0 && !slotOf(lastGame).endsSeries()))
    throw InputError(fmt::format("a stage cannot end with game {}", lastGame));
  series_ = lastGame > 0 ? slotOf(lastGame).series : 0;
  for (; games_ > lastGame; blocks_.pop_back()) {
    const Block& block = blocks_.back();
    games_ = std::max(lastGame, block.firstGame - 1);
    const std::uint64_t kept = games_ + 1 - block.firstGame;
    for (std::size_t pair = 0; pair < block.members.size(); ++pair) {
      historyOf(block.members[pair].players).games =
          block.earlier + shareOf({block.members.size(), block.games}, pair, kept);
    }
    // A block that is cut short stays, and the next one starts inside it.
    if (kept > 0) break;
  }
}

Schedule::History& Schedule::historyOf(const Pairing& players) {
  return histories_.try_emplace(std::minmax(players.a, players.b), History{players}).first->second;
}

void Schedule::addBlock(const std::vector<Member>& members, std::uint64_t earlier,
                        std::uint64_t games, const Shape& fresh) {
  if (games == 0) return;
  blocks_.push_back({games_ + 1, series_ + 1, members, earlier, games, fresh});
  games_ += members.size() * games;
  series_ += members.size() * ((games + turnLength() - 1) / turnLength());
}

std::uint64_t Schedule::indexIn(const Shape& shape, std::uint64_t pair, std::uint64_t nth) const {
  const std::uint64_t before = nth - nth % turnLength();
  return before * shape.pairs + pair * std::min(turnLength(), shape.games - before) + nth - before;
}

std::uint64_t Schedule::shareOf(const Shape& shape, std::uint64_t pair,
                                std::uint64_t played) const {
  const std::uint64_t before = played / shape.pairs / turnLength() * turnLength();
  const std::uint64_t turnStart = indexIn(shape, pair, before);
  return before +
         std::min({played - std::min(played, turnStart), turnLength(), shape.games - before});
}

Slot Schedule::slotOf(std::uint64_t game) const {
  const Block& block = *std::prev(std::ranges::upper_bound(blocks_, game, {}, &Block::firstGame));
  const std::uint64_t pairs = block.members.size();
  const std::uint64_t wholeTurns = block.games / turnLength() * pairs;
  std::uint64_t index = game - block.firstGame;
  std::uint64_t length = turnLength();
  std::uint64_t turn = 0;
  // What is left after the whole turns makes a shorter one for each pairing.
  if (index >= wholeTurns * length) {
    index -= wholeTurns * length;
    length = block.games % length;
    turn = wholeTurns;
  }
  turn += index / length;
  const std::uint64_t place = index % length;
  const Member& member = block.members[turn % pairs];
  const std::uint64_t nth = block.earlier + turn / pairs * turnLength() + place;
  Pairing players = member.players;
  if (nth % 2 == 1) std::swap(players.a, players.b);
  const std::uint64_t seedNumber =
      block.fresh.pairs > 0 ? 1 + indexIn(block.fresh, member.place, nth) : game;
  if (seriesLength_ == 0) return {.players = players, .seedNumber = seedNumber};
  return {players, block.firstSeries + turn, place, length, seedNumber};
}

}  // namespace battleship
