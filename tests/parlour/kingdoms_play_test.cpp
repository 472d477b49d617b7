#include <functional>
#include <map>
#include <set>

#include "kingdoms_scene.h"
#include "kit/errors.h"
#include "kit/files/files.h"
#include "parlour/kingdoms/bot.h"
#include "parlour/kingdoms/controls.h"
#include "support/errors.h"

namespace parlour::kingdoms {
namespace {

using battleship::test::messageOf;

const std::vector<Side> kAllSides{Side::Lord, Side::Rebels, Side::Spy};

Move botMoveIn(const Game& game) {
  kit::Random random(1);
  return botMove(viewFor(game, game.question().seat), random);
}

bool hasEveryCardOnce(const Table& table) {
  static const Cards kDeck = fullDeck();
  std::array<int, 10 * 4 * 14> counts{};
  const auto count = [&](const Cards& cards, int amount) {
    for (const Card& card : cards) {
      const int index =
          (static_cast<int>(card.kind) * 4 + static_cast<int>(card.suit)) * 14 + card.rank;
      counts[static_cast<std::size_t>(index)] += amount;
    }
  };
  count(kDeck, -1);
  count(table.deck, 1);
  count(table.discards, 1);
  for (const Player& player : table.players) {
    count(player.hand, 1);
    count(player.inFront, 1);
  }
  return counts == decltype(counts){};
}

TEST(Playouts, LoseNoCardDoubleNoneAndEnd) {
  std::set<Event::Type> seen;
  for (std::uint64_t seed = 0; seed < 42; ++seed) {
    Session session(kFewestPlayers + seed % 7, seed, {});
    const Game& game = session.game();
    while (session.canAdvance()) {
      ASSERT_TRUE(game.table().players[game.question().seat].isAlive) << seed;
      session.advance(seed % 2 == 0 ? kAllSides : std::vector<Side>{});
      ASSERT_TRUE(hasEveryCardOnce(game.table())) << seed;
    }
    EXPECT_TRUE(game.table().winner()) << seed;
    const View view = session.view();
    for (const Event& event : game.events()) {
      if (seen.insert(event.type).second) {
        EXPECT_TRUE(narrate(view, event).ends_with('.'));
      }
    }
  }
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(Event::Type::Triumphant) + 1);
}

TEST(Bots, SeeNoHiddenRoleAndNoOtherHand) {
  const Game game(deal(8, 1));
  const Seat viewer = (game.table().lord() + 1) % 8;
  const View view = viewFor(game, viewer);
  for (Seat seat = 0; seat < 8; ++seat) {
    EXPECT_EQ(view.players[seat].role.has_value(), seat == viewer || seat == view.lord);
  }
  EXPECT_EQ(view.hand, game.table().players[viewer].hand);
  EXPECT_TRUE(view.moves.empty());
  EXPECT_TRUE(viewFor(game, kNobody).hand.empty());
}

TEST(Bots, PlayAlikeWhateverIsHiddenFromThem) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Table table = deal(6, seed);
    const Game game(table);
    const Seat first = (table.lord() + 1) % 6;
    for (Seat step = 1; step < 5; ++step) {
      std::swap(table.players[first].role, table.players[(first + step) % 6].role);
      std::swap(table.players[first].hand, table.players[(first + step) % 6].hand);
    }
    const Game other(table);
    EXPECT_EQ(other.events(), game.events());
    EXPECT_EQ(botMoveIn(other), botMoveIn(game));
  }
}

/// Lu Bu has attacked the lord, and all are free to show what they think of it.
Scene afterAnAttackOnTheLord(int lordsHealth) {
  Scene game({{"Liu Bei", Role::Lord, {"Attack"}, {}, lordsHealth},
              {"Lu Bu", Role::Rebel, {"Attack"}},
              {"Xu Chu", Role::Loyalist, {"Attack"}},
              {"Guan Yu", Role::Spy, {"Duel"}},
              {"Zhang Fei", Role::Rebel, {"Attack"}}},
             Names(14, "Dodge"));
  game.skipTo(1);
  game.use("Attack", 0);
  game.pass();
  return game;
}

TEST(Bots, SuspectWhoAttacksTheLord) {
  const auto before = inferRoles(viewFor(Game(deal(5, 1)), kNobody));
  EXPECT_DOUBLE_EQ(before[(deal(5, 1).lord() + 1) % 5].of(Role::Rebel), 0.5);
  const auto after = inferRoles(viewFor(afterAnAttackOnTheLord(5), kNobody));
  EXPECT_GT(after[1].of(Role::Rebel), 0.9);
  EXPECT_LT(after[2].of(Role::Rebel), 0.4);
}

