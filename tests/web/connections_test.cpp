#include "battleship/web/http/connections.h"

#include <gtest/gtest.h>

namespace battleship::test {
namespace {

using namespace std::chrono_literals;

TEST(Connections, AnAddressAtItsLimitLosesItsOwnIdlestConnection) {
  web::Connections connections({.connections = 100, .connectionsPerAddress = 4});
  // Negative numbers are no sockets, so nothing real is shut.
  const web::Connection& stranger = connections.open(-2, "other");
  web::Connection& streaming = connections.open(-3, "crowd");
  EXPECT_TRUE(connections.startStream(streaming, std::make_shared<api::Stream>(false)));
  web::Connection& idlest = connections.open(-4, "crowd");
  idlest.lastUsed -= 1s;
  for (const int socket : {-5, -6, -7}) EXPECT_FALSE(connections.open(socket, "crowd").isDropped);
  EXPECT_EQ(std::tuple(stranger.isDropped, streaming.isDropped, idlest.isDropped),
            std::tuple(false, false, true));
}

}  // namespace
}  // namespace battleship::test
