#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "parlour/bots/dots_solver.h"
#include "parlour/bots/gtp.h"
#include "parlour/bots/match.h"
#include "parlour/bots/puzzles.h"
#include "parlour/bots/reversi_endgame.h"
#include "parlour/bots/search.h"

namespace parlour {
namespace {

/// Plain minimax, to the end.
template <typename Position>
int minimax(const Position& position) {
  std::optional<int> best;
  for (const Move move : position.moves()) {
    const Position next = position.after(move);
    best = std::max(best, std::optional(minimax(next) * (next.toMove == position.toMove ? 1 : -1)));
  }
  return best.value_or(position.finalScore());
}

template <typename Position>
Position afterRandomMoves(Position position, int moves, kit::Random& random) {
  for (; moves > 0 && !position.moves().empty(); --moves) {
    position = position.after(random.pick(position.moves()));
  }
  return position;
}

TEST(Perft, MatchesThePublishedCounts) {
  const std::array<std::uint64_t, 7> reversi{4, 12, 56, 244, 1396, 8200, 55092};
  const std::array<std::uint64_t, 7> checkers{7, 49, 302, 1469, 7361, 36768, 179740};
  for (std::size_t depth = 1; depth <= 7; ++depth) {
    EXPECT_EQ(perft(Reversi{}, static_cast<int>(depth)), reversi[depth - 1]);
    EXPECT_EQ(perft(Checkers{}, static_cast<int>(depth)), checkers[depth - 1]);
  }
}

TEST(ReversiEndgame, AgreesWithMinimax) {
  kit::Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const Reversi position = afterRandomMoves(Reversi{}, 52 + trial % 9, random);
    const auto [score, best] = solveReversi(position);
    EXPECT_EQ(score, minimax(position));
    if (position.moves().empty()) continue;
    EXPECT_EQ(score, -minimax(position.after(best)));
  }
}

TEST(DotsSolver, AgreesWithMinimax) {
  kit::Random random(2);
  const DotsSolver solver(Dots(2, 3));
  EXPECT_EQ(solver.margin(Dots(2, 3)), -2);
  EXPECT_EQ(DotsSolver(Dots(2, 2)).margin(Dots(2, 2)), 2);
  for (int trial = 0; trial < 20; ++trial) {
    const Dots dots = afterRandomMoves(Dots(2, 3), 11, random);
    EXPECT_EQ(solver.margin(dots), minimax(dots) - dots.finalScore());
  }
}

TEST(DotsExpert, NeverGivesUpABoxOnASmallBoard) {
  const Dots start(2, 3);
  const DotsSolver solver(start);
  const auto expert = dotsBot(Level::Expert);
  kit::Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Dots dots = afterRandomMoves(start, trial % 17, random);
    const Dots next = dots.after(expert({dots}, random));
    const int sign = next.toMove == dots.toMove ? 1 : -1;
    EXPECT_EQ(sign * (next.finalScore() + solver.margin(next).value()),
              dots.finalScore() + solver.margin(dots).value());
  }
}

/// Every row is a chain from side to side.
Dots corridors(int rows, int columns) {
  Dots dots(rows, columns);
  for (const Move edge : dots.moves()) {
    if (edge % 2 == 1) dots.draw(edge);
  }
  return dots;
}

TEST(DotsExpert, DoubleCrossesToKeepControl) {
  Dots dots = corridors(5, 6);
  const int opener = dots.toMove;
  const auto expert = dotsBot(Level::Expert);
  kit::Random random(4);
  dots.draw(dots.moves().front());
  while (dots.toMove != opener) dots.draw(expert({dots}, random));
  EXPECT_EQ(dots.boxesOf(1 - opener), 4);
  while (dots.moves().size() > 14) dots.draw(expert({dots}, random));
  EXPECT_EQ(dots.boxesOf(opener), 6);  // Two from each of three chains.
}

