#include "battleship/app/play/play.h"

#include <fmt/format.h>

#include "battleship/api/token.h"
#include "battleship/app/host_game.h"
#include "battleship/app/serve.h"
#include "battleship/bots/player_spec.h"
#include "battleship/files/data_directory.h"
#include "battleship/net/handshake.h"
#include "battleship/web/access_check.h"

namespace battleship::app {
namespace {

/// Below the data folder.
constexpr std::string_view kHostedFolder = "web/hosted/";

/// The file of the hosted table whose latest match is in `log`, and how that was served.
std::pair<std::string, api::Hosting> findHostedTable(const std::filesystem::path& log) {
  const std::filesystem::path folder = dataDirectory() / kHostedFolder;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    try {
      const kit::Journal journal = kit::readJournal(entry.path());
      if (journal.format != api::kMatchFileFormat || kit::isBeingWritten(entry.path())) continue;
      const api::MatchFile file = api::parseMatchFile(journal);
      if (std::filesystem::equivalent(file.series().logs.back(), log, ignored)) {
        return {std::string(kHostedFolder) + entry.path().filename().string(),
                file.plan.hosting.value()};
      }
    } catch (const std::exception&) {
      // A damaged file of another match must not keep this one from going on.
    }
  }
  throw InputError(fmt::format("{}: the browser's seat in that match is not in {}, or is in use",
                               kit::escaped(log), kit::escaped(folder.parent_path())));
}

web::PublicAccess storedAccess(const api::Hosting& hosting) {
  web::PublicAccess access{.hostNames = hosting.hostNames};
  if (!hosting.publicUrl.empty()) access.url = web::PublicUrl::parse(hosting.publicUrl);
  for (const auto& proxy : hosting.trustedProxies)
    access.trustedProxies.push_back(web::Subnet::parse(proxy));
  return access;
}

MatchResult runHosted(HostGame::Options hosting, Participant& own, const MatchOptions& options) {
  const bool isNew = hosting.session.has_value();
  hosting.server.routes.isHosted = true;
  hosting.staysForRematch = staysForRematch(own, options);
  HostGame game(std::move(hosting));
  if (isNew) reportListening(game.sessionOptions());
  reportServing(game.links());
  return runMatch(game, own, options, delayOf(options));
}

}  // namespace

MatchResult hostWithWeb(net::SessionOptions settings, Participant& own,
                        const std::filesystem::path& log, const MatchOptions& options,
                        const NetworkOptions& network) {
  // Browsers get the log. A command may hold secrets, and a person's seed tells their next shuffle.
  PlayerInfo& host = settings.player;
  if (host.bot.empty()) {
    host.seed = 0;
  } else if (const PlayerSpec bot = PlayerSpec::parse(host.bot); bot.isOutside()) {
    host.bot = bot.name + "=COMMAND";
  }
  table::Plan plan = net::waitingPlan(settings, std::filesystem::absolute(log));
  plan.kind = MatchKind::Web;
  plan.setup.hints = true;
  plan.setup.turnSeconds = static_cast<int>(network.turnClock.count());
  const std::string& password = settings.password;
  const web::PublicAccess& access = network.webAccess;
  api::Hosting hosting{.address = network.address.host,
                       .hasPassword = !password.empty(),
                       .passwordVerifier = password.empty() ? "" : web::passwordVerifier(password),
                       .publicUrl = access.url ? access.url->link() : "",
                       .hostNames = access.hostNames};
  for (const web::Subnet& proxy : access.trustedProxies)
    hosting.trustedProxies.push_back(proxy.text());
  return runHosted(
      {.server = webOptions({{network.address.host, network.webPort}, password, access}),
       .file = fmt::format("{}{}.jsonl", kHostedFolder, api::Token::random().id()),
       .plan = {{plan, hosting}},
       .session = settings,
       .timeout = network.timeout},
      own, options);
}

MatchResult resumeWeb(const MatchOptions& options, const NetworkOptions& network,
                      const std::filesystem::path& log, const LogHeader& header) {
  if (!header.owner) {
    throw InputError(kit::escaped(log) + ": that match goes on when 'battleship serve' runs");
  }
  Participant own = loggedParticipant(header, Side::A, options);
  const auto [file, hosting] = findHostedTable(log);
  web::Options server =
      webOptions({{network.address.host.empty() ? hosting.address : network.address.host,
                   network.address.port.value_or(hosting.port)}});
  server.access = storedAccess(hosting);
  if (hosting.hasPassword && server.password.empty()) {
    // Release 1.1 kept no verifier. The guest's token needs no password, and spectators stay out.
    server.password = kit::toHex(kit::randomSecret());
    server.passwordVerifier = hosting.passwordVerifier;
  }
  return runHosted({.server = server, .file = file, .timeout = network.timeout}, own, options);
}

}  // namespace battleship::app
