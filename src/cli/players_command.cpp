#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/store/gifts.h"
#include "kit/data/json.h"
#include "kit/text/text.h"

namespace battleship::cli {
namespace {

kit::Json rosterJson(const store::Roster& roster) {
  kit::Json json{{"players", kit::Json::array()}, {"guests", kit::Json::array()}};
  for (const auto& [player, logs] : roster.players) {
    json["players"].push_back({{"player", player.id},
                               {"name", player.name},
                               {"created", player.created},
                               {"logs", logs}});
  }
  for (const auto& [name, logs] : roster.guests) {
    json["guests"].push_back({{"name", name}, {"logs", logs}});
  }
  return json;
}

void printRoster(const store::Roster& roster) {
  std::cout << (roster.players.empty() ? "There are no players yet. A browser becomes one on the "
                                         "page of 'battleship serve'.\n"
                                       : "ID            created       logs  name\n");
  for (const auto& [player, logs] : roster.players) {
    std::cout << fmt::format("{}  {:.10}  {:6}  {}\n", player.id, player.created, logs,
                             kit::printable(player.name));
  }
  if (!roster.guests.empty()) std::cout << "\nGuests, whose logs are no player's:\n  logs  name\n";
  for (const auto& [name, logs] : roster.guests) std::cout << fmt::format("{:6}  {}\n", logs, name);
}

void moveLogs(store::Database& database, const store::SideChoice& choice,
              const Arguments& arguments) {
  const bool isGift = arguments.has("give");
  const std::string player = arguments.text(isGift ? "give" : "take-back").value();
  const std::vector<std::string> logs = isGift ? store::giveLogs(database, player, choice)
                                               : store::takeLogsBack(database, player, choice);
  if (arguments.has("json")) return printJson({{"player", player}, {"logs", logs}});
  for (const std::string& log : logs) std::cout << kit::printable(log) << '\n';
  const std::string count = kit::pluralised(std::ssize(logs), "log");
  std::cout << (isGift ? fmt::format("Gave {} to {}.\n", count, player)
                       : fmt::format("Took {} back from {}.\n", count, player));
}

int runPlayers(const Arguments& arguments) {
  const store::SideChoice choice{arguments.text("name"),
                                 {arguments.operands().begin(), arguments.operands().end()}};
  const bool isChosen = choice.name || !choice.files.empty();
  store::Database database(dataDirectory());
  if (arguments.has("give") && arguments.has("take-back")) {
    throw InputError("--give and --take-back cannot go together");
  }
  if (arguments.has("give") && !isChosen)
    throw InputError("--give needs --name, or the logs to give");
  if (arguments.has("give") || arguments.has("take-back")) {
    moveLogs(database, choice, arguments);
    return kExitDone;
  }
  if (isChosen) throw InputError("--name and logs need --give or --take-back");
  const store::Roster roster = database.orCopy(store::rosterOf);
  if (arguments.has("json")) {
    printJson(rosterJson(roster));
  } else {
    printRoster(roster);
  }
  return kExitDone;
}

}  // namespace

Command playersCommand() {
  return {
      "players",
      "[LOG...]",
      "list the players of 'serve', and give them guests' logs",
      "Matches that a browser played without a player's key, as all did before release 2.0, are "
      "no player's. Once given, they count in that player's statistics and in the adaptive "
      "level's memory. Anyone could type a name, so be sure whose they are. No log is changed, "
      "and the server may be running.",
      {{"give", "ID", "give this player the guests' logs that --name or LOG picks"},
       {"take-back", "ID", "undo gifts to this player: all, or those that --name or LOG picks"},
       {"name", "NAME", "the name that the guest typed"},
       jsonOption()},
      {"battleship players", "battleship players --give 3f2a9c81d04e --name Ada",
       "battleship players --give 3f2a9c81d04e 2026-12-25-103000-web-1a2b3c.jsonl",
       "battleship players --take-back 3f2a9c81d04e"},
      runPlayers};
}

}  // namespace battleship::cli
