#include "battleship/seat/fleet_draft.h"

#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/core/rule_table.h"

namespace battleship::seat {
namespace {

TEST(FleetDraft, RandomAfterPickingUpAShipGivesOneLegalFleet) {
  for (const Preset& preset : presets()) {
    const Rules& rules = preset.rules;
    FleetDraft draft(rules, 7);
    draft.fillAtRandom();
    for (int round = 0; round < 20; ++round) {
      draft.pickUp(draft.ships().front().stern());
      const Fleet kept = draft.ships();
      draft.fillAtRandom();
      EXPECT_EQ(whyIllegal(rules, draft.ships()), std::nullopt);
      EXPECT_TRUE(occupiedArea(draft.ships()).includes(occupiedArea(kept)));
    }
  }
}

TEST(FleetDraft, RandomSpreadsTheRestOverTheWholeBoard) {
  const Rules rules = Rules::parse("classic");
  Area used;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    FleetDraft draft(rules, seed);
    draft.add(parseFleetLine("A1-A5"));
    draft.fillAtRandom();
    used |= occupiedArea(draft.ships());
  }
  EXPECT_EQ(used.count(), rules.cells());
}

TEST(FleetDraft, RandomFillsATightBoardOrSaysThatItCannot) {
  FleetDraft tight(Rules::parse("classic,rows=6,columns=8,fleet=4+4+4+4+4+4+3+3+3+3+3+3+3+3"), 1);
  tight.add(parseFleetLine("A1-A4"));
  tight.fillAtRandom();
  EXPECT_EQ(occupiedArea(tight.ships()).count(), 48);

  FleetDraft blocked(Rules::parse("german,rows=3,columns=3,fleet=3+3"), 1);
  blocked.add(parseFleetLine("B1-B3"));
  EXPECT_THROW(blocked.fillAtRandom(), InputError);
}

TEST(FleetDraft, AMovedShipKeepsItsName) {
  const Rules rules = Rules::parse("hasbro");
  FleetDraft draft(rules, 1);
  draft.add(parseFleetLine("A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"));
  draft.pickUp(GridPosition("C2"));
  EXPECT_EQ(draft.nextPlace(3), 3);
  draft.add(parseFleetLine("J1-J3"));
  EXPECT_EQ(toString(rules, draft.ships()), "A1-A5 B1-B4 J1-J3 D1-D3 E1-E2");
}

TEST(FleetDraft, ARefusedLineChangesNothing) {
  FleetDraft draft(Rules{}, 1);
  draft.add(parseFleetLine("J1-J2"));
  EXPECT_THROW(draft.add(parseFleetLine("A1-A5 B6-B9")), InputError);
  EXPECT_EQ(toString(draft.ships()), "J1-J2");
  draft.undo();
  EXPECT_TRUE(draft.ships().empty());
  EXPECT_THROW(draft.undo(), InputError);
}

}  // namespace
}  // namespace battleship::seat
