#include "battleship/web/server.h"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <csignal>
#include <nlohmann/json.hpp>

#include "battleship/web/disk.h"
#include "battleship/web/http/http_server.h"
#include "battleship/web/http/sockets.h"
#include "battleship/web/invitation.h"
#include "battleship/web/sealing/sealing.h"
#include "kit/unicode/unicode.h"

namespace battleship::web {
namespace {

std::string linkFor(const Options& options, const Listener& listener) {
  const bool isEverywhere = listener.address == "0.0.0.0" || listener.address == "::";
  return linkTo(isEverywhere ? options.lanAddress : listener.address, listener.port);
}

std::string foldedUnlessInvisible(std::string_view name) {
  return kit::widthOf(name) > 0 ? kit::foldedName(name) : "";
}

}  // namespace

struct Server::Parts {
  Parts(asio::io_context& context, const Options& options, Listener listener)
      : port(listener.port),
        link(linkFor(options, listener)),
        players(options.players),
        scheduler(context),
        disk(scheduler, options.folder, options.routes),
        access(options),
        api(environmentFor(options)),
        sealing(api, access),
        http(
            scheduler, std::move(listener.socket), options.routes.limits,
            [this](const auto& request, const auto& reply) { sealing.handle(request, reply); },
            [this](std::string_view path) { return sealing.bodyLimit(path); }) {}
  // The jobs use the other parts, so they end first.
  ~Parts() { scheduler.stop(); }

  api::Environment environmentFor(const Options& options) {
    api::Environment made{options.routes, scheduler, disk, players.get(), foldedUnlessInvisible};
    made.invitation = [this](const api::Request& request, const std::string& path) {
      return invitationJson(request, path, link);
    };
    if (!options.password.empty()) {
      made.requirePassword = [this](const auto& request) { access.requirePassword(request); };
    }
    return made;
  }

  std::uint16_t port;
  std::string link;
  std::shared_ptr<api::Players> players;
  AsioScheduler scheduler;
  Disk disk;
  AccessCheck access;
  api::Api api;
  Sealing sealing;
  HttpServer http;
};

Server::Server(asio::io_context& context, Options options) {
  options.routes.limits = withinOpenFileLimit(options.routes.limits);
  parts_ = std::make_unique<Parts>(context, options, listenOn(options.address, options.port));
}

Server::~Server() = default;

const std::string& Server::link() const { return parts_->link; }

std::uint16_t Server::port() const { return parts_->port; }

api::Api& Server::api() { return parts_->api; }

void serveUntilSignal(const Options& options, const std::function<void(const std::string&)>& ready,
                      const std::function<void()>& stopping) {
  asio::io_context context(1);
  const Server server(context, options);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](auto...) { context.stop(); });
  ready(server.link());
  context.run();
  stopping();
}

}  // namespace battleship::web
