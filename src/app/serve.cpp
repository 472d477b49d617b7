#include "battleship/app/serve.h"

#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

#include "battleship/analysis/json.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/net/network_game.h"
#include "battleship/store/forgotten_file.h"
#include "battleship/store/past_matches.h"
#include "battleship/store/person.h"
#include "battleship/web/host_game.h"
#include "battleship/web/invitation.h"
#include "kit/data/crypto.h"
#include "kit/files/environment.h"
#include "kit/terminal/qr_picture.h"

namespace battleship::app {
namespace {

web::Options webOptions(const ServeOptions& options) {
  web::Options made{.address = options.address.host,
                    .port = options.address.port.value_or(web::kDefaultPort),
                    .hostNames = options.hostNames,
                    .password = options.password.empty() ? kit::environment("BATTLESHIP_PASSWORD")
                                                         : options.password,
                    .folder = dataDirectory(),
                    .seed = options.seed.value_or(kit::randomSeed())};
  if (const auto interfaces = net::localInterfaces(); !interfaces.empty()) {
    made.lanAddress = interfaces.front().address;
  }
  return made;
}

web::StatsDraft servedStats(store::Database& database, const std::string& player,
                            const std::string& name, const web::Checkpoint& checkpoint) {
  const auto matches =
      std::make_shared<std::vector<PastMatch>>(database.orCopy([&](store::Database& usable) {
        const store::History history(usable, [&](auto...) { checkpoint(); });
        return store::pastMatches(history, history.ofPlayer(player));
      }));
  web::StatsDraft served{.json = [name, matches] {
    return servedStatsJson(statisticsOf(name, *matches, store::comparedName));
  }};
  for (const std::size_t index : dueReviews(*matches)) {
    const auto run = [&database, matches, index](const web::Checkpoint& check) {
      store::review((*matches)[index], database, {[&](auto...) { check(); }});
    };
    try {
      served.reviews.push_back(
          {readMatchLog(database.folder() / (*matches)[index].log).record.header().rules, run});
    } catch (const InputError&) {
      // The log was deleted or damaged just now, which the next request finds.
    }
  }
  return served;
}

/// Refuses a database that is damaged or too new, since every player would be turned away. A full
/// disk may pass, and matches must go on meanwhile.
std::shared_ptr<store::Database> openServersDatabase(const web::Options& settings) {
  auto database = std::make_shared<store::Database>(settings.folder);
  try {
    database->check();
    store::migrateForgottenFile(*database);
  } catch (const store::DatabaseError& error) {
    if (error.isUnreadable()) throw;
    settings.warn(error.what());
  } catch (const InputError& error) {
    settings.warn(error.what());
  }
  database->watchFolder();
  return database;
}

/// So that the first player to ask need not wait for it.
void indexLogs(const web::Options& settings) try {
  const store::LogIndex index(*settings.database);
} catch (const std::exception& error) {
  settings.warn(error.what());
}

void reportServing(const std::string& link) { std::cerr << "web on " + link + '\n'; }

/// The first Ctrl-C or SIGTERM ends `wait` and not the program. A second one does not wait for the
/// server's workers.
class StopSignals {
 public:
  StopSignals() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, &before_);
  }
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

  void wait() const {
    int signal = 0;
    sigwait(&signals_, &signal);
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
  }

 private:
  sigset_t signals_{};
  sigset_t before_{};
};

MatchResult runHosted(web::HostGame& game, Participant& own, const MatchOptions& options,
                      int delay) {
  reportServing(game.link());
  return runMatch(game, Side::A, own, options, delay);
}

}  // namespace

void serve(const ServeOptions& options, const std::function<void(const std::string&)>& ready) {
  web::Options settings = webOptions(options);
  settings.warn = [](const std::string& text) { std::cerr << "battleship: " + text + '\n'; };
  if (options.diskBytes) settings.limits.diskBytes = *options.diskBytes;
  // Better to find out now than at the first match.
  std::ignore = newLogPath({}, web::kLogLabel);
  settings.database = openServersDatabase(settings);
  settings.statsData = [database = settings.database](const auto&... arguments) {
    return servedStats(*database, arguments...);
  };
  const StopSignals signals;
  const web::Server server(settings);
  reportServing(server.link());
  const std::jthread indexer(indexLogs, std::cref(settings));
  ready(server.link());
  signals.wait();
}

void printInvitation(const std::string& link) {
  if (isatty(STDOUT_FILENO) == 1) {
    const bool hasColour = kit::environment("NO_COLOR").empty();
    for (const std::string& line : kit::qrPicture(web::qrCode(link), 2)) {
      std::cout << (hasColour ? "\x1b[97;40m" + line + "\x1b[m" : line) << '\n';
    }
  }
  std::cout << "To play, open " << link << " in a browser on this network.\n"
            << "Ctrl-C stops the server. Its matches go on when it is started again." << std::endl;
}

MatchResult hostWithWeb(net::NetworkGame& lobby, Participant& own, const std::filesystem::path& log,
                        const MatchOptions& options, const NetworkOptions& network) {
  const auto& settings = lobby.options();
  const web::TablePlan plan{.setup = {.rules = lobby.state().match.rules(),
                                      .hints = true,
                                      .turnSeconds = static_cast<int>(network.turnClock.count())},
                            .first = {own.info},
                            .log = std::filesystem::absolute(log)};
  web::HostGame game(webOptions({{network.address.host, network.webPort}, settings.password}),
                     {settings.staysForRematch, network.timeout}, plan,
                     {lobby, [&] { return lobby.closeIfUnseated(); }});
  return runHosted(game, own, options, settings.delayMilliseconds);
}

MatchResult resumeWeb(const MatchOptions& options, const NetworkOptions& network,
                      const std::filesystem::path& log, const LogHeader& header) {
  if (!header.owner) {
    throw InputError(kit::escaped(log) + ": that match goes on when 'battleship serve' runs");
  }
  Participant own = loggedParticipant(header, Side::A, options);
  const auto [file, hosting] = web::findHostedTable(dataDirectory(), log);
  web::Options settings =
      webOptions({{network.address.host.empty() ? hosting.address : network.address.host,
                   network.address.port.value_or(hosting.port)}});
  // The password was not stored. The guest's token needs none, and spectators stay out.
  if (hosting.hasPassword && settings.password.empty()) {
    settings.password = kit::toHex(kit::randomSecret());
  }
  web::HostGame game(settings, {staysForRematch(own, options), network.timeout}, file);
  return runHosted(game, own, options, delayOf(options));
}

}  // namespace battleship::app
