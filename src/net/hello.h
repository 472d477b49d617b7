#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "battleship/core/rules.h"
#include "battleship/core/side.h"
#include "battleship/net/frame.h"
#include "battleship/net/session_options.h"

namespace battleship::net {

/// The only one that we speak. Those before it were not encrypted.
inline constexpr std::uint8_t kExtensionVersion = 3;

/// Feature bits. One counts when both sides set it.
inline constexpr std::uint32_t kChatFeature = 1;
inline constexpr std::uint32_t kRematchFeature = 2;
inline constexpr std::uint32_t kClockFeature = 4;

[[nodiscard]] inline std::uint32_t featuresOf(const SessionOptions& options) {
  return kChatFeature | kClockFeature | (options.staysForRematch ? kRematchFeature : 0);
}

using Nonce = std::array<std::uint8_t, 16>;

/// The tail of a GAME_ID, which offers the extension or accepts it. Of an older version's tail,
/// only `version` is read.
struct Offer {
  std::uint8_t version = kExtensionVersion;
  std::uint32_t features = 0;
  PublicKey key{};
  Nonce nonce{};
  std::string name{};

  // The host's tail alone has these.
  std::uint16_t turnSeconds = 0;
  bool needsPassword = false;
  kit::PasswordSalt salt{};
};

/// A GAME_ID.
struct Hello {
  std::uint32_t client = 0;
  std::uint32_t game = 0;
  std::optional<Offer> offer{};
};

[[nodiscard]] Frame helloFrame(const Hello& hello, Side sender);
/// Whether the payload of a GAME_ID has our tail, sound or not.
[[nodiscard]] bool hasOffer(std::string_view payload);
/// A tail that is not ours is ignored. Throws `Malformed`.
[[nodiscard]] Hello parseHello(std::string_view payload, Side sender);

/// Rules as RULES and discovery carry them: every key, as the match id hashes them.
[[nodiscard]] std::string rulesText(const Rules& rules);
/// Throws `Malformed`, which names a key or a value that this release does not know.
[[nodiscard]] Rules parseRulesText(std::string_view text);

}  // namespace battleship::net
