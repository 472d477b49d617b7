#include "battleship/net/settings.h"

namespace battleship::net {

Settings settingsOf(const LogHeader& header) {
  const NetworkInfo& network = header.network.value();
  const Side side = header.owner.value();
  return {.side = side,
          .player = header.players[side],
          .address = network.address,
          .port = network.port,
          .game = network.game,
          .id = network.ids[side],
          .rules = header.rules,
          .timeout = std::chrono::seconds(network.timeoutSeconds),
          .turnClock = std::chrono::seconds(network.turnSeconds),
          .delayMilliseconds = header.delayMilliseconds};
}

}  // namespace battleship::net
