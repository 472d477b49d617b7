#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "battleship/core/rules.h"

namespace battleship::net {

struct FoundGame {
  /// Safe to print.
  std::string name;
  Rules rules;
  std::string address;
  std::uint16_t port = 0;
  std::uint32_t game = 0;
  bool needsPassword = false;
};

/// Asks every IPv4 network that this machine is on for its waiting hosts, and gathers the answers.
[[nodiscard]] std::vector<FoundGame> findGames(
    std::chrono::milliseconds wait = std::chrono::milliseconds(1000));

}  // namespace battleship::net
