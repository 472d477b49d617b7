#include "battleship/web/sealing/sealing.h"

#include <gtest/gtest.h>

#include <set>

#include "battleship/core/random.h"
#include "battleship/web/sealing/contents.h"
#include "web/sealed_client.h"

namespace battleship::test {
namespace {

using api::Status;

std::string contentsOf(const std::string& route, const kit::Json& body = {},
                       const kit::Json& headers = kit::Json::object()) {
  const kit::Json head{
      {"method", body.is_null() ? "GET" : "POST"}, {"path", "/api/" + route}, {"headers", headers}};
  return head.dump() + '\n' + (body.is_null() ? "" : body.dump()) + '\x80';
}

kit::Json bearerOf(const std::string& token) { return {{"authorization", "Bearer " + token}}; }

class SealingTest : public testing::Test {
 protected:
  /// The first frame of the answer.
  std::string ask(const std::string& contents) {
    const api::Response response = page.post("requests", page.envelope(++number, contents));
    EXPECT_EQ(response.status, Status::Ok) << "the outer status tells nothing";
    return page.frames(number, response.body).at(0);
  }

  int statusOf(const std::string& contents) {
    const std::string answer = ask(contents);
    return kit::Json::parse(answer.substr(0, answer.find('\n'))).at("status");
  }

