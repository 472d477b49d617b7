#include "battleship/net/address.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::net {

Address parseAddress(std::string_view text) {
  std::string_view host = kit::trim(text);
  std::optional<std::uint16_t> port;
  const std::size_t colon = host.rfind(':');
  const bool hasPort = colon != std::string_view::npos &&
                       (host.find(':') == colon || host.substr(0, colon).ends_with(']'));
  if (hasPort) {
    const auto number = kit::parseUnsigned(host.substr(colon + 1));
    if (!number || *number == 0 || *number > UINT16_MAX) {
      throw InputError(fmt::format("{}: a port is a number from 1 to 65535", kit::quote(text)));
    }
    port = static_cast<std::uint16_t>(*number);
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || host.find_first_of("[]/ ") != std::string_view::npos) {
    throw InputError(fmt::format("{} is not HOST or HOST:PORT", kit::quote(text)));
  }
  return {std::string(host), port};
}

}  // namespace battleship::net
