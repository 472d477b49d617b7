#include "kit/data/crypto.h"

#include <sodium.h>

#include <stdexcept>

namespace kit {
namespace {

// It only picks the fastest code for this processor, and opens the source of random bytes.
[[maybe_unused]] const int kSodiumStarted = sodium_init();

Digest blake2b(std::string_view text, ByteView key) {
  Digest digest;
  crypto_generichash(digest.data(), digest.size(), bytesOf(text), text.size(), key.data(),
                     key.size());
  return digest;
}

}  // namespace

Secret randomSecret() {
  Secret secret;
  randombytes_buf(secret.data(), secret.size());
  return secret;
}

std::uint64_t randomSeed() {
  std::uint64_t seed = 0;
  randombytes_buf(&seed, sizeof seed);
  return seed;
}

Digest hashOf(std::string_view text) { return blake2b(text, {}); }

Digest keyedHashOf(const Secret& key, std::string_view text) { return blake2b(text, key); }

bool sameDigest(const Digest& left, const Digest& right) {
  return crypto_verify_32(left.data(), right.data()) == 0;
}

Secret stretchPassword(std::string_view password, const PasswordSalt& salt) {
  // The protocol fixes these, so they are not libsodium's named limits, which may change.
  constexpr unsigned kPasses = 2;
  constexpr std::size_t kMemoryBytes = 64 << 20;
  Secret key;
  if (crypto_pwhash(key.data(), key.size(), password.data(), password.size(), salt.data(), kPasses,
                    kMemoryBytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("there is not enough memory to check the password");
  }
  return key;
}

SigningKey::SigningKey(const Secret& seed) {
  crypto_sign_seed_keypair(publicKey_.data(), secretKey_.data(), seed.data());
}

Secret SigningKey::seed() const {
  Secret seed;
  crypto_sign_ed25519_sk_to_seed(seed.data(), secretKey_.data());
  return seed;
}

Signature SigningKey::sign(const Digest& digest) const {
  Signature signature;
  crypto_sign_detached(signature.data(), nullptr, digest.data(), digest.size(), secretKey_.data());
  return signature;
}

bool isSignedBy(const PublicKey& key, const Digest& digest, const Signature& signature) {
  return crypto_sign_verify_detached(signature.data(), digest.data(), digest.size(), key.data()) ==
         0;
}

std::string toHex(ByteView bytes) {
  std::string hex(bytes.size() * 2 + 1, '\0');
  sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
  hex.pop_back();
  return hex;
}

bool fromHex(std::string_view hex, std::span<std::uint8_t> bytes) {
  return hex.size() == bytes.size() * 2 &&
         sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr,
                        nullptr) == 0;
}

}  // namespace kit
