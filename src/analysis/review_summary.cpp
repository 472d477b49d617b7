#include "battleship/analysis/review_summary.h"

#include <fmt/format.h>

#include <cmath>

#include "kit/text/text.h"

namespace battleship {
namespace {

std::string_view verdictOn(double byLuck, double byPlay) {
  if (byLuck <= 0.5) return byLuck < -0.5 ? "It was earned against the luck." : "It was earned.";
  if (byPlay <= 0.5) return "It was all luck.";
  return byLuck > byPlay ? "It was mostly luck." : "It was mostly earned.";
}

}  // namespace

std::vector<std::string> ReviewSummary::lines() const {
  std::vector<std::string> lines{costliest.empty() ? "None of your misses had a better choice."
                                                   : "The shots that cost you most:"};
  for (const CostlyShot& shot : costliest) lines.push_back(shot.text);
  lines.insert(lines.end(), luckAndSkill.begin(), luckAndSkill.end());
  return lines;
}

ReviewSummary summarizeReview(const Review& review, std::span<const Move> moves, Side side) {
  ReviewSummary summary;
  for (const std::size_t index : review.worstMisses) {
    if (moves[index].by != side) continue;
    const Rating& rating = review.ratings[index].value();
    summary.costliest.push_back(
        {index, fmt::format("Move {}: {} had a chance of {}; {} had {}.", index + 1,
                            toString(moves[index].shot.position), percent(rating.chance),
                            toString(rating.best), percent(rating.bestChance))});
  }
  const Performance& played = review.sides[side];
  if (played.shots == 0) {
    summary.luckAndSkill = {"You fired no shot, so there is no luck or skill to measure."};
    return summary;
  }
  summary.luckAndSkill = {
      fmt::format("Skill: your shots took {} of the best chances on offer.", percent(played.aim())),
      fmt::format("Luck: you made {} where the chances promised {:.1f}, which is {}.",
                  kit::pluralised(played.hits, "hit"), played.expectedHits, luckOf(played))};
  const int lead = played.hits - review.sides[other(side)].hits;
  if (lead > 0) summary.luckAndSkill.push_back("Your " + describeLead(review, side));
  if (lead < 0) summary.luckAndSkill.push_back("Their " + describeLead(review, other(side)));
  return summary;
}

std::string signedHits(double hits) {
  return std::abs(hits) < 0.05 ? "0.0" : fmt::format("{:+.1f}", hits);
}

std::string_view luckOf(const Performance& played) {
  if (std::abs(played.luck()) <= std::sqrt(played.variance)) return "ordinary luck";
  return played.luck() > 0 ? "good luck" : "bad luck";
}

std::string describeLead(const Review& review, Side leader) {
  const double byLuck = review.leadByLuck(leader);
  const double byPlay = review.leadByPlay(leader);
  const int lead = review.sides[leader].hits - review.sides[other(leader)].hits;
  return fmt::format("lead of {} is {} from skill and {} from luck. {}",
                     kit::pluralised(lead, "hit"), signedHits(byPlay), signedHits(byLuck),
                     verdictOn(byLuck, byPlay));
}

}  // namespace battleship
