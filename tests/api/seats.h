#pragma once

#include <gtest/gtest.h>

#include "api/memory_server.h"

namespace battleship::test {

/// Someone at a match, who knows only what the routes tell them.
struct Seat {
  MemoryServer& server;
  std::string match;
  std::string token;

  [[nodiscard]] kit::Json view() const { return server.json(match, token); }

  api::Response ask(const char* route, const kit::Json& body = kit::Json::object()) const {
    return server.ask(match + '/' + route, token, body);
  }

  kit::Json post(const char* route, const kit::Json& body = kit::Json::object()) const {
    const api::Response response = ask(route, body);
    EXPECT_LT(response.status, api::Status::BadRequest) << route << ": " << response.body;
    return kit::parseJson(response.body);
  }

  /// Places `kSmallFleet`, or fires at the first cell that is left. False if it has no move.
  bool move() const {
    const kit::Json now = view();
    if (now["phase"] == "placing" &&
        now["seats"][now["you"].get<std::size_t>()]["placed"] == false) {
      return post("moves", {{"fleet", kSmallFleet}}), true;
    }
    if (now["turn"] != now["you"]) return false;
    int fired = 0;
    for (const kit::Json& shot : now["shots"]) fired += shot["by"] == now["you"];
    const std::string cell = static_cast<char>('A' + fired / 3) + std::to_string(fired % 3 + 1);
    return post("moves", {{"shots", {cell}}}), true;
  }
};

/// Creates a match under `kSmall`, with the `keys` of the body that differ from the usual.
inline Seat openSeat(MemoryServer& server, char digit,
                     const kit::Json& keys = kit::Json::object()) {
  kit::Json body{{"rules", kSmall}, {"name", "Ann"}, {"token", tokenOf(digit)}};
  body.update(keys);
  EXPECT_EQ(server.ask("matches", "", body).status, api::Status::Created);
  return {server, matchOf(tokenOf(digit)), tokenOf(digit)};
}

inline Seat joinSeat(const Seat& first) {
  return {first.server, first.match,
          first.server.json(first.match + "/seats", "", {{"name", "Bob"}})["token"]};
}

/// Plays to the end of the round, calls `afterEach` after each move, and gives the first seat's
/// view.
inline kit::Json playOut(
    const std::vector<Seat>& seats, const api::Task& afterEach = [] {}) {
  for (int turns = 0; turns < 30 && seats[0].view()["phase"] != "over"; ++turns) {
    for (const Seat& seat : seats) {
      if (seat.move()) afterEach();
    }
    seats[0].server.wait(std::chrono::milliseconds(200));
  }
  return seats[0].view();
}

inline kit::Json lastEvent(api::Stream& stream) {
  const std::string events = readAll(stream);
  return kit::parseJson(events.substr(events.rfind("data: ") + 6));
}

}  // namespace battleship::test