  MemoryServer server;
  web::AccessCheck access{web::Options{}};
  web::Sealing sealing{server.routes(), access, 3};
  SealedClient page{server, sealing};
  std::uint32_t number = 0;
};

TEST_F(SealingTest, AnswersAsThePlainRouteDoes) {
  const std::string head = "{\"status\":200,\"type\":\"application/json\"}\n";
  EXPECT_EQ(ask(contentsOf("server")), head + server.ask("server").body);
  // A worker draws the fleet, so this answer comes later.
  EXPECT_TRUE(ask(contentsOf("fleets", {{"rules", "classic"}})).starts_with(head + "{\"fleet\":"));
  EXPECT_EQ(statusOf(contentsOf("nothing")), 404);
}

TEST_F(SealingTest, ARecordedRequestActsOnceOnly) {
  const std::string recorded = page.envelope(1, contentsOf("matches", {{"name", "Ann"}}));
  EXPECT_EQ(page.post("requests", recorded).status, Status::Ok);
  EXPECT_EQ(page.post("requests", recorded).status, Status::Conflict);
  // Nor does it help to send the recorded opening again first, or to change the number.
  const std::string reopened = page.post("sessions", page.publicKey).body;
  EXPECT_EQ(page.post("requests", reopened + recorded.substr(32)).status, Status::BadRequest);
  EXPECT_EQ(page.post("requests", std::string(recorded).replace(35, 1, "\2")).status,
            Status::BadRequest);
  EXPECT_EQ(server.routes().directory.matches().size(), 1U);
  number = 1;
  EXPECT_EQ(statusOf(contentsOf("server")), 200) << "the forgery has not used up number 2";
}

TEST_F(SealingTest, TheSessionUsedLongestAgoMakesRoom) {
  SealedClient second(server, sealing);
  SealedClient third(server, sealing);
  EXPECT_EQ(statusOf(contentsOf("server")), 200);
  const SealedClient fourth(server, sealing);
  EXPECT_EQ(second.post("requests", second.envelope(1, contentsOf("server"))).status,
            Status::Conflict);
  EXPECT_EQ(third.post("requests", third.envelope(1, contentsOf("server"))).status, Status::Ok);
  EXPECT_EQ(statusOf(contentsOf("server")), 200);
}

TEST_F(SealingTest, AStreamOutlivesItsSessionAndSkipsWithoutAGap) {
  const std::string token = tokenOf('a');
  server.ask("matches", "", {{"name", "Ann"}, {"token", token}});
  server.ask(matchOf(token) + "/seats", "", {{"name", "Bob"}});
  const std::string follow = contentsOf(matchOf(token) + "/events", {}, bearerOf(token));
  const auto stream = page.post("requests", page.envelope(1, follow)).stream;
  ASSERT_TRUE(stream);
  for (int other = 0; other < 3; ++other) SealedClient(server, sealing);
  for (int line = 1; line <= 15; ++line) {
    server.ask(matchOf(token) + "/chat", token, {{"text", "line " + std::to_string(line)}});
  }
  const std::string bytes = readAll(*stream);
  EXPECT_EQ(bytes.find("line 15"), std::string::npos);
  const auto frames = page.frames(1, bytes);
  EXPECT_EQ(frames.front(), "{\"status\":200,\"type\":\"text/event-stream\"}\n");
  EXPECT_EQ(frames.back(), "data: " + server.ask(matchOf(token), token).body + "\n\n");
  EXPECT_LE(frames.size(), 8U);
}

TEST_F(SealingTest, TheAccessCheckSeesTheOuterRequest) {
  const std::string envelope = page.envelope(1, contentsOf("server", {}, {{"host", "localhost"}}));
  for (const api::TextMap& headers :
       {api::TextMap{{"host", "foreign.example"}},
        api::TextMap{{"host", "localhost"}, {"origin", "http://foreign.example"}}}) {
    page.headers = headers;
    EXPECT_EQ(page.post("sessions", page.publicKey).status, Status::Forbidden);
    EXPECT_EQ(page.post("requests", envelope).status, Status::Forbidden);
  }
}

TEST_F(SealingTest, TheBodyLimitIsTheInnerRequests) {
  const auto withBody = [](std::size_t bytes) {
    return contentsOf("rules", {{"rules", "classic"}, {"", std::string(bytes - 25, ' ')}});
  };
  EXPECT_EQ(statusOf(withBody(16'384)), 200);
  EXPECT_EQ(statusOf(withBody(16'385)), 413);
}

TEST_F(SealingTest, RefusesWhatIsMalformed) {
  for (const char* contents : {"", "\x80", "{}\n", "[]\n\x80", "{\"method\":\"GET\"}\n\x80",
                               "{\"method\":\"GET\",\"path\":\"/\",\"query\":{\"a\":1}}\n\x80"}) {
    EXPECT_EQ(statusOf(contents), 400) << contents;
  }
  EXPECT_EQ(page.post("sessions", "short").status, Status::BadRequest);
  EXPECT_EQ(page.post("sessions", std::string(32, '\0')).status, Status::BadRequest);
  EXPECT_EQ(page.post("requests", "short").status, Status::BadRequest);
}

TEST(SealedContents, SetOnlyTheHeadersThatProveTheCaller) {
  const api::Request outer{.headers = {{"host", "outer"}, {"authorization", "Basic x"}},
                           .address = "192.0.2.1"};
  const kit::Json given{{"host", "inner"}, {"origin", "inner"}, {"password", "p"}, {"player", "k"}};
  const api::Request inner = web::innerRequest(contentsOf("server", {}, given), outer);
  EXPECT_EQ(inner.headers, (api::TextMap{{"host", "outer"}, {"password", "p"}, {"player", "k"}}));
  EXPECT_EQ(inner.address, outer.address);
}

TEST(SealedContents, HaveOneLengthForEveryFleetWhateverComesWithIt) {
  for (std::size_t chat = 0; chat < 2100; ++chat) {
    const std::string rest(chat, 'x');
    ASSERT_EQ(web::padded(rest + "A1-A5 C1-C4 E1-E1").size(),
              web::padded(rest + "A10-E10 G7-G10 J10-J10").size());
  }
}

TEST(ReplayWindow, AgreesWithASetOfAllNumbersSeen) {
  Random random(1);
  web::ReplayWindow window;
  std::set<std::uint32_t> seen{5000};
  ASSERT_TRUE(window.admit(5000));
  for (int step = 0; step < 20'000; ++step) {
    const std::uint32_t highest = *seen.rbegin();
    const auto ahead = static_cast<std::uint32_t>(random.below(step % 100 == 0 ? 4000 : 1210));
    const std::uint32_t number = highest - 1200 + ahead;
    ASSERT_EQ(window.admit(number), seen.insert(number).second && number + 1024 > highest);
  }
}

}  // namespace
}  // namespace battleship::test