/// The move of `seat`, with nothing but `card` in hand, after `change` to what it sees.
Move choiceOf(Scene game, Seat seat, Kind card, const std::function<void(View&)>& change) {
  game.skipTo(seat);
  View view = viewFor(game, seat);
  std::erase_if(view.moves, [&](const Move& move) {
    return move.verb != Verb::Pass && !(move.card && move.card->kind == card);
  });
  change(view);
  kit::Random random(1);
  return botMove(view, random);
}

void emptyHands(View& view) {
  for (SeenPlayer& player : view.players) player.handSize = 0;
}

TEST(Bots, LoyalistsAttackRebelsAndRebelsTheLord) {
  for (const auto& [seat, target] : {std::pair<Seat, Seat>{2, 1}, {4, 0}, {0, 1}}) {
    EXPECT_EQ(choiceOf(afterAnAttackOnTheLord(4), seat, Kind::Attack, emptyHands).target, target)
        << seat;
  }
}

TEST(Bots, TheSpyJoinsTheWeakerSide) {
  const auto likings = [](int rebelsHealth, int risk) {
    View view = viewFor(afterAnAttackOnTheLord(5), 3);
    view.players[1].health = view.players[4].health = rebelsHealth;
    view.risk = risk;
    return likingsOf(
        view, {{{1, 0, 0, 0}}, {{0, 0, 1, 0}}, {{0, 1, 0, 0}}, {{0, 0, 0, 1}}, {{0, 0, 1, 0}}});
  };
  EXPECT_LT(likings(4, 10)[1], 0);
  EXPECT_GT(likings(1, 0)[1], 0);
  EXPECT_LT(likings(1, 0)[2], 0);
  EXPECT_LT(likings(1, 40)[1], 0);  // The watch shows that these rebels get at the lord.
}

TEST(Bots, ALoneRebelHidesUntilTheLordIsWeak) {
  const Scene game({{"Cao Cao", Role::Lord},
                    {"Lu Bu", Role::Rebel, {"Attack"}},
                    {"Xu Chu", Role::Loyalist},
                    {"Guan Yu", Role::Spy}},
                   Names(8, "Dodge"));
  EXPECT_NE(choiceOf(game, 1, Kind::Attack, emptyHands).target, 0U);
  EXPECT_EQ(choiceOf(game, 1, Kind::Attack, [](View& view) { view.players[0].health = 2; }).target,
            0U);
}

TEST(Bots, TheLordsSideAndTheRebelsBothWinAtTheMostUnevenTables) {
  for (const std::size_t players : {4U, 6U}) {
    std::map<std::optional<Side>, int> wins;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      Session session(players, seed, {});
      while (session.canAdvance()) session.advance();
      ++wins[session.game().table().winner()];
    }
    EXPECT_GE(wins[Side::Lord], 10) << players;
    EXPECT_GE(wins[Side::Rebels], 10) << players;
  }
}

TEST(Bots, LiuBeiTurnsToBenevolenceWhenCloseToDeath) {
  for (const int health : {2, 3}) {
    Scene game = afterAnAttackOnTheLord(health);
    game.skipTo(0);
    View view = viewFor(game, 0);
    emptyHands(view);
    kit::Random random(1);
    EXPECT_EQ(botMove(view, random).verb, health == 2 ? Verb::Benevolence : Verb::Play);
  }
}

TEST(Bots, OnlyFriendsDodgeForCaoCao) {
  Scene game({{"Cao Cao", Role::Lord},
              {"Lu Bu", Role::Rebel, {"Attack"}},
              {"Xu Chu", Role::Rebel, {"Dodge"}},
              {"Sima Yi", Role::Loyalist, {"Dodge 2♥"}},
              {"Guan Yu", Role::Spy}});
  game.skipTo(1);
  game.use("Attack", 0);
  for (int answer = 0; answer < 2; ++answer) game.play(botMoveIn(game));
  EXPECT_TRUE(game.hasTold("[Entourage] Sima Yi plays Dodge 2♥ for Cao Cao."));
}

TEST(Bots, BeatASideThatPlaysAtRandom) {
  for (const Side side : {Side::Lord, Side::Rebels}) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Session session(6, seed, {});
      while (session.canAdvance())
        session.advance({side == Side::Lord ? Side::Rebels : Side::Lord, Side::Spy});
      wins += session.game().table().winner() == side ? 1 : 0;
    }
    EXPECT_GE(wins, 17);  // Among bots alone, neither side wins two games of three.
  }
}

TEST(Saves, ResumeAtEveryKindOfQuestionAndGoOnAlike) {
  std::set<Step::Type> seen;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Session session(7, seed, {2});
    for (int move = 0; move < 100 && !session.game().isOver(); ++move) {
      if (!seen.insert(session.game().question().type).second) {
        session.advance();
        continue;
      }
      Session resumed = Session::parse(session.text());
      resumed.advance();
      session.advance();
      EXPECT_EQ(resumed.game().events(), session.game().events());
      EXPECT_EQ(resumed.text(), session.text());
    }
  }
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(Step::Type::Begin));
}

