#include "battleship/web/ip_address.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

constexpr std::size_t kIpBits = 128;
/// What stands before an IPv4 address.
constexpr std::size_t kMappingBits = 96;
constexpr IpAddress kMapping{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}};

}  // namespace

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const std::string digits(text);
  IpAddress address = kMapping;
  const bool isRead = inet_pton(AF_INET, digits.c_str(), &address.bytes[kMappingBits / 8]) == 1 ||
                      inet_pton(AF_INET6, digits.c_str(), address.bytes.data()) == 1;
  return isRead ? std::optional(address) : std::nullopt;
}

bool IpAddress::isV4() const { return prefix(kMappingBits) == kMapping; }

IpAddress IpAddress::prefix(std::size_t bits) const {
  IpAddress kept = *this;
  for (std::size_t bit = bits; bit < kIpBits; ++bit) {
    kept.bytes[bit / 8] &= static_cast<std::uint8_t>(~(0x80U >> bit % 8));
  }
  return kept;
}

std::string IpAddress::text() const {
  std::array<char, INET6_ADDRSTRLEN> digits{};
  return isV4() ? inet_ntop(AF_INET, &bytes[kMappingBits / 8], digits.data(), digits.size())
                : inet_ntop(AF_INET6, bytes.data(), digits.data(), digits.size());
}

Subnet Subnet::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::string_view digits = text.substr(0, slash);
  const auto address = IpAddress::parse(digits);
  if (!address) {
    throw kit::InputError(kit::quote(text) +
                          " is not an IP address, or a network such as 10.0.0.0/24");
  }
  const std::size_t most =
      digits.find(':') == std::string_view::npos ? kIpBits - kMappingBits : kIpBits;
  const auto given = slash == std::string_view::npos
                         ? most
                         : kit::parseUnsigned(text.substr(slash + 1)).value_or(0);
  if (given < 1 || given > most) {
    throw kit::InputError(
        fmt::format("{}: the number after the slash must be from 1 to {}", kit::quote(text), most));
  }
  const std::size_t bits = kIpBits - most + given;
  return {address->prefix(bits), bits};
}

std::string Subnet::text() const {
  return fmt::format("{}/{}", first.text(), first.isV4() ? bits - kMappingBits : bits);
}

}  // namespace battleship::web
