#include <gtest/gtest.h>

#include "api/memory_server.h"
#include "battleship/core/own_grid.h"
#include "battleship/core/random.h"
#include "battleship/strategies/registry.h"

namespace battleship::test {
namespace {

/// One match on a server of its own, and every byte that one viewer gets from it.
class World {
 public:
  World(const std::string& rules, std::optional<Side> viewer)
      : token_(viewer ? tokens_[*viewer] : "") {
    server_.ask("matches", "",
                {{"rules", rules}, {"name", "Ann"}, {"hints", true}, {"token", tokens_.a}});
  }

  void join() { server_.ask(match_ + "/seats", "", {{"name", "Bob"}, {"token", tokens_.b}}); }

  /// All that the viewer sees of this request, and can find out after it.
  std::string after(Side side, const std::string& route, const kit::Json& body) {
    const api::Response response = server_.ask(match_ + route, tokens_[side], body);
    EXPECT_EQ(response.status, api::Status::Ok) << response.body;
    std::string seen = tokens_[side] == token_ ? response.body : "";
    if (!events_) events_ = server_.ask(match_ + "/events", token_).stream;
    if (events_) seen += readAll(*events_);
    for (const char* read : {"", "/log", "/review", "/habits"}) seen += ask(match_ + read, {});
    seen += ask("matches", {});
    seen += ask(match_ + "/moves", {{"shots", kit::Json::array()}});
    return seen;
  }

  [[nodiscard]] Match match() {
    return server_.routes().directory.matches().front()->table().viewFor(std::nullopt).match;
  }

 private:
  std::string ask(const std::string& route, const kit::Json& body) {
    const api::Response response = server_.ask(route, token_, body);
    return std::to_string(static_cast<int>(response.status)) + response.body;
  }

  MemoryServer server_;
  PerSide<std::string> tokens_{tokenOf('a'), tokenOf('b')};
  std::string match_ = matchOf(tokens_.a);
  std::string token_;
  std::shared_ptr<api::Stream> events_;
};

bool answersAlike(const Match& match, Side owner, const std::array<Fleet, 2>& fleets,
                  const std::vector<GridPosition>& cells) {
  std::array boards{match.boardOf(owner, fleets[0]), match.boardOf(owner, fleets[1])};
  return std::all_of(cells.begin(), cells.end(), [&](GridPosition cell) {
    return boards[0].ownGrid().takeBlow(cell) == boards[1].ownGrid().takeBlow(cell);
  });
}

// A turn's cells, of which those that tell the two fleets apart are put off for as long as can be.
std::vector<GridPosition> aim(const Match& match, const std::array<Fleet, 2>& fleets,
                              Random& random) {
  const Expected due = match.expected();
  std::vector<GridPosition> open;
  for (const GridPosition cell : match.gridOf(due.from).unshot()) open.push_back(cell);
  random.shuffle(open);
  std::stable_partition(open.begin(), open.end(), [&](GridPosition cell) {
    return answersAlike(match, other(due.from), fleets, {cell});
  });
  open.resize(static_cast<std::size_t>(due.cells));
  return open;
}

/// Returns how many turns looked the same.
int playTwins(const std::string& text, Side hidden, std::optional<Side> viewer, Random& random) {
  const Rules rules = Rules::parse(text);
  const auto placer = Registry::builtIn().placer("uniform").make(rules);
  PerSide<std::array<Fleet, 2>> fleets;
  fleets[hidden] = {placer->place(random), placer->place(random)};
  fleets[other(hidden)].fill(placer->place(random));
  World left(text, viewer);
  World right(text, viewer);
  for (const Side side : kSides) {
    EXPECT_EQ(left.after(side, "/moves", {{"fleet", toString(rules, fleets[side][0])}}),
              right.after(side, "/moves", {{"fleet", toString(rules, fleets[side][1])}}));
    left.join();
    right.join();
  }
  for (int turns = 0;; ++turns) {
    const Match match = left.match();
    const Side shooter = match.expected().from;
    if (turns % 9 == 0) {
      const kit::Json nothing = kit::Json::object();
      EXPECT_EQ(left.after(shooter, "/hint", nothing), right.after(shooter, "/hint", nothing));
    }
    const auto cells = aim(match, fleets[other(shooter)], random);
    kit::Json move;
    for (const GridPosition cell : cells) move["shots"].push_back(toString(cell));
    const bool isSame = left.after(shooter, "/moves", move) == right.after(shooter, "/moves", move);
    if (left.match().outcome() || right.match().outcome()) return turns;
    const bool mustBeSame = answersAlike(match, other(shooter), fleets[other(shooter)], cells);
    EXPECT_EQ(isSame, mustBeSame) << text << ", turn " << turns;
    if (!mustBeSame) return turns;
  }
}

TEST(Hiding, MatchesThatDifferInAHiddenFleetGiveTheSameBytesUntilAnAnswerDiffers) {
  Random random(11);
  int turns = 0;
  for (const char* rules : {"german", "russian", "classic,turns=salvo", "classic,announce=plain",
                            "hasbro", "classic,touch=corners"}) {
    const std::string small = std::string(rules) + ",rows=5,columns=5,fleet=3+2+2";
    for (const Side hidden : kSides) {
      turns += playTwins(small, hidden, other(hidden), random);
      turns += playTwins(small, hidden, std::nullopt, random);
    }
  }
  EXPECT_GT(turns, 400);
}

}  // namespace
}  // namespace battleship::test
