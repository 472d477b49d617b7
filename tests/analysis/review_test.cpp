#include "battleship/analysis/review.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/analysis/json.h"
#include "battleship/analysis/review_words.h"
#include "kit/data/json.h"
#include "kit/process/threads.h"
#include "support/brute_force.h"

namespace battleship {
namespace {

/// A whole match in which both sides fire at random.
MatchRecord randomMatch(const Rules& rules, const std::vector<Fleet>& layouts, Random& random) {
  MatchRecord record(LogHeader{.kind = MatchKind::HotSeat, .rules = rules});
  PerSide<std::vector<Shot>> shots;
  for (const Side side : kSides) {
    const Fleet& fleet = layouts[random.below(layouts.size())];
    record.apply(FleetPlaced{side, fleet});
    shots[other(side)] = test::answersOf(rules, fleet, test::shuffledCells(rules, random));
  }
  record.apply(Start{Side::A});
  while (!record.outcome()) {
    const Expected due = record.match().expected();
    const Side shooter = due.kind == Expected::Kind::Call ? due.from : other(due.from);
    const auto next =
        std::span(shots[shooter]).subspan(record.match().gridOf(shooter).shots().size());
    if (due.kind == Expected::Kind::Answer) {
      record.apply(Answer{due.from, next.front()});
      continue;
    }
    Call call{shooter, {}};
    for (const Shot& shot : next.first(static_cast<std::size_t>(due.cells))) {
      call.cells.add(shot.position);
    }
    record.apply(call);
  }
  return record;
}

double shareCovering(const std::vector<Fleet>& layouts, GridPosition cell) {
  const auto covers = [&](const Fleet& fleet) { return occupiedArea(fleet).contains(cell); };
  return static_cast<double>(std::count_if(layouts.begin(), layouts.end(), covers)) /
         static_cast<double>(layouts.size());
}

TEST(Review, RatesEachShotAsBruteForceDoesFromWhatItsShooterKnew) {
  Random random(7);
  for (const std::string keys : {"", ",turns=salvo", ",turns=again,announce=plain", ",touch=no"}) {
    const Rules rules = Rules::parse("classic,rows=4,columns=4,fleet=3+2" + keys);
    const auto layouts = test::allLayouts(rules);
    const MatchRecord record = randomMatch(rules, layouts, random);
    const Review review = reviewMatch(rules, movesOf(record), kit::onThreads(2));
    ASSERT_EQ(std::ssize(review.ratings), record.match().moves());

    PerSide<std::vector<Shot>> shots;
    std::size_t index = 0;
    for (const Event& event : record.events()) {
      if (const auto* answer = std::get_if<Answer>(&event)) {
        shots[other(answer->by)].push_back(answer->shot);
      }
      const auto* call = std::get_if<Call>(&event);
      if (call == nullptr) continue;
      const auto possible = test::layoutsGiving(rules, layouts, shots[call->by]);
      Area free = rules.board();
      for (const Shot& shot : shots[call->by]) free.erase(shot.position);
      std::vector<double> onOffer;
      for (const GridPosition cell : free) onOffer.push_back(shareCovering(possible, cell));
      std::ranges::sort(onOffer, std::greater{});
      for (const GridPosition cell : call->cells) free.erase(cell);

      std::vector<double> offered;
      for (const GridPosition cell : call->cells) {
        // The last salvo's answers end with the last ship.
        if (index == review.ratings.size()) {
          offered.clear();
          break;
        }
        const Rating& rating = review.ratings[index++].value();
        EXPECT_NEAR(rating.chance, shareCovering(possible, cell), 1e-9) << keys;
        EXPECT_NEAR(rating.bestChance, shareCovering(possible, rating.best), 1e-9) << keys;
        EXPECT_TRUE(rating.best == cell || free.contains(rating.best)) << keys;
        free.erase(rating.best);
        offered.push_back(rating.bestChance);
      }
      std::ranges::sort(offered, std::greater{});
      for (std::size_t rank = 0; rank < offered.size(); ++rank) {
        EXPECT_NEAR(offered[rank], onOffer[rank], 1e-9) << keys;
      }
    }
  }
}

TEST(Review, FindsNoLuckInTheLongRunAndStatesItsSpread) {
  constexpr int kMatches = 300;
  const Rules rules = Rules::parse("classic,rows=3,columns=3,fleet=2");
  const auto layouts = test::allLayouts(rules);
  Random random(11);
  double luck = 0;
  double squares = 0;
  double variance = 0;
  for (int match = 0; match < kMatches; ++match) {
    const Review review = reviewMatch(rules, movesOf(randomMatch(rules, layouts, random)));
    luck += review.sides.a.luck();
    squares += review.sides.a.luck() * review.sides.a.luck();
    variance += review.sides.a.variance;
  }
  EXPECT_LT(std::abs(luck), 3 * std::sqrt(variance));
  EXPECT_NEAR(squares / variance, 1, 0.25);
}

TEST(Review, GradesShotsAndListsTheWorstMissFirst) {
  // A ship of 2 in a row of 4: A2 and A3 have a chance of 2/3, the ends 1/3.
  const Rules rules = Rules::parse("classic,rows=1,columns=4,fleet=2");
  const std::vector<Move> moves{{Side::A, {{'A', 1}}},
                                {Side::B, {{'A', 2}}},
                                {Side::A, {{'A', 3}, Shot::Impact::HIT}},
                                {Side::B, {{'A', 1}}}};
  const Review review = reviewMatch(rules, moves);
  EXPECT_EQ(review.ratings[0]->grade, Grade::Mistake);
  EXPECT_EQ(review.ratings[1]->grade, Grade::Best);
  EXPECT_EQ(review.ratings[3]->grade, Grade::Blunder);
  EXPECT_EQ(review.worstMisses, (std::vector<std::size_t>{3, 0}));
  EXPECT_NEAR(review.sides.a.aim(), (1.0 / 3 + 1) / (2.0 / 3 + 1), 1e-9);
  EXPECT_NEAR(review.leadByLuck(Side::A), 1.0 / 3, 1e-9);
  EXPECT_NEAR(review.leadByPlay(Side::A), 2.0 / 3, 1e-9);

  EXPECT_EQ(summarizeReview(review, moves, Side::A).lines(),
            (std::vector<std::string>{
                "The shots that cost you most:", "Move 1: A1 had a chance of 33%; A2 had 67%.",
                "Skill: your shots took 80% of the best chances on offer.",
                "Luck: you made 1 hit where the chances promised 1.3, which is ordinary luck.",
                "Your lead of 1 hit is +0.7 from skill and +0.3 from luck. It was earned."}));
  const ReviewSummary theirs = summarizeReview(review, moves, Side::B);
  ASSERT_EQ(theirs.costliest.size(), 1U);
  EXPECT_EQ(theirs.costliest[0].index, 3U);
  EXPECT_TRUE(theirs.luckAndSkill.back().starts_with("Their lead of 1 hit"));
}

TEST(Review, LeavesShotsUnratedOnceTheAnswersFitNoFleet) {
  const Rules rules = Rules::parse("classic,rows=1,columns=4,fleet=2");
  const Review review = reviewMatch(
      rules,
      std::vector<Move>{{Side::A, {{'A', 2}}}, {Side::A, {{'A', 3}}}, {Side::A, {{'A', 4}}}});
  EXPECT_TRUE(review.ratings[1]);
  EXPECT_FALSE(review.ratings[2]);
  EXPECT_EQ(review.sides.a.shots, 2);
}

/// The manual's definition of a layout that fits a position, in plain loops.
bool fitsMarks(const Rules& rules, const Fleet& fleet, std::string marks, int sunkCount) {
  int hitEverywhere = 0;
  for (const Ship& ship : fleet) {
    std::string under;
    for (const GridPosition cell : ship.occupiedArea()) {
      under += std::exchange(marks[rules.indexOf(cell)], '.');
    }
    if (under.find_first_not_of('S') == std::string::npos) continue;
    if (under.find_first_of("MS") != std::string::npos) return false;
    if (under.find('.') == std::string::npos) ++hitEverywhere;
  }
  return hitEverywhere == sunkCount && marks.find_first_of("HS") == std::string::npos;
}

/// Holds the position of each turn to the layouts that give the answers before it, and counts its
/// kind.
void checkPositions(const Rules& rules, const std::vector<Fleet>& layouts, const Replay& replay,
                    std::map<std::string, int>& kinds) {
  const kit::Json review = kit::reparseJson(reviewJson(replay, Review{}));
  PerSide<std::vector<Shot>> shots;
  for (std::size_t index = 0; const Move& move : replay.moves()) {
    const kit::Json& shot = review["shots"][index++];
    ASSERT_EQ(shot.contains("position"), move.placeInSalvo == 0);
    if (move.placeInSalvo == 0) {
      const kit::Json& position = shot["position"];
      const std::string marks = position["marks"];
      const int sunkCount = position.value("sunk_count", 0);
      const auto fits = [&](const Fleet& each) { return fitsMarks(rules, each, marks, sunkCount); };
      const auto possible = test::layoutsGiving(rules, layouts, shots[move.by]);
      ASSERT_TRUE(std::ranges::all_of(possible, fits)) << position;
      const bool isPartial = position["partial"];
      if (!isPartial) {
        ASSERT_EQ(std::ranges::count_if(layouts, fits), std::ssize(possible));
      }
      if (sunkCount > 0) ++kinds["counted"];
      if (marks.find('S') != std::string::npos) ++kinds[isPartial ? "partial" : "whole"];
    }
    shots[move.by].push_back(move.shot);
  }
}

TEST(Review, GivesEachTurnAPositionThatClaimsNoMoreThanItsShooterKnew) {
  Random random(11);
  std::map<std::string, int> kinds;
  for (const std::string keys :
       {"", ",announce=plain", ",announce=name", ",turns=salvo", ",touch=corners,announce=plain"}) {
    SCOPED_TRACE(keys);
    const Rules rules = Rules::parse("classic,rows=3,columns=4,fleet=3+2+1" + keys);
    const auto layouts = test::allLayouts(rules);
    for (int match = 0; match < 6; ++match) {
      checkPositions(rules, layouts, Replay::of(randomMatch(rules, layouts, random)), kinds);
    }
  }
  EXPECT_EQ(kinds.size(), 3U);
}

}  // namespace
}  // namespace battleship
