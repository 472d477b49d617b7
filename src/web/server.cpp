#include "battleship/web/server.h"

#include <csignal>
#include <future>

#include "battleship/web/http/http_server.h"
#include "battleship/web/http/sockets.h"
#include "battleship/web/invitation.h"
#include "battleship/web/routes/api.h"
#include "battleship/web/sealing/sealing.h"

namespace battleship::web {
namespace {

std::string linkFor(const Options& options, const Listener& listener) {
  const bool isEverywhere = listener.address == "0.0.0.0" || listener.address == "::";
  return linkTo(isEverywhere ? options.lanAddress : listener.address, listener.port);
}

}  // namespace

struct Server::Parts {
  Parts(const Options& options, Listener listener, bool isHosted)
      : api(options, loop, linkFor(options, listener), isHosted),
        sealing(api),
        http(
            loop, std::move(listener.socket), options.limits,
            [this](const Request& request, const Reply& reply) { sealing.handle(request, reply); },
            [this](std::string_view path) { return sealing.bodyLimit(path); }) {}

  Loop loop;
  Api api;
  Sealing sealing;
  HttpServer http;
  bool isStopping = false;
};

Server::Server(Options options, const std::function<void(Hall&, std::uint16_t)>& host) {
  options.limits = withinOpenFileLimit(options.limits);
  Listener listener = listenOn(options.address, options.port);
  const std::uint16_t port = listener.port;
  parts_ = std::make_unique<Parts>(options, std::move(listener), host != nullptr);
  if (host) host(parts_->api.hall, port);
  thread_ = std::thread([this] {
    // Signals are for the thread that has the terminal.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    while (!parts_->isStopping) parts_->http.step();
  });
}

Server::~Server() {
  parts_->loop.post([this] { parts_->isStopping = true; });
  thread_.join();
}

const std::string& Server::link() const { return parts_->api.link; }

Loop& Server::loop() { return parts_->loop; }

bool Server::isReviewing() {
  bool isAwaited = false;
  call([&] {
    for (const auto& [log, review] : parts_->api.reviews) isAwaited |= !review.response;
  });
  return isAwaited;
}

void Server::call(const Task& task) {
  const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
  std::future<void> done = packaged->get_future();
  parts_->loop.post([packaged] { (*packaged)(); });
  done.get();
}

}  // namespace battleship::web
