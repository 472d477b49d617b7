#include "battleship/seat/view.h"

#include <gtest/gtest.h>

namespace battleship::seat {
namespace {

TEST(View, HoldsOnlyTheViewersFleetUntilTheEnd) {
  GameState state;
  state.fleets = {parseFleetLine("A1-A2"), parseFleetLine("C1-C2")};
  for (const Phase phase : {Phase::Placing, Phase::Playing, Phase::Proving, Phase::Closed}) {
    state.phase = phase;
    for (const Side side : kSides) {
      EXPECT_EQ(viewFor(state, side).fleets[side], state.fleets[side]);
      EXPECT_FALSE(viewFor(state, side).fleets[other(side)]);
      EXPECT_FALSE(viewFor(state, std::nullopt).fleets[side]);
    }
  }
  state.end = End{{Side::A, Ending::Resigned}};
  EXPECT_EQ(viewFor(state, Side::A).fleets, state.fleets);
  EXPECT_EQ(viewFor(state, std::nullopt).fleets, state.fleets);
}

TEST(View, KeepsChatAndInvitationsFromASpectator) {
  GameState state;
  state.messages.push_back({1, Message::Kind::Chat, Side::A, "hello", 1, 0});
  state.joinCommands = {"battleship join 127.0.0.1"};
  EXPECT_EQ(viewFor(state, Side::B).messages.size(), 1U);
  EXPECT_TRUE(viewFor(state, std::nullopt).messages.empty());
  EXPECT_TRUE(viewFor(state, std::nullopt).joinCommands.empty());
}

}  // namespace
}  // namespace battleship::seat
