#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "battleship/core/rules.h"
#include "battleship/core/side.h"
#include "battleship/net/frame.h"
#include "battleship/net/settings.h"

namespace battleship::net {

inline constexpr std::uint8_t kExtensionVersion = 1;

/// Feature bits. One counts when both sides set it.
inline constexpr std::uint32_t kChatFeature = 1;
inline constexpr std::uint32_t kRematchFeature = 2;

[[nodiscard]] inline std::uint32_t featuresOf(const Settings& settings) {
  return kChatFeature | (settings.staysForRematch ? kRematchFeature : 0);
}

using Nonce = std::array<std::uint8_t, 16>;

/// The tail of a GAME_ID, which offers the extension or accepts it.
struct Offer {
  std::uint8_t version = kExtensionVersion;
  std::uint32_t features = 0;
  PublicKey key{};
  Nonce nonce{};
  std::string name{};

  // The host's tail alone has these.
  Rules rules{};
  std::uint16_t turnSeconds = 0;
  bool needsPassword = false;
  PasswordSalt salt{};
};

/// A GAME_ID.
struct Hello {
  std::uint32_t client = 0;
  std::uint32_t game = 0;
  std::optional<Offer> offer{};
};

[[nodiscard]] Frame helloFrame(const Hello& hello, Side sender);
/// A tail that is not ours is ignored. Throws `Malformed`.
[[nodiscard]] Hello parseHello(std::string_view payload, Side sender);

/// Rules in ten bytes, as the host's tail and discovery carry them.
void writeRules(PayloadWriter& writer, const Rules& rules);
[[nodiscard]] Rules readRules(PayloadReader& reader);

}  // namespace battleship::net
