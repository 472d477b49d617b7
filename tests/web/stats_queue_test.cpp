#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "web/disk_server.h"

namespace battleship::test {
namespace {

/// Each of these players has one review due. That of "Huge" is of a 26x26 match, and does not end
/// until the test lets it.
class SlowPlayers : public MemoryPlayers {
 public:
  api::StatsDraft statistics(const std::string& /*id*/, const std::string& name,
                             const api::Checkpoint& /*checkpoint*/) override {
    const bool isHuge = name == "Huge";
    const auto review = [this, isHuge](const api::Checkpoint& checkpoint) {
      if (isHuge) ++hugeReviewsBegun;
      for (; isHuge && !mayEnd; checkpoint()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    };
    return {{{Rules::parse(isHuge ? "classic,rows=26,columns=26" : kSmall), review}},
            [name] { return name; }};
  }

  std::atomic<int> hugeReviewsBegun = 0;
  std::atomic<bool> mayEnd = false;
};

class StatsQueueTest : public testing::Test {
 protected:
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

TEST_F(StatsQueueTest, CostlyReviewsHoldUpNobodyElse) {
  for (const char digit : {'1', '2', '3', '4', '5', '6'}) ask(digit, "Huge");
  server.runUntil([&] { return players->hugeReviewsBegun == 3; });
  ask('a', "Ada");
  server.runUntil([&] { return !answers.empty(); });
  EXPECT_EQ(answers, std::vector<std::string>{"Ada"});
}

TEST_F(StatsQueueTest, OnePlayersRequestsShareAThreadAndAreLimited) {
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
