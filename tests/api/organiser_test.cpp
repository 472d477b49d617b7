// What an evening's organiser can repair, through the routes. Each action is sent twice, with a
// restart between the two.

#include <gtest/gtest.h>

#include "api/seats.h"
#include "kit/text/csv.h"

namespace battleship::test {
namespace {

using api::Status;
using kit::Json;

class Organiser : public testing::Test {
 protected:
  static std::string tokenFor(const Json& player) {
    return tokenOf(static_cast<char>('0' + player.get<int>()));
  }

  void gather(const char* format, int people) {
    server.ask("evenings", "", {{"rules", kSmall}, {"format", format}, {"token", boss}});
    for (int player = 0; player < people; ++player) join(player);
  }
  Status join(int player) {
    const Json body{{"name", "=P," + std::to_string(player)}, {"token", tokenFor(player)}};
    return server.ask(evening + "/players", "", body).status;
  }
  void begin(const char* format, int people) {
    gather(format, people);
    act("start");
  }
  Json act(const char* route, const Json& body = Json::object(),
           const std::string& token = tokenOf('a')) {
    Json answer = server.json(evening + '/' + route, token, body);
    EXPECT_FALSE(answer.contains("error")) << route << answer;
    server.wait({});
    const Json after = view();
    server.restart();
    EXPECT_LT(server.ask(evening + '/' + route, token, body).status, Status::BadRequest) << route;
    EXPECT_EQ(view(), after) << route;
    return answer;
  }
  Json view() { return server.json(evening); }
  Json pairing(std::size_t round, std::size_t index) { return view()["rounds"][round][index]; }
  Seat seat(const Json& paired, std::size_t side) {
    return {server, "matches/" + paired["match"].get<std::string>(),
            tokenFor(paired["players"][side])};
  }
  /// The second player resigns.
  void finish(std::size_t round, std::size_t index) {
    seat(pairing(round, index), 1).post("resign");
    server.wait({});
  }
  void expectCalledOff(const Json& paired) {
    const Json match = server.json(seat(paired, 0).match);
    EXPECT_EQ(match["reason"], "void");
    EXPECT_EQ(match["fleets"].dump(), "[null,null]");
    EXPECT_EQ(server.ask(seat(paired, 0).match + "/log").status, Status::Conflict);
  }

