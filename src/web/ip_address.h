#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace battleship::web {

/// An IPv6 address, or an IPv4 one as ::ffff:A.B.C.D, which is how a socket for both reports it.
struct IpAddress {
  std::array<std::uint8_t, 16> bytes{};

  /// Digits alone, with no brackets or port.
  [[nodiscard]] static std::optional<IpAddress> parse(std::string_view text);

  [[nodiscard]] bool isV4() const;
  /// With all but the first `bits` of the 128 cleared.
  [[nodiscard]] IpAddress prefix(std::size_t bits) const;
  [[nodiscard]] std::string text() const;

  bool operator==(const IpAddress&) const = default;
};

struct Subnet {
  IpAddress first;
  /// Of the 128.
  std::size_t bits;

  /// Reads `ADDRESS` or `ADDRESS/BITS`. Throws `InputError`.
  [[nodiscard]] static Subnet parse(std::string_view text);

  [[nodiscard]] bool contains(const IpAddress& address) const {
    return address.prefix(bits) == first;
  }
  [[nodiscard]] std::string text() const;
};

}  // namespace battleship::web
