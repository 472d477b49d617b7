#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#include "battleship/api/worker_pools.h"
#include "web/disk_server.h"

namespace battleship::test {
namespace {

constexpr const char* kHuge = "classic,rows=26,columns=26";

/// Their slow work does not end until the test lets it, so no test rests on how long work takes.
class SlowPlayers : public MemoryPlayers {
 public:
  /// A learner reads its memory on its worker, before it places its fleet.
  Memory memoryOf(const api::Remembered& /*who*/) override {
    return {[this](const Rules& /*rules*/) -> std::vector<PastGame> {
      ++learnersBegun;
      while (!mayEnd) std::this_thread::sleep_for(std::chrono::milliseconds(1));
      throw std::logic_error("the test is over, and needs no fleet");
    }};
  }

  /// Each player has one review due, and that of "Huge" is under `kHuge`.
  api::StatsDraft statistics(const std::string& /*id*/, const std::string& name,
                             const api::Checkpoint& /*checkpoint*/) override {
    const bool isHuge = name == "Huge";
    const auto review = [this, isHuge](const api::Checkpoint& checkpoint) {
      if (isHuge) ++hugeReviewsBegun;
      for (; isHuge && !mayEnd; checkpoint()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    };
    return {{{Rules::parse(isHuge ? kHuge : kSmall), review}}, [name] { return name; }};
  }

  std::atomic<std::size_t> learnersBegun = 0;
  std::atomic<int> hugeReviewsBegun = 0;
  std::atomic<bool> mayEnd = false;
};

class Queues : public testing::Test {
 protected:
  ~Queues() override { players->mayEnd = true; }

  /// Asks for the statistics of the player with that key, whom it makes first if need be.
  void ask(char digit, const char* name) {
    const api::Token key = api::Token::parse(tokenOf(digit)).value();
    players->add(key.id(), key.hash(), name);
    api::Request request = requestFor("stats", "", {});
    request.headers["player"] = key.text();
    server.routes().handle(request, [this](const api::Response& response) {
      answers.push_back(response.status == api::Status::TooMany ? "too many" : response.body);
    });
  }

  std::shared_ptr<SlowPlayers> players = std::make_shared<SlowPlayers>();
  std::vector<std::string> answers;
  DiskServer server{[this](web::Options& options) { options.players = players; }};
};

TEST_F(Queues, BotsOnCostlyRulesHoldUpNoOtherBot) {
  const api::Pool& costly = api::kBotPools.costly;
  // These would take every worker, if they could.
  for (std::size_t count = 0; count < api::kBotPools.usual.threads + costly.threads; ++count) {
    server.ask("matches", "", {{"rules", kHuge}, {"name", "Eve"}, {"opponent", "adaptive"}});
  }
  server.runUntil([&] { return players->learnersBegun >= costly.threads; });

  const std::string ann = tokenOf('a');
  server.ask("matches", "",
             {{"rules", kSmall}, {"name", "Ann"}, {"opponent", "easy"}, {"token", ann}});
  const auto events = server.ask(matchOf(ann) + "/events", ann).stream;
  server.ask(matchOf(ann) + "/moves", ann, {{"fleet", kSmallFleet}});
  server.runUntil([&] { return readAll(*events).find(R"("turn":0)") != std::string::npos; });
  EXPECT_EQ(players->learnersBegun, costly.threads);
}

TEST_F(Queues, CostlyReviewsHoldUpNobodyElse) {
  for (const char digit : {'1', '2', '3', '4', '5', '6'}) ask(digit, "Huge");
  server.runUntil([&] { return players->hugeReviewsBegun == 3; });
  ask('a', "Ada");
  server.runUntil([&] { return !answers.empty(); });
  EXPECT_EQ(answers, std::vector<std::string>{"Ada"});
}

TEST_F(Queues, OnePlayersRequestsShareAThreadAndAreLimited) {
  const std::size_t served = 1 + api::Limits{}.waitingPerPlayer;
  for (std::size_t count = 0; count <= served; ++count) ask('1', "Huge");
  EXPECT_EQ(answers, std::vector<std::string>{"too many"});
  answers.clear();
  players->mayEnd = true;
  server.runUntil([&] { return answers.size() == served; });
  EXPECT_EQ(answers, std::vector<std::string>(served, "Huge"));
  // One for the first request, and one for all that came while it ran.
  EXPECT_EQ(players->hugeReviewsBegun, 2);
}

}  // namespace
}  // namespace battleship::test
