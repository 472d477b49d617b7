#include "battleship/net/discovery.h"

#include <fcntl.h>

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <list>
#include <map>
#include <thread>

#include "battleship/net/address.h"
#include "battleship/net/discovery_packets.h"
#include "battleship/net/session_options.h"
#include "kit/data/crypto.h"
#include "kit/rate_limit.h"

namespace battleship::net {
namespace {

using asio::ip::udp;
using Error = std::error_code;

/// UDP loses packets, Wi-Fi broadcasts above all.
constexpr int kQueryRounds = 3;
constexpr std::size_t kMaxGamesListed = 100;

}  // namespace

/// A socket that hands each packet to a function.
class UdpSocket {
 public:
  using Handler = std::function<void(std::string_view, const udp::endpoint&)>;

  UdpSocket(asio::io_context& context, const std::string& address, std::uint16_t port,
            Handler handler)
      : socket_(context), handler_(std::move(handler)) {
    const auto ip = asio::ip::make_address_v4(address, error_);
    if (error_ || socket_.open(udp::v4(), error_)) return;
    fcntl(socket_.native_handle(), F_SETFD, FD_CLOEXEC);
    // Several hosts on one machine share the port, and each gets every broadcast.
    socket_.set_option(udp::socket::reuse_address(port != 0), error_);
    socket_.set_option(udp::socket::broadcast(true), error_);
    if (!socket_.bind({ip, port}, error_)) receive();
  }

  [[nodiscard]] bool isOpen() const { return !error_; }

  void send(const std::string& packet, const udp::endpoint& to) {
    Error unreachable;
    socket_.send_to(asio::buffer(packet), to, 0, unreachable);
  }

 private:
  void receive() {
    socket_.async_receive_from(asio::buffer(packet_), from_, [this](Error error, std::size_t size) {
      if (error == asio::error::operation_aborted) return;
      if (!error) handler_({packet_.data(), size}, from_);
      receive();
    });
  }

  udp::socket socket_;
  Handler handler_;
  Error error_;
  std::array<char, 512> packet_{};
  udp::endpoint from_;
};

namespace {

/// The address to answer from, then the broadcast address of its network.
std::vector<std::string> listeningAddresses(const std::string& bound) {
  if (bound.empty() || bound == "0.0.0.0" || bound == "::") return {"0.0.0.0"};
  std::vector<std::string> addresses{bound};
  for (const Interface& interface : localInterfaces()) {
    const bool isBound =
        interface.address == bound || (interface.isLoopback && bound.starts_with("127."));
    if (isBound && interface.broadcast != bound) addresses.push_back(interface.broadcast);
  }
  return addresses;
}

}  // namespace

std::vector<FoundGame> findGames(std::chrono::milliseconds wait) {
  asio::io_context context(1);
  std::map<std::uint64_t, FoundGame> found;
  UdpSocket socket(context, "0.0.0.0", 0, [&](std::string_view packet, const udp::endpoint& from) {
    auto answer = parseAnswer(packet);
    if (!answer || found.size() == kMaxGamesListed) return;
    answer->game.address = from.address().to_string();
    found.emplace(answer->hostId, answer->game);
  });
  for (int round = 0; round < kQueryRounds && socket.isOpen(); ++round) {
    for (const Interface& interface : localInterfaces()) {
      socket.send(queryPacket(), {asio::ip::make_address_v4(interface.broadcast), kDefaultPort});
    }
    context.run_for(wait / kQueryRounds);
  }

  std::vector<FoundGame> games;
  games.reserve(found.size());
  for (auto& [hostId, game] : found) games.push_back(std::move(game));
  std::sort(games.begin(), games.end(), [](const FoundGame& left, const FoundGame& right) {
    return std::tie(left.name, left.address, left.port) <
           std::tie(right.name, right.address, right.port);
  });
  return games;
}

struct Announcer::Impl {
  asio::io_context context{1};
  std::list<UdpSocket> sockets;
  kit::RateLimit answers{50, std::chrono::milliseconds(20)};
  std::thread thread;
};

Announcer::Announcer(const FoundGame& game) : impl_(std::make_unique<Impl>()) {
  const auto answer = [impl = impl_.get(), packet = answerPacket({kit::randomSeed(), game})](
                          std::string_view query, const udp::endpoint& from) {
    if (isQuery(query) && impl->answers.allows(std::chrono::steady_clock::now())) {
      impl->sockets.front().send(packet, from);
    }
  };
  for (const std::string& address : listeningAddresses(game.address)) {
    impl_->sockets.emplace_back(impl_->context, address, kDefaultPort, answer);
  }
  impl_->thread = std::thread([impl = impl_.get()] { impl->context.run(); });
}

Announcer::~Announcer() {
  impl_->context.stop();
  impl_->thread.join();
}

bool Announcer::isListening() const { return impl_->sockets.front().isOpen(); }

}  // namespace battleship::net
