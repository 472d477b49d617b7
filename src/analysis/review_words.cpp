#include "battleship/analysis/review_words.h"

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

std::string_view luckOf(const Performance& played) {
  if (std::abs(played.luck()) <= std::sqrt(played.variance)) return "ordinary luck";
  return played.luck() > 0 ? "good luck" : "bad luck";
}

/// It follows the leader's name.
std::string describeLead(const Review& review, Side leader) {
  const double byLuck = review.leadByLuck(leader);
  const double byPlay = review.leadByPlay(leader);
  const int lead = review.sides[leader].hits - review.sides[other(leader)].hits;
  return fmt::format("lead of {} is {} from skill and {} from luck. {}",
                     kit::pluralised(lead, "hit"), withSign(byPlay), withSign(byLuck),
                     verdictOn(byLuck, byPlay));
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

std::string plainShot(Shot shot) {
  shot.ship = 0;
  return toString(shot);
}

std::string describeMove(const Replay& replay, std::size_t index, ShipNames names) {
  const Move& move = replay.moves()[index];
  const std::string ship = struckShip(replay.rules(), move.shot, names);
  return fmt::format("{}: {}{}{}{}", replay.name(move.by), plainShot(move.shot),
                     ship.empty() ? "" : " (" + ship + ")", move.isRepeat ? " (a repeat)" : "",
                     move.isHinted ? " (with a hint)" : "");
}

std::string describeRating(const Rating& rating) {
  const std::string chance = percent(rating.chance);
  if (chance == percent(rating.bestChance)) return chance + " chance, the best on offer";
  return fmt::format("{} chance; {} had {} ({})", chance, toString(rating.best),
                     percent(rating.bestChance), toString(rating.grade));
}

std::vector<std::string> describeLuck(const Replay& replay, const Review& review) {
  std::vector<std::string> sentences;
  for (const Side side : kSides) {
    const Performance& played = review.sides[side];
    if (played.shots == 0) continue;
    sentences.push_back(
        fmt::format("{} made {} where the chances promised {:.1f}, give or take {:.1f}: {}.",
                    replay.name(side), kit::pluralised(played.hits, "hit"), played.expectedHits,
                    std::sqrt(played.variance), luckOf(played)));
  }
  if (const int lead = review.sides.a.hits - review.sides.b.hits; lead != 0) {
    const Side leader = lead > 0 ? Side::A : Side::B;
    sentences.push_back(replay.name(leader) + "'s " + describeLead(review, leader));
  }
  return sentences;
}

std::vector<SummaryRow> summaryRows(const Replay& replay, const Review& review) {
  std::vector<SummaryRow> rows;
  const auto add = [&](std::string label, auto valueOf) {
    rows.push_back({std::move(label), {valueOf(Side::A), valueOf(Side::B)}});
  };
  const auto accuracy = [&](Side side) { return accuracyOf(replay.moves(), side); };
  add("Shots", [&](Side side) { return std::to_string(accuracy(side).shots); });
  add("Hits", [&](Side side) { return std::to_string(accuracy(side).hits); });
  add("Accuracy",
      [&](Side side) { return accuracy(side).shots > 0 ? percent(accuracy(side).share()) : "-"; });
  if (review.ratings.size() < replay.moves().size()) return rows;
  add("Aim", [&](Side side) {
    return review.sides[side].shots > 0 ? percent(review.sides[side].aim()) : "-";
  });
  add("Luck, in hits", [&](Side side) { return withSign(review.sides[side].luck()); });
  constexpr std::array kLabels{"Best shots", "Good shots", "Inaccuracies", "Mistakes", "Blunders"};
  for (const Grade grade : kGrades) {
    add(kLabels[static_cast<std::size_t>(grade)],
        [&](Side side) { return std::to_string(review.sides[side].count(grade)); });
  }
  if (replay.record().hintsUsed(Side::A) + replay.record().hintsUsed(Side::B) > 0) {
    add("Hints", [&](Side side) { return std::to_string(replay.record().hintsUsed(side)); });
  }
  return rows;
}

}  // namespace battleship
