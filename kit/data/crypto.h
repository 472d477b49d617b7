#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace kit {

using Digest = std::array<std::uint8_t, 32>;
using Secret = std::array<std::uint8_t, 32>;
using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;
using ByteView = std::span<const std::uint8_t>;
using PasswordSalt = std::array<std::uint8_t, 16>;

/// From the operating system, never from a seed.
[[nodiscard]] Secret randomSecret();
/// For when the user gives no `--seed`.
[[nodiscard]] std::uint64_t randomSeed();

/// BLAKE2b-256.
[[nodiscard]] Digest hashOf(std::string_view text);
/// Keyed BLAKE2b-256.
[[nodiscard]] Digest keyedHashOf(const Secret& key, std::string_view text);
/// Takes the same time wherever the two differ.
[[nodiscard]] bool sameDigest(const Digest& left, const Digest& right);
/// Argon2id, slow on purpose: about a tenth of a second and 64 MB.
[[nodiscard]] Secret stretchPassword(std::string_view password, const PasswordSalt& salt);

/// An Ed25519 key pair.
class SigningKey {
 public:
  explicit SigningKey(const Secret& seed);

  [[nodiscard]] Secret seed() const;
  [[nodiscard]] const PublicKey& publicKey() const { return publicKey_; }
  [[nodiscard]] Signature sign(const Digest& digest) const;

 private:
  PublicKey publicKey_{};
  std::array<std::uint8_t, 64> secretKey_{};
};

[[nodiscard]] bool isSignedBy(const PublicKey& key, const Digest& digest,
                              const Signature& signature);

// These two show a text's bytes as libsodium takes them.
[[nodiscard]] inline const unsigned char* bytesOf(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
[[nodiscard]] inline unsigned char* writableBytesOf(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

[[nodiscard]] std::string toHex(ByteView bytes);
/// False unless `hex` fills `bytes` exactly.
[[nodiscard]] bool fromHex(std::string_view hex, std::span<std::uint8_t> bytes);

}  // namespace kit
