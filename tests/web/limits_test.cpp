#include <gtest/gtest.h>

#include <fstream>

#include "battleship/web/http/connections.h"
#include "web/memory_server.h"

namespace battleship::test {
namespace {

using namespace std::chrono_literals;
using web::Status;

Status create(MemoryServer& server, char digit) {
  return server.ask("matches", "", {{"name", "Ann"}, {"token", tokenOf(digit)}}).status;
}

void age(MemoryServer& server, std::chrono::seconds time) {
  for (const auto& table : server.api.hall.tables()) table->attended -= time;
}

std::set<std::string> listed(MemoryServer& server) {
  std::set<std::string> routes;
  const kit::Json list = kit::parseJson(server.ask("matches").body);
  for (const auto& match : list["matches"]) {
    routes.insert("matches/" + match["match"].get<std::string>());
  }
  return routes;
}

TEST(Limits, AnAbandonedMatchGivesUpItsPlaceAndComesBackWhenItIsAskedFor) {
  MemoryServer server({.matches = 2});
  const auto [a, b, c] = std::array{tokenOf('a'), tokenOf('b'), tokenOf('c')};
  create(server, 'a');
  create(server, 'b');
  const std::string before = server.ask(matchOf(b), b).body;
  EXPECT_EQ(create(server, 'c'), Status::TooMany);

  // A player's stream keeps a match, and a spectator's does not.
  const auto player = server.ask(matchOf(a) + "/events", a).stream;
  const auto spectator = server.ask(matchOf(b) + "/events").stream;
  age(server, 61s);
  EXPECT_EQ(create(server, 'c'), Status::Created);
  EXPECT_EQ(listed(server), (std::set{matchOf(a), matchOf(c)}));
  EXPECT_EQ(std::pair(player->isEnded(), spectator->isEnded()), std::pair(false, true));

  EXPECT_EQ(server.ask(matchOf(b), b).status, Status::TooMany);
  age(server, 61s);
  EXPECT_EQ(server.ask(matchOf(b), b).body, before);
}

TEST(Limits, AFinishedMatchGivesUpItsPlaceAtOnce) {
  MemoryServer server({.matches = 1});
  const std::string match = matchOf(tokenOf('a'));
  create(server, 'a');
  server.ask(match + "/seats", "", {{"name", "Bob"}});
  server.ask(match + "/resign", tokenOf('a'), kit::Json::object());
  EXPECT_EQ(create(server, 'b'), Status::Created);
}

TEST(Limits, AnOpenSeatLeavesTheListSoonerThanAMatchInPlay) {
  MemoryServer server;
  create(server, 'a');
  create(server, 'b');
  server.ask(matchOf(tokenOf('b')) + "/seats", "", {{"name", "Bob"}});
  age(server, 601s);
  server.api.hall.sweep();
  EXPECT_EQ(listed(server), std::set{matchOf(tokenOf('b'))});
  age(server, 3000s);
  server.api.hall.sweep();
  EXPECT_TRUE(listed(server).empty());
}

TEST(Limits, AnAddressCreatesOnlySoFast) {
  MemoryServer server({.creations = {2, 1h}});
  create(server, 'a');
  EXPECT_EQ(create(server, 'b'), Status::Created);
  EXPECT_EQ(create(server, 'c'), Status::TooMany);
  EXPECT_EQ(server.ask(matchOf(tokenOf('a'))).status, Status::Ok);
}

TEST(Limits, ADamagedFileSpoilsOnlyItsOwnMatchAndIsLeftAsItIs) {
  MemoryServer server;
  create(server, 'a');
  create(server, 'b');
  const auto file = server.api.hall.tables().front()->file().path();
  age(server, 1h);
  server.api.hall.sweep();
  std::ofstream(file, std::ios::app) << "scribble\n";
  const auto size = std::filesystem::file_size(file);
  EXPECT_EQ(server.ask(matchOf(tokenOf('a'))).status, Status::Unavailable);
  EXPECT_EQ(server.ask(matchOf(tokenOf('b'))).status, Status::Ok);
  EXPECT_EQ(std::filesystem::file_size(file), size);
}

TEST(Limits, AReaderWhoFallsBehindGetsWholeEventsAndTheLatest) {
  web::Stream stream(true);
  stream.send(std::make_shared<std::string>("first;"));
  std::string start(2, ' ');
  stream.read(start);
  for (int number = 1; number <= 1000; ++number) {
    stream.send(std::make_shared<std::string>(std::to_string(number) + ';'));
  }
  EXPECT_EQ(start + readAll(stream), "first;994;995;996;997;998;999;1000;");
}

TEST(Limits, AnAddressAtItsLimitLosesItsOwnIdlestConnection) {
  web::Connections connections({.connections = 100, .connectionsPerAddress = 4});
  // Negative numbers are no sockets, so nothing real is shut.
  const web::Connection& stranger = connections.open(-2, "other");
  web::Connection& streaming = connections.open(-3, "crowd");
  EXPECT_TRUE(connections.startStream(streaming, std::make_shared<web::Stream>(false)));
  web::Connection& idlest = connections.open(-4, "crowd");
  idlest.lastUsed -= 1s;
  for (const int socket : {-5, -6, -7}) EXPECT_FALSE(connections.open(socket, "crowd").isDropped);
  EXPECT_EQ(std::tuple(stranger.isDropped, streaming.isDropped, idlest.isDropped),
            std::tuple(false, false, true));
}

}  // namespace
}  // namespace battleship::test
