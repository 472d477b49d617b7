#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <sstream>

#include "battleship/bots/bot_player.h"
#include "battleship/bots/bot_server.h"
#include "battleship/bots/player_spec.h"
#include "battleship/bots/protocol.h"
#include "battleship/core/errors.h"
#include "battleship/play/strategy_player.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

using Words = std::vector<std::string>;
using namespace std::chrono_literals;

/// Only ever waited out by a test that is failing.
constexpr auto kPatience = 60s;

TEST(PlayerSpec, TellsStrategiesFromCommands) {
  EXPECT_FALSE(PlayerSpec::parse("density/uniform").isOutside());
  const PlayerSpec bot = PlayerSpec::parse(" my\x1b bot = ./bot --depth=3");
  EXPECT_EQ(bot.name, "my? bot");
  EXPECT_EQ(bot.command, (Words{"./bot", "--depth=3"}));
  for (const char* text : {"=./bot", "name=", "name=  "}) {
    EXPECT_THROW((void)PlayerSpec::parse(text), InputError) << text;
  }
}

TEST(Protocol, TheGameLineIsThePublishedOne) {
  EXPECT_EQ(
      gameLine(Rules::parse("classic"), 81),
      "game rows=10 columns=10 fleet=5+4+3+3+2 touch=yes turns=alternate announce=length seed=81");
  EXPECT_TRUE(gameLine({}, ~0ULL).ends_with(" seed=2147483647"));
}

TEST(Protocol, AnAnswerMayNameItsShip) {
  for (const char* text : {"B7 hit ship=3", "B8 sunk 8 ship=1", "B8 sunk", "B8 miss"}) {
    EXPECT_EQ(toString(parseAnsweredShot(text).value()), text);
  }
  EXPECT_EQ(toString(parseAnsweredShot("B7 hit ms=4 ship=3").value()), "B7 hit ship=3");
  EXPECT_FALSE(parseAnsweredShot("B7 hit ship=259"));
}

std::string serve(const std::string& lines, std::string* warnings = nullptr) {
  std::istringstream input(lines);
  std::ostringstream output;
  std::ostringstream errors;
  BotServer(Registry::builtIn(), "density").serve(input, output, errors);
  if (warnings != nullptr) *warnings = errors.str();
  return output.str();
}

