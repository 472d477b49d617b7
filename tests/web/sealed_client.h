#pragma once

#include <sodium.h>

#include "api/memory_server.h"
#include "battleship/web/sealing/sealing.h"

namespace battleship::test {

/// A page's side of docs/web.md, written from that text with none of the server's code.
class SealedClient {
 public:
  SealedClient(MemoryServer& server, web::Sealing& sealing) : server_(server), sealing_(sealing) {
    crypto_box_keypair(bytesOf(publicKey), bytesOf(secretKey_));
    serverKey_ = post("sessions", publicKey).body;
  }

  api::Response post(const std::string& route, const std::string& body) {
    std::optional<api::Response> response;
    sealing_.handle({"POST", "/api/sealed/1/" + route, {}, headers, body, address},
                    [&](api::Response given) { response = std::move(given); });
    server_.runUntil([&] { return response.has_value(); });
    return *response;
  }

  /// The body of the request `number`, whose box holds exactly `contents`.
  std::string envelope(std::uint32_t number, std::string contents) {
    std::string box(contents.size() + crypto_box_MACBYTES, '\0');
    std::string nonce = nonceOf(number, 0);
    if (crypto_box_easy(bytesOf(box), bytesOf(contents), contents.size(), bytesOf(nonce),
                        bytesOf(serverKey_), bytesOf(secretKey_)) != 0) {
      throw std::runtime_error("the server's key is unusable");
    }
    return serverKey_ + nonce.substr(0, 4) + box;
  }

  /// The text of each frame in `bytes`, the whole answer so far to the request `number`.
  std::vector<std::string> frames(std::uint32_t number, std::string bytes) {
    std::vector<std::string> texts;
    for (std::uint32_t part = 1; !bytes.empty(); ++part) {
      std::size_t size = 0;
      for (const char byte : bytes.substr(0, 4))
        size = size * 256 + static_cast<std::uint8_t>(byte);
      std::string box = bytes.substr(4, size);
      std::string nonce = nonceOf(number, part);
      std::string text(box.size(), '\0');
      if (crypto_box_open_easy(bytesOf(text), bytesOf(box), box.size(), bytesOf(nonce),
                               bytesOf(serverKey_), bytesOf(secretKey_)) != 0) {
        throw std::runtime_error("a frame does not open");
      }
      texts.push_back(text.substr(0, text.rfind('\x80')));
      bytes.erase(0, 4 + size);
    }
    return texts;
  }

  /// Those of the outer requests.
  api::TextMap headers{{"host", "localhost"}};
  std::string address = "192.0.2.1";
  std::string publicKey = std::string(crypto_box_PUBLICKEYBYTES, '\0');

 private:
  static unsigned char* bytesOf(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
  }

  static std::string nonceOf(std::uint32_t number, std::uint32_t part) {
    std::string nonce(crypto_box_NONCEBYTES, '\0');
    for (std::size_t index = 0; index < 4; ++index) {
      nonce[3 - index] = static_cast<char>(number >> (8 * index));
      nonce[7 - index] = static_cast<char>(part >> (8 * index));
    }
    return nonce;
  }

  MemoryServer& server_;
  web::Sealing& sealing_;
  std::string secretKey_ = std::string(crypto_box_SECRETKEYBYTES, '\0');
  std::string serverKey_;
};

}  // namespace battleship::test