TEST(DotsExpert, SteersForTheRightNumberOfChains) {
  // With too many edges for its solver, the expert must still find the moves that win.
  int choices = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    kit::Random random(seed);
    std::vector game{Dots(4, 4)};
    const auto safe = [&] {
      const auto edges = game.back().moves();
      return std::count_if(edges.begin(), edges.end(),
                           [&](Move edge) { return game.back().mostSidesBeside(edge) < 2; });
    };
    while (safe() > 8) game.push_back(game.back().after(dotsBot(Level::Hard)(game, random)));
    if (game.back().moves().size() <= 20) continue;
    const auto steers = game.back().after(dotsBot(Level::Expert)(game, random));
    const auto drifts = game.back().after(dotsBot(Level::Hard)(game, random));
    const int sign = game.back().toMove == 0 ? 1 : -1;
    for (int trial = 0; trial < 4; ++trial) {
      const auto hard = dotsBot(Level::Hard);
      choices += sign * (playOut<Dots>({steers}, hard, hard, random) -
                         playOut<Dots>({drifts}, hard, hard, random));
    }
  }
  EXPECT_GT(choices, 0);
}

TEST(Levels, EachBeatsTheOneBelow) {
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
    const auto below = static_cast<Level>(static_cast<int>(level) - 1);
    for (const kit::Score score :
         {playMatch(Reversi{}, 6, reversiBot(level), reversiBot(below), 8, 1),
          playMatch(Checkers{}, 3, checkersBot(level), checkersBot(below), 8, 1),
          playMatch(Dots(4, 4), 0, dotsBot(level), dotsBot(below), 20, 1)}) {
      EXPECT_GT(score.wins, score.losses) << static_cast<int>(level);
    }
  }
}

TEST(Checkers, DrawsByRepetitionAndByIdling) {
  Checkers kings{.own = bitAt({0, 0}), .other = bitAt({7, 7})};
  kings.kings = kings.own | kings.other;
  std::vector game{kings};
  for (int round = 0; round < 2; ++round) {
    for (const Move move :
         {moveBetween(0, 9), moveBetween(63, 54), moveBetween(9, 0), moveBetween(54, 63)}) {
      EXPECT_FALSE(isDrawn(game));
      game.push_back(game.back().after(move));
    }
  }
  EXPECT_TRUE(isDrawn(game));
  kings.idlePlies = 79;
  EXPECT_FALSE(isDrawn({kings}));
  EXPECT_TRUE(isDrawn({kings.after(moveBetween(0, 9))}));
}

TEST(Checkers, APlayerWithNoMoveLosesUnlessTheRulesAreCasual) {
  Checkers stuck{.own = bitAt({7, 1}), .other = bitAt({6, 0})};
  EXPECT_TRUE(stuck.moves().empty());
  EXPECT_EQ(stuck.finalScore(), -1);
  stuck.isCasual = true;
  ASSERT_EQ(stuck.moves().size(), 1U);
  EXPECT_EQ(stuck.moves()[0], kPass);
}

/// Breadth first, a whole turn at a time.
std::optional<std::size_t> fewestTurns(Almonds start) {
  std::set<Bitboard> level{start.almonds};
  for (std::size_t turns = 0; !level.empty(); ++turns) {
    if (level.contains(bitAt({2, 2}))) return turns;
    std::set<Bitboard> next;
    const std::function<void(Almonds, int)> jumpOn = [&](Almonds position, int held) {
      for (const Move move : position.moves()) {
        if (held >= 0 && originOf(move) != held) continue;
        next.insert(position.after(move).almonds);
        jumpOn(position.after(move), targetOf(move));
      }
    };
    for (const Bitboard almonds : level) jumpOn({almonds}, -1);
    level = next;
  }
  return std::nullopt;
}

