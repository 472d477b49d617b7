#include "battleship/app/serve.h"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <iostream>

#include "battleship/app/match.h"
#include "battleship/bots/player_spec.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/play/levels.h"
#include "battleship/web/database_players.h"
#include "battleship/web/invitation.h"
#include "battleship/web/server.h"
#include "kit/environment.h"
#include "kit/terminal/qr_picture.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::app {
namespace {

// A request names an opponent by one word, so a bot's name must not be that of anything else.
void requireServedBot(const PlayerSpec& bot, const api::Options& options) {
  const auto refuse = [&](std::string_view why) {
    throw InputError(fmt::format("--bot {}: {}", kit::quote(bot.name), why));
  };
  if (!bot.isOutside()) refuse("give it as NAME=COMMAND; levels and strategies are always served");
  if (kit::printable(bot.name, kMaxNameLength) != bot.name) {
    refuse(fmt::format("a name has at most {} characters", kMaxNameLength));
  }
  if (bot.name.find('/') != std::string::npos) refuse("a name must not have a slash");
  const auto clashes = [&](std::string_view name) {
    return kit::foldedName(name) == kit::foldedName(bot.name);
  };
  for (const Level& level : kLevels) {
    if (clashes(level.name)) refuse("that is the name of a level; choose another");
  }
  const Registry registry = Registry::builtIn();
  for (const auto& strategy : registry.strategies()) {
    if (clashes(strategy.name)) refuse("that is the name of a strategy; choose another");
  }
  for (const auto& [name, start] : options.outsideBots) {
    if (clashes(name)) refuse("another --bot has that name");
  }
}

}  // namespace

web::Options webOptions(const ServeOptions& options) {
  return {.address = options.address.host,
          .port = options.address.port.value_or(web::kDefaultPort),
          .lanAddresses = net::shareableAddresses(),
          .access = options.access,
          .password =
              options.password.empty() ? kit::environment("BATTLESHIP_PASSWORD") : options.password,
          .folder = dataDirectory(),
          .routes = {.seed = options.seed.value_or(kit::randomSeed())}};
}

void reportServing(const web::Links& links) { std::cerr << "web on " + links.local + '\n'; }

void serve(const ServeOptions& options, const std::function<void(const web::Links&)>& ready) {
  web::Options settings = webOptions(options);
  api::Options& routes = settings.routes;
  routes.warn = [](const std::string& text) { std::cerr << "battleship: " + text + '\n'; };
  if (options.diskBytes) routes.limits.diskBytes = *options.diskBytes;
  routes.ladderRules = options.ladderRules;
  std::atomic<bool> isStopping = false;
  for (const std::string& text : options.bots) {
    const PlayerSpec bot = PlayerSpec::parse(text);
    requireServedBot(bot, routes);
    routes.outsideBots[bot.name] = [bot, &isStopping] {
      return makePlayer(Registry::builtIn(), bot, {.cancel = &isStopping});
    };
  }
  // It is better to find out now than at the first match that a bot or a log cannot be started.
  for (const auto& [name, start] : routes.outsideBots) start();
  std::ignore = newLogPath({}, web::kLogLabel);
  settings.players = web::openPlayers(settings.folder, routes.warn);
  // A second server on the same folder would deal the same fleets from the same seed.
  const kit::Descriptor lock = kit::lockFolder(settings.folder, kit::Locking::GiveUp);
  if (!lock.isOpen()) routes.seed = kit::randomSeed();
  const auto announce = [&](const web::Links& links) {
    reportServing(links);
    ready(links);
  };
  web::serveUntilSignal(settings, announce, [&] { isStopping = true; });
}

void printInvitation(const web::Links& links) {
  if (isatty(STDOUT_FILENO) == 1) {
    const bool hasColour = kit::environment("NO_COLOR").empty();
    for (const std::string& line : kit::qrPicture(web::qrCode(links.shared), 2)) {
      std::cout << (hasColour ? "\x1b[97;40m" + line + "\x1b[m" : line) << '\n';
    }
  }
  const bool isLoopback =
      links.local.starts_with("http://127.") || links.local.starts_with("http://[::1]");
  const char* const where = isLoopback ? " on this machine.\n" : " on this network.\n";
  std::cout << "To play, open " << links.shared << " in a browser"
            << (links.shared == links.local ? where : ".\n");
  for (const std::string& other : links.others)
    std::cout << "On another of this machine's networks, open " << other << '\n';
  std::cout << "Ctrl-C stops the server. Its matches go on when it is started again." << std::endl;
}

}  // namespace battleship::app
