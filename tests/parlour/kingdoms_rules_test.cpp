#include <map>
#include <set>

#include "kingdoms_scene.h"

namespace parlour::kingdoms {
namespace {

using Ask = Step::Type;
constexpr Role kLord = Role::Lord;
constexpr Role kLoyalist = Role::Loyalist;
constexpr Role kRebel = Role::Rebel;
constexpr Role kSpy = Role::Spy;

/// Fills a table up to five with players who hold nothing, and are of no lord's skill.
Scene sceneOf(std::vector<Part> parts, const Names& top = {}) {
  const std::vector<Part> extras{
      {"Liu Bei", kLord}, {"Lu Bu"}, {"Zhuge Liang", kLoyalist}, {"Guan Yu", kSpy}, {"Zhang Fei"}};
  parts.insert(parts.end(), extras.begin() + std::ssize(parts), extras.end());
  return Scene(parts, top);
}

TEST(Deal, RolesFollowTheTable) {
  const std::map<std::size_t, std::array<int, 4>> expected{
      {4, {1, 1, 1, 1}}, {5, {1, 1, 2, 1}}, {6, {1, 1, 3, 1}}, {7, {1, 2, 3, 1}},
      {8, {1, 2, 4, 1}}, {9, {1, 3, 4, 1}}, {10, {1, 3, 5, 1}}};
  for (const auto& [players, roles] : expected) {
    std::array<int, 4> dealt{};
    std::set<std::string_view> generals;
    for (const Player& player : deal(players, players).players) {
      ++dealt.at(static_cast<std::size_t>(player.role));
      generals.insert(player.general.name);
      EXPECT_EQ(player.hand.size(), 4U);
      EXPECT_EQ(player.health, player.general.maxHealth);
      EXPECT_EQ(player.health == 5, player.role == kLord);
    }
    EXPECT_EQ(dealt, roles);
    EXPECT_EQ(generals.size(), players);
  }
}

TEST(Deal, TheDeckHasTheDescribed58AndTheCardsOfTheRules) {
  Cards deck = fullDeck();
  EXPECT_EQ(deck.size(), 103U);
  EXPECT_EQ(std::set(deck.begin(), deck.end()).size(), deck.size());
  for (const std::string suit : {"♠", "♥", "♣", "♦"}) {
    for (const char* card :
         {"Attack 8", "Attack 9", "Attack 10", "Attack J", "Duel A", "Duel 2", "Duel 3", "Duel 4",
          "Duel 7", "Eight Trigrams 5", "Eight Trigrams 6", "Dismantle Q", "Dismantle K"}) {
      EXPECT_NO_THROW(take(deck, card + suit));
    }
  }
  for (const char* card : {"Shadow Runner", "Ferghana Horse", "Hex Mark", "Red Hare",
                           "Flying Lightning", "Violet Stallion"}) {
    EXPECT_NO_THROW(take(deck, card));
  }
  EXPECT_EQ(deck.size(), fullDeck().size() - 58);
  for (const char* card : {"Dodge", "Peach", "Acedia", "Lightning"})
    EXPECT_NO_THROW(take(deck, card));
}

TEST(Deal, TheDiscardsBecomeTheDeckWhenItRunsOut) {
  Table table = tableOf({{"Liu Bei", kLord}, {"Lu Bu"}});
  table.discards.assign(table.deck.begin() + 1, table.deck.end());
  table.deck.resize(1);
  const Game game(table);
  EXPECT_EQ(game.table().players[0].hand.size(), 2U);
  EXPECT_EQ(game.table().deck.size(), fullDeck().size() - 2);
  EXPECT_TRUE(game.table().discards.empty());
  EXPECT_FALSE(std::is_sorted(game.table().deck.begin(), game.table().deck.end()));
}

TEST(Turns, HaveSixPhasesAndEndWithNoMoreCardsThanHealth) {
  Scene game =
      sceneOf({{"Liu Bei", kLord, {"Attack", "Dodge", "Dodge"}, {"Acedia"}, 2}}, {"Peach A♥"});
  game.use("Attack", 1);
  game.pass();
  for (int card = 0; card < 2; ++card) {
    EXPECT_FALSE(game.legal(Verb::Pass));
    game.make(Verb::Discard, "Dodge");
  }
  EXPECT_EQ(game[0].hand.size(), 2U);
  EXPECT_TRUE(game.asks(1, Ask::Play));
  Names phases;
  for (const Event& event : game.events()) phases.emplace_back(nameOf(event.phase));
  phases.erase(std::unique(phases.begin(), phases.end()), phases.end());
  EXPECT_EQ(phases,
            (Names{"start", "judgement", "draw", "play", "discard", "end", "start", "draw"}));
}

TEST(Turns, AGameWithoutFightingIsCalledOff) {
  Scene game = sceneOf({});
  while (!game.isOver()) game.play(game.legalMoves().back());
  EXPECT_EQ(game.turn().round, kMostRounds);
  EXPECT_FALSE(game.table().winner());
}

TEST(Distance, IsTheShorterWayAmongTheLivingAndHorsesChangeIt) {
  Table table = sceneOf({}).table();
  const auto fromFirst = [&] {
    return std::array{table.distance(0, 1), table.distance(0, 2), table.distance(0, 4)};
  };
  EXPECT_EQ(fromFirst(), (std::array{1, 2, 1}));
  table.players[4].inFront = {{Kind::DefensiveHorse}};
  EXPECT_EQ(fromFirst(), (std::array{1, 2, 2}));
  EXPECT_EQ(table.distance(4, 0), 1);
  table.players[0].inFront = {{Kind::OffensiveHorse}};
  EXPECT_EQ(fromFirst(), (std::array{1, 1, 1}));
  EXPECT_EQ(table.distance(2, 0), 2);
  table.players[1].isAlive = false;
  EXPECT_EQ(table.distance(2, 0), 1);
}

TEST(Attack, NeedsRangeAndComesOnceATurn) {
  Scene game = sceneOf({{"Liu Bei", kLord, {"Attack", "Attack", "Red Hare", "Ferghana"}}});
  EXPECT_FALSE(game.legal(Verb::Play, "Attack", 2));
  game.use("Red Hare");
  game.use("Ferghana");
  EXPECT_EQ(game[0].inFront.size(), 1U);
  game.use("Attack", 2);
  EXPECT_EQ(game[2].health, 3);
  EXPECT_FALSE(game.legal(Verb::Play, "Attack", 1));
}

TEST(Attack, IsStoppedByADodge) {
  Scene game = sceneOf({{"Liu Bei", kLord, {"Attack"}}, {"Lu Bu", kRebel, {"Dodge"}}});
  game.use("Attack", 1);
  game.use("Dodge");
  EXPECT_EQ(game[1].health, 4);
  EXPECT_TRUE(game[1].hand.empty());
  EXPECT_TRUE(game.asks(0, Ask::Play));
}

TEST(EightTrigrams, DodgesOnARedJudgementOnly) {
  for (const auto& [card, health] :
       std::map<std::string, int>{{"Duel A♥", 4}, {"Duel A♦", 4}, {"Duel A♠", 3}, {"Duel A♣", 3}}) {
    Scene game = sceneOf({{"Liu Bei", kLord, {"Attack"}}, {"Lu Bu", kRebel, {}, {"Eight"}}},
                         {"Dodge", "Dodge", card});
    game.use("Attack", 1);
    EXPECT_EQ(game[1].health, health) << card;
    EXPECT_EQ(game[1].inFront.size(), 1U);
  }
}

TEST(Dismantle, XuChuStopsTheAttackOfLuBuWhoLosesACard) {
  Scene game = sceneOf(
      {{"Liu Bei", kLord}, {"Lu Bu", kRebel, {"Attack"}}, {"Xu Chu", kLoyalist, {"Dismantle"}}});
  game.skipTo(1);
  game.use("Attack", 2);
  game.use("Dismantle");
  EXPECT_EQ(game[2].health, 4);
  EXPECT_TRUE(game[2].hand.empty());
  EXPECT_EQ(game[1].hand.size(), 1U);  // Of the two that he drew.
}

TEST(Dismantle, RemovesAnyCardAtAnyDistance) {
  for (const std::string card : {"Eight", "Hex Mark", "Acedia", "Lightning", ""}) {
    Scene game =
        sceneOf({{"Liu Bei", kLord, {"Dismantle"}},
                 {"Lu Bu"},
                 {"Xu Chu", kLoyalist, {"Peach"}, {"Eight", "Hex Mark", "Acedia", "Lightning"}}});
    EXPECT_FALSE(game.legal(Verb::Play, "Dismantle", 1));
    game.use("Dismantle", 2);
    game.make(Verb::Remove, card);
    EXPECT_TRUE(toString(game.table().discards.back()).starts_with(card.empty() ? "Peach" : card));
    EXPECT_EQ(game[2].hand.size() + game[2].inFront.size(), 4U);
  }
}

TEST(Duel, TheTargetBeginsAndTheFirstToStopIsHurt) {
  Scene game = sceneOf({{"Liu Bei", kLord, {"Duel", "Duel", "Attack"}},
                        {"Lu Bu"},
                        {"Xu Chu", kLoyalist, {"Attack", "Attack", "Attack"}}});
  game.use("Duel", 2);
  for (const Seat seat : {2U, 0U, 2U}) {
    ASSERT_TRUE(game.asks(seat, Ask::Duel));
    game.use("Attack");
  }
  game.pass();
  EXPECT_EQ(game[0].health, 4);
  EXPECT_EQ(game[2].health, 4);
  game.use("Duel", 2);
  game.pass();  // Though he could answer.
  EXPECT_EQ(game[2].health, 3);
}

TEST(Acedia, SkipsThePlayPhaseUnlessAHeartIsJudged) {
  for (const std::string suit : {"♠", "♥", "♣", "♦"}) {
    Scene game =
        sceneOf({{"Liu Bei", kLord, {"Acedia", "Acedia"}}}, {"Dodge", "Dodge", "Duel A" + suit});
    game.use("Acedia", 1);
    EXPECT_FALSE(game.legal(Verb::Play, "Acedia", 1));
    game.pass();
    EXPECT_TRUE(game.asks(suit == "♥" ? 1 : 2, Ask::Play)) << suit;
    EXPECT_EQ(game[1].hand.size(), 2U);
    EXPECT_TRUE(game[1].inFront.empty());
  }
}

TEST(Lightning, StrikesOnTwoToNineOfSpadesAndOtherwiseMovesOn) {
  for (const auto& [card, strikes] : std::map<std::string, bool>{{"Duel A♠", false},
                                                                 {"Duel 2♠", true},
                                                                 {"Attack 9♠", true},
                                                                 {"Attack 10♠", false},
                                                                 {"Duel 2♣", false}}) {
    const Scene game = sceneOf({{"Liu Bei", kLord, {}, {"Lightning"}}}, {card});
    EXPECT_EQ(game[0].health, strikes ? 2 : 5) << card;
    EXPECT_EQ(game[1].inFront.empty(), strikes) << card;
  }
}

TEST(Peach, HealsOnlyTheHurt) {
  Scene game = sceneOf({{"Liu Bei", kLord, {"Peach", "Peach"}, {}, 4}});
  game.use("Peach");
  EXPECT_EQ(game[0].health, 5);
  EXPECT_FALSE(game.legal(Verb::Play, "Peach"));
}

TEST(Dying, AllAreAskedInTurnUntilHealthIsBackToOne) {
  Scene game = sceneOf({{"Liu Bei", kLord, {"Peach"}, {"Lightning"}, 1},
                        {"Lu Bu", kRebel, {"Peach"}},
                        {"Xu Chu", kLoyalist, {"Peach", "Peach", "Peach"}}},
                       {"Duel 2♠"});
  EXPECT_EQ(game[0].health, -2);
  game.use("Peach");
  ASSERT_TRUE(game.asks(1, Ask::Save));
  game.pass();
  game.use("Peach");
  game.use("Peach");
  EXPECT_EQ(game[0].health, 1);
  EXPECT_TRUE(game.asks(0, Ask::Play));
}

/// The lord kills seat 1, and holds two cards, a horse and nothing else.
Scene afterKilling(Role victim) {
  Scene game = sceneOf({{"Liu Bei", kLord, {"Attack"}, {"Hex Mark"}},
                        {"Lu Bu", victim, {"Duel"}, {"Acedia", "Red Hare"}, 1}});
  game.use("Attack", 1);
  while (!game.asks(0, Ask::Play)) game.pass();
  return game;
}

TEST(Dying, TheDeadShowTheirRoleAndLoseAllAndARebelIsWorthThreeCards) {
  const Scene game = afterKilling(kRebel);
  EXPECT_FALSE(game[1].isAlive);
  EXPECT_TRUE(game[1].hand.empty() && game[1].inFront.empty());
  EXPECT_EQ(viewFor(game, 2).players[1].role, kRebel);
  EXPECT_TRUE(game.hasTold("Liu Bei kills Lu Bu: a rebel."));
  EXPECT_EQ(game[0].hand.size(), 5U);
  EXPECT_EQ(afterKilling(kSpy)[0].hand.size(), 2U);
}

TEST(Dying, OnlyTheLordIsPunishedForKillingALoyalist) {
  const Scene punished = afterKilling(kLoyalist);
  EXPECT_TRUE(punished[0].hand.empty() && punished[0].inFront.empty());
  Scene game = sceneOf(
      {{"Liu Bei", kLord}, {"Lu Bu", kRebel, {"Attack"}}, {"Xu Chu", kLoyalist, {}, {}, 1}});
  game.skipTo(1);
  game.use("Attack", 2);
  while (game[2].isAlive) game.pass();
  EXPECT_EQ(game[1].hand.size(), 2U);
}

TEST(Dying, InOnesOwnTurnEndsIt) {
  Scene game = sceneOf({{"Liu Bei", kLord}, {"Lu Bu", kRebel, {}, {"Acedia", "Lightning"}, 3}},
                       {"Dodge", "Dodge", "Duel 2♠"});
  game.skipTo(2);
  EXPECT_TRUE(game.hasTold("Lu Bu dies: a rebel."));
  EXPECT_FALSE(game.hasTold("Lu Bu draws 2 cards."));
  EXPECT_EQ(game.turn().round, 1);
}

TEST(Ending, FollowsFromWhoIsAlive) {
  const auto winnerWith = [](const std::set<Role>& living) {
    Table table = deal(4, 1);
    for (Player& player : table.players) player.isAlive = living.contains(player.role);
    return table.winner();
  };
  EXPECT_EQ(winnerWith({kSpy}), Side::Spy);
  EXPECT_EQ(winnerWith({kSpy, kRebel}), Side::Rebels);
  EXPECT_EQ(winnerWith({kSpy, kLoyalist}), Side::Rebels);
  EXPECT_EQ(winnerWith({kLoyalist}), Side::Rebels);
  EXPECT_EQ(winnerWith({kLord}), Side::Lord);
  EXPECT_EQ(winnerWith({kLord, kLoyalist}), Side::Lord);
  EXPECT_FALSE(winnerWith({kLord, kSpy}));
  EXPECT_FALSE(winnerWith({kLord, kLoyalist, kRebel}));
}

TEST(SpysWatch, RisesByFiveForADodgeAndTenForAHit) {
  Scene game =
      sceneOf({{"Liu Bei", kLord, {"Attack", "Dodge"}}, {"Lu Bu", kRebel, {"Attack", "Attack"}}});
  game.use("Attack", 1);
  game.skipTo(1);
  EXPECT_EQ(game.risk(), 0);
  game.use("Attack", 0);
  game.use("Dodge");
  EXPECT_EQ(game.risk(), 5);
  game.skipTo(0);
  game.skipTo(1);
  game.use("Attack", 0);
  game.pass();
  EXPECT_EQ(game.risk(), 15);
}

TEST(Alienation, DiaoChanSpendsADuelOnTwoMenOnceATurn) {
  Scene game = sceneOf({{"Liu Bei", kLord},
                        {"Diao Chan", kRebel, {"Duel", "Duel", "Dodge"}},
                        {"Zhen Ji", kLoyalist}});
  game.skipTo(1);
  EXPECT_FALSE(game.legal(Verb::Alienation, "Duel", 2, 3));
  EXPECT_FALSE(game.legal(Verb::Alienation, "Duel", 3, 3));
  game.make(Verb::Alienation, "Duel", 0, 3);
  ASSERT_TRUE(game.asks(3, Ask::Duel));
  game.pass();
  EXPECT_EQ(game[3].health, 3);
  EXPECT_FALSE(game.legal(Verb::Alienation, "Duel", 0, 3));
  EXPECT_EQ(game[1].hand.size(), 4U);
  game.skipTo(2);
  EXPECT_EQ(game[1].hand.size(), 3U);
}

TEST(Triumphant, SunQuanGainsByARedAttackOnHuaXiong) {
  const auto after = [](const std::string& card) {
    Scene game = sceneOf({{"Sun Quan", kLord, {card}, {}, 4}, {"Hua Xiong"}});
    game.use(card, 1);
    EXPECT_EQ(game[1].health, 2);
    return game;
  };
  EXPECT_TRUE(after("Attack 8♠").asks(0, Ask::Play));
  Scene healed = after("Attack 8♥");
  healed.make(Verb::Recover);
  EXPECT_EQ(healed[0].health, 5);
  Scene drawn = after("Attack 8♦");
  drawn.make(Verb::Draw);
  EXPECT_EQ(drawn[0].hand.size(), 3U);
}

TEST(Entourage, WeiGeneralsAreAskedOneByOneBeforeCaoCao) {
  Scene game = sceneOf({{"Cao Cao", kLord},
                        {"Lu Bu", kRebel, {"Attack", "Dodge"}},
                        {"Xu Chu", kRebel, {"Dodge"}},
                        {"Sima Yi", kLoyalist, {"Dodge"}}});
  game.skipTo(1);
  game.use("Attack", 0);
  ASSERT_TRUE(game.asks(2, Ask::Entourage));
  game.pass();
  Scene refused = game;
  game.use("Dodge");
  EXPECT_TRUE(game.asks(1, Ask::Play));
  EXPECT_EQ(game[0].health, 5);
  EXPECT_EQ(game.risk(), 5);
  refused.pass();
  EXPECT_TRUE(refused.asks(0, Ask::Defend));
}

TEST(Rescue, AWuGeneralsPeachHealsSunQuanByTwo) {
  for (const int health : {3, 1}) {
    Scene game = sceneOf({{"Sun Quan", kLord, {}, {}, health},
                          {"Lu Bu", kRebel, {"Duel"}},
                          {"Zhou Yu", kLoyalist, {"Peach"}}});
    game.skipTo(1);
    game.use("Duel", 0);
    while (game.question().seat != 2) game.pass();
    EXPECT_TRUE(game.asks(2, health == 1 ? Ask::Save : Ask::Rescue));
    game.use("Peach");
    EXPECT_EQ(game[0].health, health + 1);
    EXPECT_TRUE(game.asks(1, Ask::Play));
  }
}

TEST(Benevolence, LiuBeiGivesTwoCardsAndHealsOnceATurn) {
  Scene game = sceneOf({{"Liu Bei", kLord, {"Duel", "Dodge"}, {}, 1}});
  game.make(Verb::Benevolence, "", 2);
  game.make(Verb::Give, "Duel");
  game.make(Verb::Give, "Dodge");
  EXPECT_EQ(game[0].health, 2);
  EXPECT_EQ(game[0].hand.size(), 2U);
  EXPECT_EQ(game[2].hand.size(), 2U);
  EXPECT_FALSE(game.legal(Verb::Benevolence, "", 2));
}

}  // namespace
}  // namespace parlour::kingdoms
