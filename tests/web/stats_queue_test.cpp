#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "web/memory_server.h"

namespace battleship::test {
namespace {

/// A server on which each player has one review due. That of "Huge" is of a 26x26 match, and does
/// not end until the test lets it.
class StatsQueueTest : public testing::Test {
 protected:
  web::Options options() {
    web::Options made{.folder = folder.path()};
    made.database = std::make_shared<store::Database>(folder.path());
    made.statsData = [this](const std::string&, const std::string& name, const web::Checkpoint&) {
      const bool isHuge = name == "Huge";
      const auto review = [this, isHuge](const web::Checkpoint& checkpoint) {
        if (isHuge) ++hugeReviewsBegun;
        for (; isHuge && !mayEnd; checkpoint()) {
          std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
      };
      return web::StatsDraft{
          {{Rules::parse(isHuge ? "classic,rows=26,columns=26" : kSmall), review}},
          [name] { return name; }};
    };
    return made;
  }

  void runUntil(const std::function<bool()>& isDone) {
    for (; !isDone(); loop.run()) loop.wait(-1, std::chrono::milliseconds(5));
  }

  /// Asks for the statistics of the player with that key, whom it makes first if need be.
  void ask(char digit, const char* name) {
    const web::Token key = web::Token::parse(tokenOf(digit)).value();
    store::addPlayer(*api.options.database, key.id(), key.hash(), name);
    web::Request request = requestFor("stats", "", {});
    request.headers["player"] = key.text();
    api.handle(request, [this](const web::Response& response) {
      answers.push_back(response.status == web::Status::TooMany ? "too many" : response.body);
    });
  }

  ScratchFolder folder;
  std::atomic<int> hugeReviewsBegun = 0;
  std::atomic<bool> mayEnd = false;
  std::vector<std::string> answers;
  web::Loop loop;
  web::Api api{options(), loop, "http://127.0.0.1:7421/", false};
};

TEST_F(StatsQueueTest, CostlyReviewsHoldUpNobodyElse) {
  for (const char digit : {'1', '2', '3', '4', '5', '6'}) ask(digit, "Huge");
  runUntil([&] { return hugeReviewsBegun == 3; });
  ask('a', "Ada");
  runUntil([&] { return !answers.empty(); });
  EXPECT_EQ(answers, std::vector<std::string>{"Ada"});
}

TEST_F(StatsQueueTest, OnePlayersRequestsShareAThreadAndAreLimited) {
  const std::size_t served = 1 + api.options.limits.waitingPerPlayer;
  for (std::size_t count = 0; count <= served; ++count) ask('1', "Huge");
  EXPECT_EQ(answers, std::vector<std::string>{"too many"});
  answers.clear();
  mayEnd = true;
  runUntil([&] { return answers.size() == served; });
  EXPECT_EQ(answers, std::vector<std::string>(served, "Huge"));
  // One for the first request, and one for all that came while it ran.
  EXPECT_EQ(hugeReviewsBegun, 2);
}

}  // namespace
}  // namespace battleship::test
