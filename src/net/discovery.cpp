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
#include "battleship/net/rate_limit.h"
#include "battleship/net/settings.h"
#include "battleship/record/crypto.h"

namespace battleship::net {
namespace {

using asio::ip::udp;
using Error = std::error_code;

/// UDP loses packets, Wi-Fi broadcasts above all.
constexpr int kQueryRounds = 3;
constexpr std::size_t kMaxGamesListed = 100;

}  // namespace

/// A socket that hands each packet to a function.
class Mailbox {
 public:
  using Handler = std::function<void(std::string_view, const udp::endpoint&)>;

  Mailbox(asio::io_context& context, const std::string& address, std::uint16_t port,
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
std::vector<std::string> addressesHeardBy(const std::string& bound) {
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
  Mailbox mailbox(context, "0.0.0.0", 0, [&](std::string_view packet, const udp::endpoint& from) {
    auto answer = parseAnswer(packet);
    if (!answer || found.size() == kMaxGamesListed) return;
    answer->game.address = from.address().to_string();
    found.emplace(answer->hostId, answer->game);
  });
  for (int round = 0; round < kQueryRounds && mailbox.isOpen(); ++round) {
    for (const Interface& interface : localInterfaces()) {
      mailbox.send(queryPacket(), {asio::ip::make_address_v4(interface.broadcast), kDefaultPort});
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

struct Announcer::Parts {
  asio::io_context context{1};
  std::list<Mailbox> mailboxes;
  RateLimit answers{50, std::chrono::milliseconds(20)};
  std::thread thread;
};

Announcer::Announcer(const FoundGame& game) : parts_(std::make_unique<Parts>()) {
  const auto answer = [parts = parts_.get(), packet = answerPacket({randomSeed(), game})](
                          std::string_view query, const udp::endpoint& from) {
    if (isQuery(query) && parts->answers.allows(std::chrono::steady_clock::now())) {
      parts->mailboxes.front().send(packet, from);
    }
  };
  for (const std::string& address : addressesHeardBy(game.address)) {
    parts_->mailboxes.emplace_back(parts_->context, address, kDefaultPort, answer);
  }
  parts_->thread = std::thread([parts = parts_.get()] { parts->context.run(); });
}

Announcer::~Announcer() {
  parts_->context.stop();
  parts_->thread.join();
}

bool Announcer::isListening() const { return parts_->mailboxes.front().isOpen(); }

}  // namespace battleship::net
