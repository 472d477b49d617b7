#include "battleship/net/encryption.h"

#include <sodium.h>

#include "battleship/net/frame.h"
#include "battleship/net/session_options.h"
#include "battleship/record/proofs.h"

namespace battleship::net {
namespace {

constexpr std::size_t kPaddedBytes = kRecordBytes - crypto_aead_chacha20poly1305_ietf_ABYTES;
static_assert(kRecordCapacity < kPaddedBytes, "padding takes at least one byte");

using kit::bytesOf;
using kit::writableBytesOf;

std::string nonceOf(std::uint64_t number) {
  return PayloadWriter().integer(number, crypto_aead_chacha20poly1305_ietf_NPUBBYTES).payload();
}

}  // namespace

Secret sharedSecret(const kit::SigningKey& ours, const PublicKey& theirs) {
  PublicKey publicKey;
  std::array<std::uint8_t, crypto_sign_SECRETKEYBYTES> signingKey{};
  crypto_sign_seed_keypair(publicKey.data(), signingKey.data(), ours.seed().data());
  Secret scalar;
  crypto_sign_ed25519_sk_to_curve25519(scalar.data(), signingKey.data());

  PublicKey point;
  Secret shared;
  if (crypto_sign_ed25519_pk_to_curve25519(point.data(), theirs.data()) != 0 ||
      crypto_scalarmult(shared.data(), scalar.data(), point.data()) != 0) {
    throw Malformed("a key that is no Ed25519 key");
  }
  return shared;
}

PerSide<Secret> connectionKeys(const Secret& shared, const PerSide<std::string>& hellos) {
  PerSide<Secret> keys;
  for (const Side sender : kSides) {
    const Digest digest =
        hashOfLines("connection", {toString(sender), hexOf(hellos[kGuest]), hexOf(hellos[kHost])});
    keys[sender] = kit::keyedHashOf(shared, kit::toHex(digest));
  }
  return keys;
}

std::string encryptRecord(const Secret& key, std::uint64_t number, std::string_view bytes) {
  if (bytes.size() > kRecordCapacity) throw std::length_error("too many bytes for one record");
  std::string record(bytes);
  record.resize(kRecordBytes);
  sodium_pad(nullptr, writableBytesOf(record), bytes.size(), kPaddedBytes, kPaddedBytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(writableBytesOf(record), nullptr, bytesOf(record),
                                            kPaddedBytes, nullptr, 0, nullptr,
                                            bytesOf(nonceOf(number)), key.data());
  return record;
}

std::optional<std::string> decryptRecord(const Secret& key, std::uint64_t number,
                                         std::string_view record) {
  std::string bytes(kPaddedBytes, '\0');
  std::size_t size = 0;
  if (record.size() != kRecordBytes ||
      crypto_aead_chacha20poly1305_ietf_decrypt(writableBytesOf(bytes), nullptr, nullptr,
                                                bytesOf(record), kRecordBytes, nullptr, 0,
                                                bytesOf(nonceOf(number)), key.data()) != 0 ||
      sodium_unpad(&size, bytesOf(bytes), kPaddedBytes, kPaddedBytes) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

std::string hexOf(std::string_view bytes) { return kit::toHex({bytesOf(bytes), bytes.size()}); }

}  // namespace battleship::net
