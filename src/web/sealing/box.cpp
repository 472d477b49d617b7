#include "battleship/web/sealing/box.h"

#include <sodium.h>

#include "kit/data/crypto.h"

namespace battleship::web {
namespace {

static_assert(kBoxKeyBytes == crypto_box_PUBLICKEYBYTES);
static_assert(kBoxKeyBytes == crypto_box_BEFORENMBYTES);
static_assert(kBoxOverheadBytes == crypto_box_MACBYTES);

using kit::bytesOf;
using kit::writableBytesOf;

std::string nonceBytes(Nonce nonce) {
  std::string bytes = numberBytes(nonce.request) + numberBytes(nonce.part);
  bytes.resize(crypto_box_NONCEBYTES);
  return bytes;
}

}  // namespace

std::optional<Box> Box::agreeWith(std::string_view theirKey) {
  if (theirKey.size() != kBoxKeyBytes) return std::nullopt;
  Box box;
  std::array<unsigned char, crypto_box_SECRETKEYBYTES> secret{};
  crypto_box_keypair(box.ourKey_.data(), secret.data());
  const int failure = crypto_box_beforenm(box.sharedKey_.data(), bytesOf(theirKey), secret.data());
  sodium_memzero(secret.data(), secret.size());
  if (failure != 0) return std::nullopt;
  return box;
}

std::string Box::seal(Nonce nonce, std::string_view text) const {
  std::string sealed(text.size() + kBoxOverheadBytes, '\0');
  crypto_box_easy_afternm(writableBytesOf(sealed), bytesOf(text), text.size(),
                          bytesOf(nonceBytes(nonce)), sharedKey_.data());
  return sealed;
}

std::optional<std::string> Box::open(Nonce nonce, std::string_view sealed) const {
  if (sealed.size() < kBoxOverheadBytes) return std::nullopt;
  std::string text(sealed.size() - kBoxOverheadBytes, '\0');
  if (crypto_box_open_easy_afternm(writableBytesOf(text), bytesOf(sealed), sealed.size(),
                                   bytesOf(nonceBytes(nonce)), sharedKey_.data()) != 0) {
    return std::nullopt;
  }
  return text;
}

std::string numberBytes(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::uint32_t numberIn(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(0, kNumberBytes)) {
    number = number << 8 | static_cast<unsigned char>(byte);
  }
  return number;
}

}  // namespace battleship::web
