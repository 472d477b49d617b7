#include "battleship/net/discovery.h"

#include <fcntl.h>

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <tuple>

#include "battleship/net/address.h"
#include "battleship/net/discovery_packets.h"
#include "battleship/net/session_options.h"
#include "kit/data/crypto.h"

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
    socket_.async_receive_from(
        asio::buffer(packet_), from_,
        [this, alive = std::weak_ptr(alive_)](Error error, std::size_t size) {
          if (alive.expired()) return;
          if (!error) handler_({packet_.data(), size}, from_);
          receive();
        });
  }

  udp::socket socket_;
  Handler handler_;
  Error error_;
  std::array<char, 512> packet_{};
  udp::endpoint from_;
  /// A packet may have come, and wait for its handler, when the socket is destroyed.
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

namespace {

/// The address to answer from, then the broadcast address of its network.
std::vector<std::string> listeningAddresses(const std::string& bound) {
  if (kit::isEverywhere(bound)) return {"0.0.0.0"};
  std::vector<std::string> addresses{bound};
  for (const Interface& interface : localInterfaces()) {
    const bool isBound =
        interface.address == bound || (interface.isLoopback && bound.starts_with("127."));
    if (isBound && interface.broadcast != bound) addresses.push_back(interface.broadcast);
  }
  return addresses;
}

bool isListedBefore(const FoundGame& left, const FoundGame& right) {
  return std::tie(left.name, left.address, left.port) <
         std::tie(right.name, right.address, right.port);
}

}  // namespace

std::vector<FoundGame> findGames(std::chrono::milliseconds wait) {
  asio::io_context context(1);
  std::vector<FoundGame> games;
  UdpSocket socket(context, "0.0.0.0", 0, [&](std::string_view packet, const udp::endpoint& from) {
    auto game = parseAnswer(packet);
    if (!game || games.size() == kMaxGamesListed) return;
    for (const FoundGame& known : games) {
      if (known.hostId == game->hostId) return;
    }
    game->address = from.address().to_string();
    games.insert(std::upper_bound(games.begin(), games.end(), *game, isListedBefore), *game);
  });
  for (int round = 0; round < kQueryRounds && socket.isOpen(); ++round) {
    for (const Interface& interface : localInterfaces()) {
      socket.send(queryPacket(), {asio::ip::make_address_v4(interface.broadcast), kDefaultPort});
    }
    context.run_for(wait / kQueryRounds);
  }
  return games;
}

Announcer::Announcer(EventLoop& loop, FoundGame game) {
  game.hostId = kit::randomSeed();
  const auto answer = [this, packet = answerPacket(game)](std::string_view query,
                                                          const udp::endpoint& from) {
    if (isQuery(query) && answers_.allows(std::chrono::steady_clock::now())) {
      sockets_.front()->send(packet, from);
    }
  };
  for (const std::string& address : listeningAddresses(game.address)) {
    sockets_.push_back(std::make_shared<UdpSocket>(*loop.context(), address, kDefaultPort, answer));
  }
}

bool Announcer::isListening() const { return sockets_.front()->isOpen(); }

}  // namespace battleship::net