TEST(AlmondSolver, AgreesWithBreadthFirstSearch) {
  kit::Random random(5);
  int solved = 0;
  for (int trial = 0; trial < 40; ++trial) {
    Almonds position = afterRandomMoves(Almonds{}, trial == 0 ? 0 : 1 + trial % 4, random);
    const auto turns = solveAlmonds(position);
    ASSERT_EQ(turns ? std::optional(turns->size()) : std::nullopt, fewestTurns(position));
    if (!turns) continue;
    for (const AlmondTurn& turn : *turns) {
      for (std::size_t step = 1; step < turn.size(); ++step) {
        position = position.after(moveBetween(indexOf(turn[step - 1]), indexOf(turn[step])));
      }
    }
    EXPECT_TRUE(position.isSolved());
    ++solved;
  }
  EXPECT_GT(solved, 5);
}

TEST(MagicSolver, KnowsWhichStartsCanBeCompleted) {
  EXPECT_EQ(countMagic(Magic(3)), 8U);
  for (int number = 1; number <= 9; ++number) {
    Magic corner(3);
    corner.cells[0] = number;  // The corners of order 3 are the even numbers.
    const auto [square, isImpossible] = completeMagic(corner);
    EXPECT_EQ(isImpossible, number % 2 == 1);
    EXPECT_EQ(square && square->isSolved() && square->cells[0] == number, number % 2 == 0);
  }
}

TEST(Gtp, AnswersAsTheProtocolSays) {
  GtpEngine engine(Level::Easy, 1, "1.0");
  for (const auto& [command, answer] :
       std::vector<std::pair<std::string, std::string>>{{"7 protocol_version # two", "=7 2\n\n"},
                                                        {"  ", ""},
                                                        {"3 fly", "?3 unknown command\n\n"},
                                                        {"boardsize 19", "? unacceptable size\n\n"},
                                                        {"undo", "? cannot undo\n\n"},
                                                        {"play black a1", "? illegal move\n\n"},
                                                        {"play black pass", "? illegal move\n\n"},
                                                        {"play white e3", "? illegal move\n\n"},
                                                        {"play black z9", "? syntax error\n\n"},
                                                        {"final_score", "? cannot score\n\n"}}) {
    EXPECT_EQ(engine.answer(command), answer) << command;
  }
  for (int turn = 0;
       const std::string move : {"d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"}) {
    EXPECT_EQ(engine.answer((turn++ % 2 == 0 ? "play B " : "play W ") + move), "= \n\n") << move;
  }
  EXPECT_EQ(engine.answer("genmove w"), "= pass\n\n");
  EXPECT_EQ(engine.answer("final_score"), "= B+64\n\n");
}

TEST(Gtp, RefusesBadArguments) {
  GtpEngine engine(Level::Easy, 1, "1.0");
  for (const char* command :
       {"boardsize eight", "boardsize -8", "boardsize 8.0", "boardsize 2147483648", "komi",
        "komi a", "komi 1,5", "komi nan", "time_settings 1 2 x", "time_settings -1 0 0",
        "time_left red 1 1", "time_left b 1.5 0", "genmove", "genmove green", "play b",
        "play b resign", "quit now"}) {
    EXPECT_EQ(engine.answer(command), "? syntax error\n\n") << command;
  }
  EXPECT_FALSE(engine.hasQuit());
  for (const char* command : {"boardsize 08", "komi -6.5", "komi 0", "time_settings 300 0 0",
                              "time_left WHITE 10 0", "play\tBlack\tF5\r", "un\x01\vdo\x7f"}) {
    EXPECT_EQ(engine.answer(command), "= \n\n") << command;
  }
  EXPECT_EQ(engine.answer("NAME"), "? unknown command\n\n");
  EXPECT_EQ(engine.answer("\x01\t# nothing"), "");
}

TEST(Gtp, KnowsTheRequiredCommands) {
  GtpEngine engine(Level::Easy, 1, "1.0");
  for (const std::string command :
       {"protocol_version", "name", "version", "known_command", "list_commands", "quit",
        "boardsize", "clear_board", "komi", "play", "genmove"}) {
    EXPECT_EQ(engine.answer("known_command " + command), "= true\n\n") << command;
  }
}

}  // namespace
}  // namespace parlour
