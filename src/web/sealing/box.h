#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace battleship::web {

inline constexpr std::size_t kBoxKeyBytes = 32;
/// A box is this much longer than what it holds.
inline constexpr std::size_t kBoxOverheadBytes = 16;

/// Names one message of a session. No two messages may be sealed under the same one.
struct Nonce {
  /// The number that the page gave its request.
  std::uint32_t request;
  /// 0 for the request itself, and from 1 up for the frames of its answer.
  std::uint32_t part;
};

/// libsodium's `crypto_box` between the page's key pair and one of ours that is used only here.
class Box {
 public:
  /// Nothing if `theirKey` is no usable public key. Our secret key is gone when this returns.
  [[nodiscard]] static std::optional<Box> agreeWith(std::string_view theirKey);

  [[nodiscard]] std::string ourKey() const { return {ourKey_.begin(), ourKey_.end()}; }
  [[nodiscard]] std::string seal(Nonce nonce, std::string_view text) const;
  /// Nothing unless `sealed` was sealed with this key and this nonce.
  [[nodiscard]] std::optional<std::string> open(Nonce nonce, std::string_view sealed) const;

 private:
  Box() = default;

  std::array<unsigned char, kBoxKeyBytes> ourKey_{};
  std::array<unsigned char, kBoxKeyBytes> sharedKey_{};
};

/// Every number in the format takes four bytes, with the most significant first.
inline constexpr std::size_t kNumberBytes = 4;
[[nodiscard]] std::string numberBytes(std::uint32_t number);
[[nodiscard]] std::uint32_t numberIn(std::string_view bytes);

}  // namespace battleship::web
