#include <fmt/format.h>

#include "battleship/app/menu.h"
#include "battleship/app/serve.h"
#include "battleship/core/errors.h"
#include "battleship/net/discovery.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

ui::Choice passwordChoice(const std::string& password) {
  return {"Password", password.empty() ? "none" : "set", "Keeps others out. It is not stored."};
}

bool askPassword(Menu& menu, std::string& password) {
  ui::Question question{"Password", "The game's password, or nothing for none", password};
  question.isSecret = true;
  return menu.prompter().ask(question, [&](const std::string& answer) { password = answer; });
}

// The menu's `--port 0` asks for any free port, for browsers too.
std::optional<std::uint16_t> webPortOf(const Menu& menu) {
  return menu.options.hostAddress.port == 0 ? menu.options.hostAddress.port : std::nullopt;
}

bool askAddress(Menu& menu, NetworkOptions& network) {
  const auto accept = [&](const std::string& answer) {
    const auto words = kit::splitWords(answer);
    if (words.size() != 1) {
      throw InputError("an address looks like 192.168.1.20, ann-laptop or 192.168.1.20:7420");
    }
    network.address = net::parseAddress(words[0]);
    network.game = 0;
    menu.preferences.address = kit::printable(words[0]);
  };
  return menu.prompter().ask(
      {"Join a game", "The host's address, as HOST or HOST:PORT", menu.preferences.address},
      accept);
}

bool chooseFoundGame(Menu& menu, NetworkOptions& network) {
  for (;;) {
    menu.prompter().announce("Looking for games...");
    std::vector<net::FoundGame> games;
    try {
      games = net::findGames();
    } catch (const std::runtime_error& error) {
      menu.prompter().tell("The search failed", kit::sentence(error.what()));
    }
    std::vector<ui::Choice> choices;
    choices.reserve(games.size() + 2);
    for (const net::FoundGame& game : games) {
      const bool canJoin = game.obstacle.empty();
      choices.push_back({game.name,
                         (canJoin ? toString(game.rules) : "cannot be joined") +
                             (game.needsPassword ? " (password)" : ""),
                         fmt::format("At {}:{}: {}.", game.address, game.port,
                                     canJoin ? describe(game.rules) : game.obstacle)});
    }
    choices.push_back({"Look again", "", "A firewall can hide a game: then type its address."});
    choices.push_back({"Back"});
    const std::size_t chosen =
        menu.prompter().choose(games.empty() ? "No game found" : "Games on the LAN", choices, 0);
    if (chosen > games.size()) return false;
    if (chosen == games.size()) continue;

    const net::FoundGame& game = games[chosen];
    network.address = {game.address, game.port};
    network.game = game.game;
    if (!game.needsPassword) network.password.clear();
    if (!game.needsPassword || askPassword(menu, network.password)) return true;
  }
}

}  // namespace

void hostFromMenu(Menu& menu) {
  using namespace std::chrono_literals;
  NetworkOptions network{
      .address = menu.options.hostAddress, .web = true, .webPort = webPortOf(menu)};
  auto& clock = network.turnClock;
  for (std::size_t chosen = 0;;) {
    chosen = menu.prompter().choose(
        "Host a game",
        {{"Start", "", "Wait for a guest, who will play by your rules."},
         passwordChoice(network.password),
         {"Turn clock", clock == 0s ? "none" : fmt::format("{} s", clock.count()),
          "Whoever takes longer over a turn loses."},
         {"Browsers", network.web ? "welcome" : "no", "Shows a link and a QR code for a phone."},
         {"Back"}},
        chosen);
    if (chosen == 0) menu.run([&](const MatchOptions& match) { return hostMatch(match, network); });
    if (chosen == 1) askPassword(menu, network.password);
    if (chosen == 2) clock = clock == 120s ? 0s : clock + 30s;
    if (chosen == 3) network.web = !network.web;
    if (chosen == 0 || chosen == 4) return;
  }
}

void serveFromMenu(Menu& menu) {
  ServeOptions options{.address = {menu.options.hostAddress.host, webPortOf(menu)}};
  for (;;) {
    const std::size_t chosen = menu.prompter().choose(
        "Serve browsers",
        {{"Start", "", "Shows a link and a QR code, and referees until you press Ctrl-C."},
         passwordChoice(options.password),
         {"Back"}},
        0);
    if (chosen == 2) return;
    if (chosen == 0) break;
    askPassword(menu, options.password);
  }
  menu.run([&](const MatchOptions&) {
    serve(options, printInvitation);
    return std::nullopt;
  });
}

void joinFromMenu(Menu& menu) {
  NetworkOptions network;
  const auto join = [&](MatchOptions match) {
    match.rules.reset();  // The host's count.
    return joinMatch(match, network);
  };
  for (std::size_t chosen = 0;;) {
    chosen = menu.prompter().choose(
        "Join a game",
        {{"Look for games on the LAN", "", "Asks the local networks who is hosting."},
         {"Type an address", menu.preferences.address, "As shown on the host's screen."},
         passwordChoice(network.password),
         {"Back"}},
        chosen);
    if (chosen == 3) return;
    if (chosen == 2) askPassword(menu, network.password);
    if (chosen == 2 || !(chosen == 0 ? chooseFoundGame : askAddress)(menu, network)) continue;
    auto failure = menu.run(join);
    while (failure == FailureKind::Password && askPassword(menu, network.password))
      failure = menu.run(join);
    if (!failure) return;
  }
}

}  // namespace battleship::app
