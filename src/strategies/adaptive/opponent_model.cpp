#include "battleship/strategies/adaptive/opponent_model.h"

#include <fmt/format.h>

#include <algorithm>

namespace battleship::adaptive {

OpponentModel::OpponentModel(const Rules& rules)
    : spots_(rules), mixture_(spots_), oldFleets_(rules) {}

void OpponentModel::learn(const PastGame& game) {
  // A partly known fleet is a biased sample: it holds the ships that we found, and so would suggest
  // that the opponent favours wherever we search first.
  if (whyIllegal(spots_.rules(), game.opponentFleet)) return mixture_.skipGame();
  ++fleets_;
  const bool isRepeat = oldFleets_.learn(game.opponentFleet);
  if (isRepeat) ++repeats_;
  mixture_.learn(game, !isRepeat);
}

std::vector<std::string> OpponentModel::noticed() const {
  constexpr std::size_t kMostSentences = 3;
  std::vector<std::string> sentences;
  if (repeats_ > 0) {
    sentences.push_back(
        fmt::format("In {} of {} matches you used an earlier fleet again.", repeats_, fleets_));
  }
  for (const std::string_view habit : mixture_.habits().noticed()) {
    if (sentences.size() < kMostSentences)
      sentences.push_back(fmt::format("You tend to {}.", habit));
  }
  return sentences;
}

void OpponentModel::newGame() {
  mixture_.newGame();
  oldFleets_.newGame();
  shotsSeen_ = 0;
  hitsSeen_ = {};
  lastChances_.clear();
  likelihoodIfNew_ = 1;
}

void OpponentModel::observeNewShots(const OpponentGrid& grid) {
  for (const Shot& shot : grid.shots().subspan(shotsSeen_)) {
    if (shot.isHit()) hitsSeen_.insert(shot.position);
    oldFleets_.observe(shot, hitsSeen_);
    if (oldFleets_.candidates().empty()) break;
    double hit = 0;
    for (std::size_t spot = 0; spot < lastChances_.size(); ++spot) {
      if (spots_[spot].contains(shot.position)) hit += lastChances_[spot];
    }
    likelihoodIfNew_ *= std::clamp(shot.isHit() ? hit : 1 - hit, 0.05, 1.0);
  }
  shotsSeen_ = grid.shots().size();
}

// Weighting breaks two constraints that hold for any fleet: each hit lies on one ship, and each
// length has its number of ships. Iterative proportional fitting restores both.
void OpponentModel::rebalance(SpotValues& chances, const SpotValues& odds, const Area& hits) const {
  constexpr int kRounds = 6;
  struct Group {
    std::vector<std::size_t> spots;
    double total = 0;
  };
  std::vector<Group> groups;
  const auto addGroup = [&](const std::vector<std::size_t>& among, auto isMember) {
    Group& group = groups.emplace_back();
    for (const std::size_t spot : among) {
      if (!isMember(spots_[spot])) continue;
      group.spots.push_back(spot);
      group.total += odds[spot];
    }
  };
  std::vector<std::size_t> left;
  for (std::size_t spot = 0; spot < odds.size(); ++spot) {
    if (odds[spot] > 0) left.push_back(spot);
  }
  for (const int length : spots_.lengths())
    addGroup(left, [&](const Ship& ship) { return ship.length() == length; });
  for (const GridPosition hit : hits)
    addGroup(left, [&](const Ship& ship) { return ship.contains(hit); });
  for (int round = 0; round < kRounds; ++round) {
    for (const Group& group : groups) {
      double sum = 0;
      for (const std::size_t spot : group.spots) sum += chances[spot];
      const double scale = group.total / sum;
      for (const std::size_t spot : group.spots) chances[spot] *= scale;
    }
  }
}

SpotValues OpponentModel::correct(const OpponentGrid& grid, const SpotValues& odds) {
  observeNewShots(grid);
  SpotValues chances = mixture_.weights(grid, odds);
  for (std::size_t spot = 0; spot < chances.size(); ++spot) chances[spot] *= odds[spot];
  if (const Area hits = grid.hits() - occupiedArea(grid.sunkenShips()); !hits.empty())
    rebalance(chances, odds, hits);
  lastChances_ = chances;
  if (oldFleets_.candidates().empty()) return chances;

  const double isNew = oldFleets_.chanceOfNew() * likelihoodIfNew_;
  double total = isNew;
  for (const auto& candidate : oldFleets_.candidates()) total += candidate.chance;
  for (double& chance : chances) chance *= isNew / total;
  for (const auto& candidate : oldFleets_.candidates()) {
    for (const Ship& ship : candidate.fleet) {
      if (const std::size_t spot = spots_.indexOf(ship); odds[spot] > 0)
        chances[spot] += candidate.chance / total;
    }
  }
  return chances;
}

}  // namespace battleship::adaptive
