#include "battleship/cli/web_options.h"

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::cli {

Option publicUrlOption() {
  return {"public-url", "URL", "where others reach this through a proxy; links then use it"};
}

Option trustedProxyOption() {
  return {"trusted-proxy", "ADDR,...",
          "believe X-Forwarded-For from these addresses or networks, or from 'none' (default: "
          "127.0.0.1 and ::1 with --public-url, else none)"};
}

Option allowHostOption() {
  return {"allow-host", "NAME,...", "other names by which browsers reach this machine"};
}

web::PublicAccess publicAccessOf(const Arguments& arguments) {
  web::PublicAccess access;
  if (const auto url = arguments.text("public-url")) {
    access.url =
        readAt("--public-url " + kit::quote(*url), [&] { return web::PublicUrl::parse(*url); });
  }
  if (const auto names = arguments.text("allow-host")) {
    for (const auto name : kit::split(*names, ',')) access.hostNames.emplace_back(kit::trim(name));
  }
  const std::string proxies =
      arguments.text("trusted-proxy").value_or(access.url ? "127.0.0.1,::1" : "none");
  if (proxies == "none") return access;
  for (const auto proxy : kit::split(proxies, ',')) {
    access.trustedProxies.push_back(
        readAt("--trusted-proxy", [&] { return web::Subnet::parse(kit::trim(proxy)); }));
  }
  return access;
}

}  // namespace battleship::cli
