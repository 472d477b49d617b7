#include <gtest/gtest.h>

#include "web/disk_server.h"
#include "web/lossy_disk.h"

namespace battleship::test {
namespace {

struct Step {
  std::string route;
  std::string token;
  kit::Json body;
};

class Durability : public testing::Test {
 protected:
  /// A series with every kind of change, to the start of its second round.
  std::vector<Step> series() {
    const kit::Json nothing = kit::Json::object();
    const auto shot = [](const char* cell) { return kit::Json{{"shots", {cell}}}; };
    return {{"matches", "", {{"rules", kSmall}, {"name", "Ann"}, {"hints", true}, {"token", ann}}},
            {match + "/moves", ann, {{"fleet", kSmallFleet}}},
            {match + "/seats", "", {{"name", "Bob"}, {"token", bob}}},
            {match + "/moves", bob, {{"fleet", kSmallFleet}}},
            {match + "/chat", bob, {{"text", "good luck"}}},
            {match + "/hint", ann, nothing},
            {match + "/moves", ann, shot("A1")},
            {match + "/moves", bob, shot("B2")},
            {match + "/moves", ann, shot("A2")},
            {match + "/moves", bob, shot("B3")},
            {match + "/moves", ann, shot("C3")},
            {match + "/rematch", bob, nothing},
            {match + "/rematch", ann, nothing},
            {match + "/resign", bob, nothing}};
  }

  api::Status take(const Step& step) {
    return server.ask(step.route, step.token, step.body).status;
  }

  void takeSteps(std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) take(series()[index]);
  }

  std::string afterPowerCut(const std::string& route, const std::string& token) {
    DiskServer next(
        [&](web::Options& options) { disk.cutPower(server.folder.path(), options.folder); });
    return next.ask(route, token).body;
  }

  const std::string ann = tokenOf('a');
  const std::string bob = tokenOf('b');
  const std::string match = matchOf(ann);
  LossyDisk disk;
  DiskServer server;
};

TEST_F(Durability, EveryAcknowledgedChangeToAMatchOutlivesAPowerCut) {
  for (const Step& step : series()) {
    ASSERT_LT(take(step), api::Status::BadRequest) << step.route;
    // The cut comes first, since a view that is asked for would wait for the disk too.
    const std::string left = afterPowerCut(match, ann);
    EXPECT_EQ(left, server.ask(match, ann).body) << step.route;
  }
  EXPECT_FALSE(disk.hasBlockedItsThread());
}

TEST_F(Durability, EveryAcknowledgedChangeToAnEveningOutlivesAPowerCut) {
  const std::string evening = "evenings/" + api::Token::idFor(ann);
  const std::vector<Step> steps{
      {"evenings", "", {{"format", "round-robin"}, {"name", "Ann"}, {"token", ann}}},
      {evening + "/players", "", {{"name", "Bob"}}},
      {evening + "/players", "", {{"name", "Cy"}}},
      {evening + "/players", "", {{"name", "Di"}}},
      {evening + "/drop", ann, {{"player", 3}}}};
  for (const Step& step : steps) {
    ASSERT_LT(take(step), api::Status::BadRequest) << step.route;
    const std::string left = afterPowerCut(evening, ann);
    EXPECT_EQ(left, server.ask(evening, ann).body) << step.route;
  }
  take({evening + "/start", ann, kit::Json::object()});
  EXPECT_EQ(kit::parseJson(afterPowerCut(evening, ann))["phase"], "playing");
}

TEST_F(Durability, ACancelledMatchStaysGone) {
  takeSteps(1);
  take({match + "/cancel", ann, kit::Json::object()});
  EXPECT_EQ(afterPowerCut(match, ann), R"({"error":"there is no such match"})");
}

TEST_F(Durability, NobodyHearsOfAMoveBeforeItIsSyncedAndOtherMatchesGoOn) {
  takeSteps(6);
  const auto events = server.ask(match + "/events", bob).stream;
  readAll(*events);
  disk.stallAt(server.routes().directory.matches().front()->table().series().logs.back());
  std::vector<api::Status> answers;
  const auto note = [&](const api::Response& response) { answers.push_back(response.status); };
  const Step shot = series()[6];
  for (int copies = 0; copies < 2; ++copies) {
    server.routes().handle(requestFor(shot.route, shot.token, shot.body), note);
  }
  server.routes().handle(requestFor(match, "", {}), note);

  EXPECT_EQ(take({"matches", "", {{"name", "Cy"}, {"opponent", "easy"}}}), api::Status::Created);
  EXPECT_TRUE(answers.empty());
  EXPECT_EQ(readAll(*events), "");
  disk.stallAt("");
  server.ask(match);
  EXPECT_EQ(answers, (std::vector{api::Status::Ok, api::Status::Conflict, api::Status::Ok}));
  EXPECT_NE(readAll(*events).find("A1"), std::string::npos);
}

TEST_F(Durability, AChangeThatTheDiskFailsToSyncIsRefusedAndTakenBack) {
  for (const Step& step : series()) {
    const std::string before = server.ask(match, ann).body;
    disk.failAt(".jsonl");
    EXPECT_EQ(take(step), api::Status::Unavailable) << step.route;
    disk.failAt("");
    EXPECT_EQ(server.ask(match, ann).body, before) << step.route;
    ASSERT_LT(take(step), api::Status::BadRequest) << step.route;
  }
  EXPECT_EQ(afterPowerCut(match, ann), server.ask(match, ann).body);
}

TEST_F(Durability, ADropThatIsTakenBackEndsNoMatch) {
  const std::string evening = "evenings/" + api::Token::idFor(ann);
  take({"evenings", "", {{"format", "knockout"}, {"name", "Ann"}, {"token", ann}}});
  for (const char* name : {"Bob", "Cy", "Di"}) take({evening + "/players", "", {{"name", name}}});
  take({evening + "/start", ann, kit::Json::object()});
  const std::string before = server.ask(evening, ann).body;
  disk.failAt("/evenings/");
  EXPECT_EQ(take({evening + "/drop", ann, {{"player", 1}}}), api::Status::Unavailable);
  disk.failAt("");
  EXPECT_EQ(server.ask(evening, ann).body, before);
  for (const auto& each : server.routes().directory.matches()) EXPECT_TRUE(each->isInPlay());
}

TEST_F(Durability, ABotMakesAMoveAgainThatWasTakenBack) {
  take({"matches", "", {{"name", "Ann"}, {"opponent", "easy"}, {"token", ann}}});
  const auto played = server.routes().directory.matches().front();
  const auto hasPlaced = [&] { return played->table().viewFor(std::nullopt).hasPlaced.b; };
  server.runUntil(hasPlaced);
  take({match + "/resign", ann, kit::Json::object()});
  take({match + "/rematch", ann, kit::Json::object()});
  disk.failAt(".jsonl");
  server.runUntil(hasPlaced);
  server.runUntil([&] { return played->commit().isSynced(); });
  EXPECT_FALSE(hasPlaced());
  disk.failAt("");
  server.runUntil(hasPlaced);
  EXPECT_EQ(kit::parseJson(server.ask(match).body)["seats"][1]["placed"], true);
}

}  // namespace
}  // namespace battleship::test
