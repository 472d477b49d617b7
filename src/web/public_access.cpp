#include "battleship/web/public_access.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "battleship/web/page_files.h"
#include "kit/errors.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

/// With a player's key behind it, this still makes a QR code that a phone can scan.
constexpr std::size_t kLongestUrl = 200;

void requireOfUrl(bool condition, const std::string& demand) {
  if (!condition) throw kit::InputError(demand);
}

bool isAlphanumericOr(std::string_view text, std::string_view others) {
  return std::all_of(text.begin(), text.end(), [&](char byte) {
    const bool isAscii = static_cast<unsigned char>(byte) < 0x80;
    return (isAscii && std::isalnum(byte) != 0) || others.find(byte) != std::string_view::npos;
  });
}

std::string urlHost(std::string_view host) {
  requireOfUrl(!host.empty(), "it has no host");
  if (host.starts_with('[') && host.ends_with(']')) {
    const auto address = IpAddress::parse(host.substr(1, host.size() - 2));
    requireOfUrl(address && !address->isV4(), "what is in the brackets must be an IPv6 address");
    return '[' + address.value().text() + ']';
  }
  requireOfUrl(isAlphanumericOr(host, "-._"),
               "a host has only letters, digits, hyphens and dots; write an IPv6 address in "
               "brackets, and a name with other letters in its xn-- form");
  requireOfUrl(!host.starts_with('.') && host.find("..") == std::string_view::npos,
               "a part of the host's name is empty");
  const bool isDigits = host.find_first_not_of("0123456789.") == std::string_view::npos;
  requireOfUrl(!isDigits || IpAddress::parse(host), "the host is not a valid IPv4 address");
  return kit::toLower(host);
}

std::string urlAuthority(std::string_view text, std::uint64_t usualPort) {
  requireOfUrl(text.find('@') == std::string_view::npos, "it must not have a user or a password");
  const std::size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
  std::string host = urlHost(text.substr(0, colon));
  if (colon == std::string_view::npos) return host;
  const std::uint64_t port = kit::parseUnsigned(text.substr(colon + 1)).value_or(0);
  requireOfUrl(port >= 1 && port <= UINT16_MAX, "a port is a number from 1 to 65535");
  return port == usualPort ? host : fmt::format("{}:{}", host, port);
}

// Proxies and browsers differ on whether they decode an escaped letter, dot or slash.
bool hasOnlyNeededEscapes(std::string_view segment) {
  const auto pieces = kit::split(segment, '%');
  return std::all_of(pieces.begin() + 1, pieces.end(), [](std::string_view piece) {
    const std::string digits = kit::toLower(piece.substr(0, 2));
    const bool isHex =
        digits.size() == 2 && digits.find_first_not_of("0123456789abcdef") == std::string::npos;
    return isHex && (digits == "20" || digits >= "80");
  });
}

std::string urlPath(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  if (path.empty()) return "";
  const auto segments = kit::split(path.substr(1), '/');
  for (const std::string_view segment : segments) {
    requireOfUrl(!segment.empty() && segment != "." && segment != "..",
                 "a part of the path is empty, '.' or '..'");
    requireOfUrl(isAlphanumericOr(segment, "-._~+@%") && hasOnlyNeededEscapes(segment),
                 "a path has only letters, digits and -._~+@, with spaces and letters beyond ASCII "
                 "percent-encoded");
  }
  // A request would then mean one thing from a proxy that strips the path, and another otherwise.
  requireOfUrl(!isOwnSegment(segments.front()),
               fmt::format("the game itself uses /{}, so begin the path with something else",
                           segments.front()));
  return std::string(path);
}

}  // namespace

PublicUrl PublicUrl::parse(std::string_view text) {
  constexpr std::string_view kSeparator = "://";
  const std::size_t length = text.size() - (text.ends_with('/') ? 1 : 0);
  requireOfUrl(length <= kLongestUrl,
               fmt::format("it must have at most {} characters", kLongestUrl));
  const std::size_t schemeEnd = text.find(kSeparator);
  const std::string scheme = kit::toLower(text.substr(0, schemeEnd));
  requireOfUrl(schemeEnd != std::string_view::npos && (scheme == "http" || scheme == "https"),
               "it must begin with https:// or http://");
  requireOfUrl(text.find_first_of("?#") == std::string_view::npos,
               "it must have no query or fragment: nothing from ? or # on");
  const std::string_view rest = text.substr(schemeEnd + kSeparator.size());
  const std::size_t slash = std::min(rest.find('/'), rest.size());
  return {scheme, urlAuthority(rest.substr(0, slash), scheme == "https" ? 443 : 80),
          urlPath(rest.substr(slash))};
}

}  // namespace battleship::web