TEST(BotServer, NoiseChangesNothing) {
  const std::string clean =
      serve("battleship 1\ngame touch=yes seed=5\nplace\nshoot 1\nquit\nplace\n");
  EXPECT_EQ(kit::split(clean, '\n').size(), 4U);
  EXPECT_EQ(
      serve(
          "battleship 1\r\n\r\nplacebo\r\n" + std::string(100'000, 'x') +
          "\ngame  rule=x,y seed=5 flag touch=yes\r\nplace now\r\nincoming A1 hit\r\nshoot 1 ms=5"),
      clean);
  EXPECT_NE(serve("battleship 1\ngame touch=yes seed=6\nplace\nshoot 1\n"), clean);
}

/// Places its one ship on the column that counts the games it has been told the end of.
class Remembering final : public Placer {
 public:
  Fleet place(Random& /*random*/) override {
    return {Ship(GridPosition::at(0, games_), Direction::Down, 2)};
  }
  void learn(const PastGame& /*game*/) override { ++games_; }

 private:
  int games_ = 0;
};

TEST(BotServer, KeepsAMemoryForEachOpponentUntilItsSeriesChanges) {
  Registry registry = Registry::builtIn();
  registry.addPlacer(
      {"remembering", "", [](const Rules&) { return std::make_unique<Remembering>(); }, true});
  std::stringstream lines;
  for (const char* keys : {"opponent=x series=1", "opponent=y series=2", "opponent=x series=1", "",
                           "", "opponent=x series=3", "opponent=y series=2"}) {
    lines << "game fleet=2 " << keys << "\nplace\nincoming J1 miss\nend win C1-C2\n";
  }
  std::ostringstream output;
  BotServer(registry, "dfs/remembering").serve(lines, output, output);
  EXPECT_EQ(output.str(), "A1-B1\nA1-B1\nA2-B2\nA1-B1\nA2-B2\nA1-B1\nA2-B2\n");
}

TEST(BotServer, ShootsTheSameWithoutPlacing) {
  EXPECT_TRUE(serve("game touch=yes seed=-9\nplace\nshoot 3\n")
                  .ends_with(serve("game touch=yes seed=-9\nshoot 3\n")));
}

TEST(BotServer, UsesResultsForCellsThatItDidNotName) {
  std::string warnings;
  EXPECT_EQ(
      serve(
          "game rows=1 columns=9 fleet=2\nresult A9 hit\nresult A9 hit\nresult B1 miss\nshoot 1\n",
          &warnings),
      "A8\n");
  EXPECT_EQ(kit::split(warnings, '\n').size(), 3U) << warnings;
}

TEST(BotServer, ASalvoTakesNoMoreCellsThanAreLeft) {
  const std::string line =
      serve("game rows=1 columns=3 fleet=1 turns=salvo\nresult A2 miss\nshoot 5\n");
  const auto cells = kit::splitWords(line);
  EXPECT_EQ(std::multiset(cells.begin(), cells.end()),
            (std::multiset<std::string_view>{"A1", "A3"}));
}

TEST(BotServer, RefusesAQuestionThatHasNoAnswer) {
  for (const char* lines : {"place\n", "shoot 1\n", "game rows=99\n", "game rows=2 columns=2\n",
                            "game\nshoot 0\n", "game fleet=1\nresult A1 sunk 1\nshoot 1\n"}) {
    EXPECT_THROW(serve(lines), InputError) << lines;
  }
}

std::string faultOf(BotLink& link, std::string_view question, std::chrono::milliseconds limit) {
  try {
    return "answered " + std::string(link.ask(question, limit));
  } catch (const PlayerFault& fault) {
    return std::string(toString(fault.reason())) + ": " + fault.what();
  }
}

TEST(BotLink, ADeadBotRaisesNoSignalAndSaysHowItDied) {
  BotLink link({"sh", "-c", "exec <&-; echo up; echo ouch >&2; kill -SEGV $$"}, {});
  EXPECT_EQ(link.ask("a", kPatience), "up");
  EXPECT_EQ(faultOf(link, "b", kPatience),
            "crash: it was killed by signal 11 (Segmentation fault) before it answered 'b'; its "
            "last error: ouch");
}

TEST(BotLink, ACrashIsToldByItsErrorAndNotByTheStackTraceBelowIt) {
  BotLink link({"sh", "-c", R"(printf 'TypeError: x\n\tat onError\nNode.js v20\n' >&2)"}, {});
  EXPECT_TRUE(faultOf(link, "a", kPatience).ends_with("its last error: TypeError: x"));
}

TEST(BotLink, ABotThatNeverReadsRunsOutOfTime) {
  BotLink link({"yes"}, {});
  link.tell(std::string(2'000'000, 'x'));
  EXPECT_EQ(faultOf(link, "a", 50ms),
            "timeout: no answer to 'a' within 50 ms; it does not read its input");
}

TEST(BotLink, ABotInheritsNoFile) {
  const kit::Descriptor secret(fcntl(STDERR_FILENO, F_DUPFD, 7));
  BotLink link(
      {"sh", "-c", "for n in 0 1 2 3 4 5 6 7 8 9; do test -e /dev/fd/$n && printf $n; done; echo"},
      {});
  EXPECT_EQ(link.ask("", kPatience), "012");
}

TEST(BotLink, AWaitCanBeCancelled) {
  const std::atomic<bool> cancel = true;
  BotLink link({"sleep", "1000"}, {.cancel = &cancel});
  EXPECT_THROW((void)link.ask("a", kPatience), Cancelled);
}

TEST(BotLink, ItsChildrenEndWithIt) {
  auto link =
      std::make_unique<BotLink>(Words{"sh", "-c", "sleep 1000 & echo $!; wait"}, BotOptions{});
  const int child = std::stoi(std::string(link->ask("", kPatience)));
  EXPECT_EQ(kill(child, 0), 0);
  link.reset();
  EXPECT_EQ(kill(child, 0), -1);
}

TEST(BotPlayer, StartsAFailedBotAgainForTheNextGame) {
  BotPlayer bot({"sh", "-c", "echo ready; echo A1-A2"}, {.limits = {kPatience, kPatience}});
  for (int game = 0; game < 2; ++game) {
    bot.newGame({}, 1);
    EXPECT_EQ(toString(bot.placeFleet()), "A1-A2");
    EXPECT_THROW((void)bot.callShots(OpponentGrid({}), 1), PlayerFault);
  }
}

}  // namespace
}  // namespace battleship