  MemoryServer server;
  const std::string boss = tokenOf('a');
  const std::string evening = "evenings/" + api::Token::idFor(boss);
};

TEST_F(Organiser, DropsTwoAbsenteesAndNeitherGainsFromTheOther) {
  begin("swiss", 4);
  const Json absent = pairing(0, 0)["players"];
  act("drop", {{"player", absent[0]}, {"id", "a"}});
  act("drop", {{"player", absent[1]}, {"id", "b"}});
  const Json standings = view()["standings"];
  for (const Json& line : standings) EXPECT_EQ(line["points"], 0);
  finish(0, 1);
  const Json end = act("end");
  EXPECT_EQ(end["winners"], Json::array({pairing(0, 1)["winner"]}));
  EXPECT_EQ(end["standings"][1]["out"], false);
  EXPECT_EQ(server.json("evenings")["evenings"][0]["players"].size(), 4);
}

TEST_F(Organiser, UndoesADropThatEndedASwissRoundWithNoRoundLost) {
  begin("swiss", 4);
  finish(0, 0);
  const Json drop{{"player", pairing(0, 1)["players"][0]}, {"id", "x"}};
  act("drop", drop);
  ASSERT_EQ(pairing(1, 1)["state"], "bye");
  const Json holder = pairing(1, 1)["players"][0];
  ASSERT_NE(holder, pairing(0, 1)["players"][1]);
  EXPECT_EQ(
      server.ask(evening + "/players", "", {{"name", "x"}, {"token", tokenFor(drop["player"])}})
          .status,
      Status::Forbidden);
  act("reinstate", drop);
  EXPECT_EQ(pairing(0, 1)["state"], "pending");
  EXPECT_EQ(pairing(1, 1)["players"], Json::array({holder, drop["player"]}));
  const Json standings = view()["standings"];
  for (const Json& line : standings) EXPECT_EQ(line["byes"], 0);
}

TEST_F(Organiser, EndsASwissWithNoPointForTheByeOfARoundThatNobodyPlayed) {
  begin("swiss", 5);
  finish(0, 0);
  finish(0, 1);
  ASSERT_EQ(pairing(1, 2)["state"], "bye");
  const Json standings = act("end")["standings"];
  int points = 0;
  for (const Json& line : standings) points += line["points"].get<int>();
  EXPECT_EQ(points, 3);
}

TEST_F(Organiser, HasAPairingPlayedThatWasGivenAwayByMistake) {
  begin("round-robin", 4);
  const Json first = pairing(0, 0);
  act("correct", {{"round", 1}, {"winner", first["players"][0]}});
  act("replay", {{"round", 1}, {"player", first["players"][0]}});
  EXPECT_EQ(pairing(0, 0)["state"], "playing");
  EXPECT_NE(pairing(0, 0)["match"], first["match"]);
}

TEST_F(Organiser, HandsNothingOverOnceTheNextEveningIsOpen) {
  begin("round-robin", 3);
  act("end");
  const Json next = act("again")["evening"];
  EXPECT_EQ(server.json(evening + "/next", tokenFor(0))["again"], next);
  EXPECT_EQ(server.ask(evening + "/handover", boss, {{"player", 0}}).status, Status::Conflict);
}

TEST_F(Organiser, UndoesADropWithItsForfeitAndWalkovers) {
  begin("round-robin", 4);
  const Json first = pairing(0, 0);
  const Json drop{{"player", first["players"][0]}, {"id", "x"}};
  act("drop", drop);
  const std::string dropped = tokenFor(drop["player"]);
  EXPECT_EQ(server.ask(evening + "/reinstate", dropped, drop).status, Status::Forbidden);
  act("reinstate", drop);
  // A copy of the drop that comes late does nothing.
  const Json after = act("drop", drop);
  for (const Json& line : after["standings"]) EXPECT_EQ(line["losses"], 0);
  EXPECT_EQ(pairing(0, 0)["voided"], Json::array({first["match"]}));
  EXPECT_EQ(seat(pairing(0, 0), 0).view()["phase"], "placing");
  EXPECT_EQ(view()["changes"].size(), 2);
}

TEST_F(Organiser, OneWhoLeavesAndComesBackKeepsTheirLoss) {
  begin("round-robin", 4);
  const Json first = pairing(0, 0);
  const int player = first["players"][0];
  act("drop", {{"player", player}}, tokenFor(player));
  EXPECT_EQ(join(player), Status::Created);
  EXPECT_EQ(pairing(0, 0)["winner"], first["players"][1]);
  EXPECT_EQ(view().dump().find("walkover"), std::string::npos);
}

TEST_F(Organiser, WhoLeavesTheListJoinsAgainAndStillOrganises) {
  server.ask("evenings", "", {{"format", "swiss"}, {"name", "Olga"}, {"token", boss}});
  act("drop", {{"player", 0}});
  EXPECT_EQ(server.json(evening + "/players", boss, {{"name", "Olga"}})["token"], boss);
  const Json own = server.json(evening, boss);
  EXPECT_TRUE(own["organiser"] == true && own["you"] == 0 && own["players"][0]["dropped"] == false);
}

TEST_F(Organiser, ACorrectionInAKnockoutTakesBackTheFinal) {
  begin("knockout", 4);
  finish(0, 0);
  finish(0, 1);
  const Json wrong = pairing(1, 0);
  seat(wrong, 1).move();
  const Json winner = pairing(0, 0)["players"][1];
  const Json body{{"round", 1}, {"winner", winner}};
  EXPECT_EQ(server.ask(evening + "/correct", tokenFor(winner), body).status, Status::Forbidden);
  act("correct", body);
  expectCalledOff(wrong);
  EXPECT_EQ(pairing(0, 0)["corrected"], true);
  EXPECT_EQ(pairing(1, 0)["players"][0], winner);
  finish(1, 0);
  EXPECT_EQ(view()["winners"], Json::array({winner}));
}

TEST_F(Organiser, ALatecomerJoinsASwissWhoseReplayWaitsForItsPlayers) {
  begin("swiss", 4);
  EXPECT_EQ(join(4), Status::Created);
  finish(0, 0);
  finish(0, 1);
  const Json second = view()["rounds"][1];
  EXPECT_EQ(second[2]["state"], "bye");
  EXPECT_NE(second[2]["players"][0], 4);
  act("replay", {{"match", pairing(0, 0)["match"]}});
  EXPECT_EQ(pairing(0, 0)["state"], "pending");
  EXPECT_EQ(view()["rounds"][1], second);
  finish(1, 0);
  finish(1, 1);
  EXPECT_EQ(view()["rounds"].size(), 2);
  finish(0, 0);
  EXPECT_EQ(view()["rounds"].size(), 3);
}

TEST_F(Organiser, HandsOverAPlaceButNoFleet) {
  begin("swiss", 4);
  const Json old = pairing(0, 0);
  const Json player = old["players"][0];
  for (const std::size_t side : {0U, 1U}) seat(old, side).move();
  const Json offer{{"player", player}, {"code", tokenOf('c')}};
  act("handover", offer);
  const auto stream = server.ask(evening + "/events", tokenFor(player)).stream;
  Json taking = offer;
  taking["token"] = tokenOf('d');
  server.ask(evening + "/takeover", "", taking);
  EXPECT_TRUE(stream->isEnded());
  act("takeover", taking, "");
  expectCalledOff(old);
  const Seat fresh = seat(pairing(0, 0), 0);
  EXPECT_EQ(server.json(fresh.match, tokenOf('d'))["fleets"].dump(), "[null,null]");
  for (const std::string& token : {fresh.token, boss, tokenOf('c')}) {
    EXPECT_EQ(server.ask(fresh.match, token).status, Status::Forbidden);
  }
  EXPECT_EQ(server.ask(evening, fresh.token).status, Status::Forbidden);
  EXPECT_EQ(server.ask(seat(old, 0).match, tokenOf('d')).status, Status::Forbidden);
  taking["token"] = boss;
  EXPECT_EQ(server.ask(evening + "/takeover", "", taking).status, Status::Conflict);
}

TEST_F(Organiser, HandsTheRoleToAPlayerAndOldLinksLapse) {
  gather("knockout", 3);
  act("handover", {{"player", 0}, {"code", tokenOf('b')}});
  act("handover", {{"organiser", true}, {"code", tokenOf('c')}});
  act("takeover", {{"organiser", true}, {"code", tokenOf('c')}, {"token", tokenFor(1)}}, "");
  EXPECT_EQ(server.ask(evening, boss).status, Status::Forbidden);
  const Json late{{"player", 0}, {"code", tokenOf('b')}};
  EXPECT_EQ(server.ask(evening + "/takeover", "", late).status, Status::Conflict);
  EXPECT_EQ(act("start", Json::object(), tokenFor(1))["you"], 1);
}

TEST_F(Organiser, SeesWhoHoldsThingsUp) {
  begin("swiss", 3);
  seat(pairing(0, 0), 0).move();
  server.wait(std::chrono::seconds(30));
  const Json live = server.json(evening + "/live")["matches"][0];
  EXPECT_EQ(live["waited"], 30);
  EXPECT_TRUE(live["seats"][0]["due"] == false && live["seats"][1]["due"] == true);
  EXPECT_EQ(live["seats"][1]["away"], true);
}

TEST_F(Organiser, EndsEarlyAndTheEveningStaysListedAndCanBeHeldAgain) {
  begin("round-robin", 4);
  finish(0, 0);
  const Json running = pairing(0, 1);
  const Json end = act("end");
  expectCalledOff(running);
  EXPECT_EQ(end["winners"], Json::array({pairing(0, 0)["winner"]}));
  const std::string csv = server.ask(evening + "/results.csv").body;
  const auto best = kit::splitCsv(kit::split(csv, '\n')[1], ',');
  EXPECT_EQ(best[1], "'=P," + end["winners"][0].dump());
  EXPECT_EQ(end["standings"][1]["tie"],
            "Shares the place with " +
                end["players"][end["standings"][2]["player"].get<std::size_t>()]["name"]
                    .get<std::string>() +
                " and " +
                end["players"][end["standings"][3]["player"].get<std::size_t>()]["name"]
                    .get<std::string>() +
                ": level on wins, and on wins among those tied.");

  const std::string next = "evenings/" + act("again")["evening"].get<std::string>();
  EXPECT_EQ(server.json(next, tokenFor(2))["you"], 2);
  EXPECT_EQ(server.json(next, boss)["organiser"], true);

  server.restart({}, std::chrono::hours(48));
  const Json listed = server.json("matches")["evenings"];
  ASSERT_EQ(listed.size(), 1);
  EXPECT_EQ(listed[0]["winners"].size(), 1);
  EXPECT_TRUE(server.routes().directory.evenings().empty());
  // A second listing reads no file.
  server.storage.files.clear();
  EXPECT_EQ(server.json("evenings")["evenings"], listed);
}

TEST_F(Organiser, RoundsAndPlayersHaveLimits) {
  for (const Json& body :
       {Json{{"format", "swiss"}, {"rounds", 0}}, Json{{"format", "swiss"}, {"rounds", 21}},
        Json{{"format", "knockout"}, {"rounds", 3}}}) {
    EXPECT_EQ(server.json("evenings", "", body)["field"], "rounds");
  }
  gather("swiss", 0);
  for (int count = 1; count <= 65; ++count) {
    EXPECT_EQ(server.ask(evening + "/players", boss, {{"bot", "random"}}).status,
              count <= 64 ? Status::Created : Status::Conflict);
  }
}

}  // namespace
}  // namespace battleship::test
