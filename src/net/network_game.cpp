#include "battleship/net/network_game.h"

#include "battleship/net/handshake.h"

namespace battleship::net {

NetworkGame::NetworkGame(const SessionOptions& options, const std::filesystem::path& log,
                         std::optional<MatchRecord> resumed)
    : Game(options.side),
      table_(waitingPlan(options, log), seat::tableOptions()),
      peer_(loop_, table_, options, std::move(resumed), [this] { show(); }) {
  show();
  loop_.beforeInterrupt([this] { peer_.quit(); });
  loop_.start();
}

NetworkGame::~NetworkGame() {
  leave();
  loop_.finish();
}

void NetworkGame::send(Side /*side*/, const table::Command& command) {
  loop_.call([&] { peer_.play(command); });
}

bool NetworkGame::seatGunner(Side /*side*/, const seat::Gunner& gunner) {
  loop_.call([&] { peer_.seatGunner(gunner); });
  return true;
}

void NetworkGame::warn(std::string_view text) {
  loop_.call([&] {
    table_.notify(Message::Kind::Warning, text);
    show();
  });
}

void NetworkGame::leave() {
  loop_.call([this] { peer_.quit(); });
}

void NetworkGame::show() {
  const Session& session = peer_.session();
  noteFailure(session.failure(), session.failureKind());
  publish(table_, peer_.info());
  if (session.isClosed()) markClosed();
}

}  // namespace battleship::net
