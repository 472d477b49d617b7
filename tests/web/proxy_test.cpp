#include "battleship/web/http/proxy.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <asio/io_context.hpp>
#include <nlohmann/json.hpp>

#include "battleship/web/server.h"
#include "kit/errors.h"
#include "support/scratch_folder.h"

namespace battleship::test {
namespace {

web::Proxy proxyAt(const char* url, const char* trusted = "127.0.0.1") {
  return {{.url = web::PublicUrl::parse(url), .trustedProxies = {web::Subnet::parse(trusted)}},
          [](const std::string&) {}};
}

TEST(PublicUrl, IsWrittenAsABrowserWouldSendIt) {
  for (const auto& [given, link] : std::map<std::string, std::string>{
           {"HTTPS://Example.ORG:443", "https://example.org/"},
           {"http://example.org:080/", "http://example.org/"},
           {"http://example.org:443/Ships", "http://example.org:443/Ships/"},
           {"https://[2001:DB8:0::1]:8443/a/b/", "https://[2001:db8::1]:8443/a/b/"},
           {"https://192.0.2.1/~ada/fl%C3%B6te", "https://192.0.2.1/~ada/fl%C3%B6te/"}}) {
    EXPECT_EQ(web::PublicUrl::parse(given).link(), link);
  }
}

TEST(Proxy, TakesThePublicPathOffWhereItIsThere) {
  web::Proxy proxy = proxyAt("https://example.org/our%20games/battle");
  for (const auto& [given, own] :
       std::map<std::string, std::string>{{"/our games/battle", "/"},
                                          {"/our games/battle/", "/"},
                                          {"/our games/battle/m/1", "/m/1"},
                                          {"/m/1", "/m/1"},
                                          {"//m/1", "/m/1"},
                                          {"/our games/battle.css", "/our games/battle.css"}}) {
    EXPECT_EQ(proxy.requestFor({.path = given}).path, own);
  }
}

TEST(Proxy, BelievesOnlyTheLastHopThatATrustedPeerNames) {
  web::Proxy proxy = proxyAt("https://example.org", "10.0.0.16/28");
  const auto visitor = [&](const char* peer, const char* hops) {
    return proxy
        .requestFor({.headers = {{"x-forwarded-for", "203.0.113.9"}, {"x-forwarded-for", hops}},
                     .peer = peer})
        .address;
  };
  for (const char* peer : {"10.0.0.15", "10.0.0.32", "127.0.0.1"})
    EXPECT_EQ(visitor(peer, "192.0.2.1"), peer);
  for (const char* peer : {"10.0.0.16", "::ffff:10.0.0.31"})
    EXPECT_EQ(visitor(peer, "192.0.2.1"), "192.0.2.1");
  for (const char* hops : {"198.51.100.7, 192.0.2.1", "192.0.2.1:5000", "::ffff:192.0.2.1"}) {
    EXPECT_EQ(visitor("10.0.0.16", hops), "192.0.2.1");
  }
  for (const char* hops : {"2001:db8:0:1::5", "2001:DB8:0:1:ffff::", "[2001:db8:0:1::6]:5000"}) {
    EXPECT_EQ(visitor("10.0.0.16", hops), "2001:db8:0:1::/64");
  }
  for (const char* hops : {"", "192.0.2.1, unknown", "192.0.2.1,"})
    EXPECT_EQ(visitor("10.0.0.16", hops), "10.0.0.16");
}

/// A server that allows an address eight connections, and so four spectators' streams.
class ProxiedServerTest : public testing::Test {
 protected:
  web::Options options() const {
    web::Options made{.address = "127.0.0.1",
                      .port = 0,
                      .access = {.trustedProxies = {web::Subnet::parse("127.0.0.1")}},
                      .folder = folder.path()};
    made.routes.limits.connectionsPerAddress = 8;
    return made;
  }

  /// A new connection, which stays open.
  int connect() {
    const int socket = sockets.emplace_back(::socket(AF_INET, SOCK_STREAM, 0)).get();
    const sockaddr_in address{AF_INET, htons(server.port()), {htonl(INADDR_LOOPBACK)}, {}};
    EXPECT_EQ(::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    return socket;
  }

  /// What comes up to `end`, or until the server hangs up.
  std::string ask(int socket, int visitor, std::string_view line, std::string_view rest,
                  std::string_view end) {
    const std::string request = fmt::format(
        "{} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.{}\r\n{}", line, visitor, rest);
    send(socket, request.data(), request.size(), MSG_NOSIGNAL);
    std::string answer;
    for (char byte = 0; !answer.ends_with(end);) {
      const auto got = recv(socket, &byte, 1, MSG_DONTWAIT);
      if (got == 0 || (got < 0 && errno != EAGAIN)) break;
      got == 1 ? answer.push_back(byte) : static_cast<void>(context.run_one());
    }
    return answer;
  }

  ScratchFolder folder;
  asio::io_context context;
  web::Server server{context, options()};
  std::vector<kit::Descriptor> sockets;
};

TEST_F(ProxiedServerTest, CountsStreamsForEachVisitor) {
  const std::string made =
      ask(connect(), 1, "POST /api/matches", "Content-Length: 14\r\n\r\n{\"name\":\"Ann\"}", "\"}");
  const std::string match = kit::Json::parse(made.substr(made.rfind('{'))).at("match");
  for (const int visitor : {1, 2, 3}) {
    for (const char* status : {" 200 ", " 200 ", " 200 ", " 200 ", " 429 "}) {
      const std::string line =
          ask(connect(), visitor, "GET /api/matches/" + match + "/events", "\r\n", "\r\n");
      EXPECT_NE(line.find(status), std::string::npos) << visitor << ": " << line;
    }
  }
}

TEST_F(ProxiedServerTest, CountsAConnectionForAVisitorOnlyWhileItCarriesTheirRequest) {
  const auto startUpload = [&](int visitor) {
    const int socket = connect();
    ask(socket, visitor, "POST /api/rules", "Expect: 100-continue\r\nContent-Length: 9\r\n\r\n",
        "\r\n\r\n");
    return socket;
  };
  const int idle = connect();
  EXPECT_TRUE(ask(idle, 2, "GET /api/nothing", "\r\n", "\"}").ends_with("\"}"));
  const int strangers = startUpload(1);
  const int oldest = startUpload(2);
  for (int more = 0; more < 7; ++more) startUpload(2);
  EXPECT_FALSE(web::hasHungUp(oldest));
  startUpload(2);
  while (!web::hasHungUp(oldest)) context.run_one();
  EXPECT_FALSE(web::hasHungUp(strangers));
  EXPECT_FALSE(web::hasHungUp(idle));
}

}  // namespace
}  // namespace battleship::test