std::string sample() { return kit::readFile("data/kingdoms-1.txt", kit::kMaxTypedFileBytes); }

TEST(Saves, Version1StillOpens) {
  const Session session = Session::parse(sample());
  EXPECT_EQ(session.text(), sample());
  EXPECT_EQ(statusOf(session.view()),
            "You, Zhen Ji (rebel), hold Attack 7♠, Duel 3♦, Dismantle K♥, Eight Trigrams 6♠, Hex "
            "Mark 5♣.");
  EXPECT_EQ(questionOf(session.view()), "Discard 1 card, to hold no more than your health.");
}

TEST(Saves, OfOlderBotsGoOnToTheEnd) {
  // The sample holds the moves that the bots of 1.1.0 chose, which are replayed and not judged.
  Session session = Session::parse(sample());
  const std::vector<Event> before = session.game().events();
  while (!session.game().isOver()) session.advance();
  EXPECT_TRUE(std::equal(before.begin(), before.end(), session.game().events().begin()));
  EXPECT_TRUE(session.game().table().winner());
}

TEST(Saves, ThatAreWrongAreRefusedWithTheCause) {
  for (const auto& [from, to, cause] :
       std::vector<std::array<std::string, 3>>{{"parlour-kingdoms", "other", "not a save"},
                                               {"\"version\": 1", "\"version\": 2", "version"},
                                               {"\"players\": ", "\"players\": 1", "'players'"},
                                               {"\"seed\": \"", "\"seed\": \"-", "'seed'"},
                                               {"\"people\": [", "\"people\": [11,", "'people'"},
                                               {"\"people\": [", "\"people\": [1,", "'people'"},
                                               {"\"moves\": [", "\"moves\": [\"draw\",", "move 1,"},
                                               {"\"moves\"", "\"other\"", "'moves'"}}) {
    std::string text = sample();
    text.replace(text.find(from), from.size(), to);
    const std::string complaint = messageOf<kit::InputError>([&] { (void)Session::parse(text); });
    EXPECT_NE(complaint.find(cause), std::string::npos) << complaint;
  }
}

// From this seed, Cao Cao holds Attack 6♥, 8♥ and 7♦, a Duel, Acedia and Eight Trigrams.
Session asCaoCao() { return {5, 7138107, {0}}; }

TEST(Controls, TakeNumbersAndNames) {
  for (const Names& lines : std::vector<Names>{{"3 5"},
                                               {"3", "5"},
                                               {" ATTACK 7♦  zhuge liang "},
                                               {"duel", "back", "att 7♦", "", "zhu"}}) {
    Session session = asCaoCao();
    Controls controls(session);
    for (const std::string& line : lines) {
      EXPECT_EQ(controls.enter(line), &line == &lines.back() ? Outcome::Moved : Outcome::AskAgain);
    }
    EXPECT_EQ(narrate(controls.view(), controls.view().events.at(2)),
              "Cao Cao plays Attack 7♦ on Zhuge Liang.");
  }
}

TEST(Controls, RefuseBadInputAndChangeNothing) {
  Session session = asCaoCao();
  Controls controls(session);
  for (const auto& [line, complaint] : std::vector<std::array<std::string, 2>>{
           {"7", "'7' is not one of your choices now"},
           {"no", "'no' is not one of your choices now"},
           {"attack 3", "'3' is no target for Attack 6♥"},
           {"attack zh", "'zh' could be Zhen Ji or Zhuge Liang"},
           {"attack 2 now", "'now' is a word too many"}}) {
    EXPECT_EQ(messageOf<kit::InputError>([&, typed = line] { controls.enter(typed); }), complaint);
    EXPECT_FALSE(controls.hasBegun());
  }
  EXPECT_EQ(session.text(), asCaoCao().text());
}

TEST(Controls, PlayWholeGamesFromTheListsAndShowOneHandAtATime) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Session session(4 + seed, seed, {0, 1, 3});
    Controls controls(session);
    kit::Random random(seed);
    for (const View& view = controls.view(); !view.isOver;) {
      const Seat holder = view.seat;
      ASSERT_TRUE(session.awaited() == kNobody || view.hand.empty());
      const Choice choice = random.pick(controls.choices());
      controls.enter(choice.key.empty() || random.below(2) == 0 ? choice.key : choice.label);
      ASSERT_TRUE(view.seat == holder || view.seat == kNobody || choice.label == "Show my cards");
    }
    EXPECT_TRUE(controls.view().winner);
  }
}

}  // namespace
}  // namespace parlour::kingdoms
