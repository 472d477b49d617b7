#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/web/ip_address.h"

namespace battleship::web {

/// Where others reach the server through a proxy. Each part is written as a browser would send it.
struct PublicUrl {
  std::string scheme;
  /// The host, and the port unless it is the scheme's own.
  std::string authority;
  /// Percent-encoded, and with no slash at its end, so it is empty for the root.
  std::string path;

  /// Throws `InputError`.
  [[nodiscard]] static PublicUrl parse(std::string_view text);

  [[nodiscard]] std::string origin() const { return scheme + "://" + authority; }
  [[nodiscard]] std::string link() const { return origin() + path + '/'; }
};

/// How the server is reached, other than by its own address.
struct PublicAccess {
  std::optional<PublicUrl> url{};
  /// Names to answer to, besides addresses, this machine's own names and that of `url`.
  std::vector<std::string> hostNames{};
  /// The peers that are believed when they say whose request they pass on.
  std::vector<Subnet> trustedProxies{};

  [[nodiscard]] std::string path() const { return url ? url->path : ""; }
};

}  // namespace battleship::web
