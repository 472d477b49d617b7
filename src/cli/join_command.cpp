#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "battleship/cli/match_options.h"
#include "battleship/core/errors.h"
#include "battleship/net/discovery.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"

namespace battleship::cli {
namespace {

std::vector<net::FoundGame> searchLan(const Arguments& arguments, std::uint32_t game) {
  std::cerr << "Looking for games on the LAN...\n";
  std::vector<net::FoundGame> games = net::findGames();
  if (arguments.has("game")) {
    std::erase_if(games, [&](const net::FoundGame& found) { return found.game != game; });
  }
  if (games.empty()) {
    throw std::runtime_error(
        "no games found; if the network blocks the search, use the join command on the host's "
        "screen");
  }
  return games;
}

/// The games that can be joined with `rules`. If there is none, the nearest one stays: joining it
/// is refused with the cause, just as it is by address.
std::vector<net::FoundGame> candidatesAmong(std::vector<net::FoundGame> games,
                                            const std::optional<Rules>& rules) {
  const auto isKnown = [](const net::FoundGame& game) { return game.obstacle.empty(); };
  std::stable_partition(games.begin(), games.end(), isKnown);
  const net::FoundGame nearest = games.front();
  std::erase_if(games, [&](const net::FoundGame& game) {
    return !isKnown(game) || (rules && *rules != game.rules);
  });
  return games.empty() ? std::vector{nearest} : games;
}

void listGames(const std::vector<net::FoundGame>& games, const Arguments& arguments) {
  std::ostream& list = arguments.has("json") ? std::cerr : std::cout;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const net::FoundGame& found = games[index];
    list << fmt::format("{:3}. {}  {}  {}{}", index + 1, found.name,
                        found.obstacle.empty() ? toString(found.rules) : "(" + found.obstacle + ")",
                        kit::hostAndPort(found.address, found.port),
                        found.needsPassword ? "  (password)" : "")
         << std::endl;
  }
}

const net::FoundGame& chooseGame(const std::vector<net::FoundGame>& games) {
  while (games.size() > 1) {
    std::cerr << fmt::format("Join which game (1 to {})? ", games.size());
    const auto line = kit::LineInput(STDIN_FILENO).next();
    if (!line) throw std::runtime_error("there are several games: join one by its address");
    const auto number = kit::parseUnsigned(*line).value_or(0);
    if (number >= 1 && number <= games.size()) return games[number - 1];
  }
  return games.front();
}

int join(const Arguments& arguments) {
  const app::MatchOptions options = matchOptionsOf(arguments);
  app::NetworkOptions network = networkOptionsOf(arguments);
  if (arguments.operands().empty()) {
    auto games = searchLan(arguments, network.game);
    if (!arguments.has("list")) games = candidatesAmong(std::move(games), options.rules);
    listGames(games, arguments);
    if (arguments.has("list")) return kExitDone;
    const net::FoundGame& found = chooseGame(games);
    network.address = {found.address, found.port};
    network.game = found.game;
  } else {
    if (arguments.has("list")) throw InputError("--list searches the LAN, so it takes no address");
    network.address = net::parseAddress(arguments.operands().front());
    const auto port = arguments.integer<std::uint16_t>("port", 1);
    if (!network.address.port) network.address.port = port;
  }
  return report(app::joinMatch(options, network), arguments);
}

}  // namespace

Command joinCommand() {
  return {"join",
          "[HOST[:PORT]]",
          "join a hosted game; with no address, find the games on the LAN",
          "HOST is a name or an IPv4 or IPv6 address. A search that finds one game joins it, and "
          "one that finds several asks which. You play by the host's rules; with --rules, you "
          "refuse any others.",
          withMatchOptions({{"port", "P", "the port, if the address gives none (default: 7420)"},
                            {"list", "", "list the games on the LAN, and join none"}}),
          {"battleship join", "battleship join 192.168.1.20 --name Grace",
           "battleship join '[::1]:7500' --bot density --json"},
          join};
}

}  // namespace battleship::cli
