#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/net/discovery.h"

namespace battleship::net {

/// A query is longer than any answer, so a forged one cannot make a host amplify traffic.
inline constexpr std::size_t kQueryBytes = 400;

[[nodiscard]] std::string queryPacket();
[[nodiscard]] bool isQuery(std::string_view packet);
/// The game's address is the packet's, and is not in it.
[[nodiscard]] std::string answerPacket(const FoundGame& game);
/// Nothing for any other packet.
[[nodiscard]] std::optional<FoundGame> parseAnswer(std::string_view packet);

}  // namespace battleship::net
