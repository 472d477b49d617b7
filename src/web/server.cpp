#include "battleship/web/server.h"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <csignal>
#include <nlohmann/json.hpp>

#include "battleship/web/invitation.h"
#include "kit/unicode/unicode.h"

namespace battleship::web {
namespace {

Links linksFor(const Options& options, const kit::Listener& listener) {
  const std::vector<std::string> bound{listener.address};
  std::vector<std::string> links;
  for (const auto& address : kit::isEverywhere(listener.address) ? options.lanAddresses : bound) {
    links.push_back("http://" + kit::hostAndPort(address, listener.port) + '/');
  }
  if (options.access.url) return {links.front(), options.access.url->link()};
  return {links.front(), links.front(), {links.begin() + 1, links.end()}};
}

std::string foldedUnlessInvisible(std::string_view name) {
  return kit::widthOf(name) > 0 ? kit::foldedName(name) : "";
}

}  // namespace

Server::Server(asio::io_context& context, Options options)
    : options_(withinOpenFileLimit(std::move(options))),
      listener_(
          kit::listenOn(options_.address.empty() ? "0.0.0.0" : options_.address, options_.port)),
      links_(linksFor(options_, listener_)),
      scheduler_(context),
      disk_(scheduler_, options_.folder, options_.routes),
      access_(options_),
      api_(environment()),
      sealing_(api_, access_, Sealing::kSessions, options_.access.path()),
      http_(scheduler_, std::move(listener_.socket), options_, sealing_) {}

api::Environment Server::environment() {
  api::Environment made{options_.routes, scheduler_, disk_, options_.players.get(),
                        foldedUnlessInvisible};
  made.invitation = [this](const api::Request& request, const std::string& path) {
    const auto lobby = options_.access.url ? links_.shared : lobbyLinkFor(request, links_.local);
    return invitationJson(lobby + path.substr(1));
  };
  if (!options_.password.empty()) {
    made.requirePassword = [this](const auto& request) { access_.requirePassword(request); };
  }
  return made;
}

void serveUntilSignal(const Options& options, const std::function<void(const Links&)>& ready,
                      const std::function<void()>& stopping) {
  asio::io_context context(1);
  const Server server(context, options);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](auto...) { context.stop(); });
  ready(server.links());
  context.run();
  stopping();
}

}  // namespace battleship::web
