#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/net/discovery.h"

namespace battleship::net {

/// A query is longer than any answer, so a forged one cannot make a host amplify traffic.
inline constexpr std::size_t kQueryBytes = 400;

struct Announcement {
  /// Random, and the same in all of one host's answers, which may come by several routes.
  std::uint64_t hostId;
  /// Its address is the packet's, and is not in it.
  FoundGame game;
};

[[nodiscard]] std::string queryPacket();
[[nodiscard]] bool isQuery(std::string_view packet);
[[nodiscard]] std::string answerPacket(const Announcement& announcement);
/// Nothing for any other packet.
[[nodiscard]] std::optional<Announcement> parseAnswer(std::string_view packet);

}  // namespace battleship::net
