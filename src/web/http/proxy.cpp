#include "battleship/web/http/proxy.h"

#include <microhttpd.h>

#include <algorithm>
#include <utility>

#include "battleship/web/access_check.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

constexpr std::string_view kForwardedFor = "x-forwarded-for";
/// A home or a phone is given a whole network of this size, and may use any address in it.
constexpr std::size_t kIpv6VisitorBits = 64;

api::TextMap byName(const RequestHead::Values& values) {
  api::TextMap map;
  for (const auto& [name, value] : values) {
    // A header given twice reads as a list, which is no valid host, origin or token.
    std::string& known = map[name];
    known += known.empty() ? "" : ", ";
    known += value;
  }
  return map;
}

// A login that the proxy asked for is passed on to us, and takes the one `Authorization` there is.
void keepOnlyToken(api::TextMap& headers) {
  const std::string given = kit::toLower(api::valueOf(headers, "authorization"));
  const std::string scheme = given.substr(0, given.find(' '));
  if (scheme == "basic" || scheme == "digest" || scheme == "negotiate")
    headers.erase("authorization");
  const std::string token = api::valueOf(headers, "token");
  if (!token.empty()) headers["authorization"] = "Bearer " + token;
}

// Unless it is told to set X-Forwarded-For, nginx passes on the one that a visitor made up. Such an
// nginx speaks HTTP/1.0, and sends its own headers, down to `Connection`, before the visitor's.
bool isFromUnconfiguredNginx(const RequestHead& head) {
  if (head.version != MHD_HTTP_VERSION_1_0) return false;
  const auto first = std::find_if(head.headers.begin(), head.headers.end(), [](const auto& header) {
    return header.first == kForwardedFor || header.first == "connection";
  });
  return first != head.headers.end() && first->first != kForwardedFor;
}

}  // namespace

Proxy::Proxy(const PublicAccess& access, Warn warn)
    : trusted_(access.trustedProxies), publicPath_(access.path()), warn_(std::move(warn)) {
  publicPath_.resize(MHD_http_unescape(publicPath_.data()));
}

bool Proxy::isAt(std::string_view peer) const {
  const auto address = trusted_.empty() ? std::nullopt : IpAddress::parse(peer);
  return address && std::any_of(trusted_.begin(), trusted_.end(),
                                [&](const Subnet& proxy) { return proxy.contains(*address); });
}

api::Request Proxy::requestFor(const RequestHead& head) {
  api::Request request{head.method, ownPath(head.path), byName(head.query), byName(head.headers)};
  keepOnlyToken(request.headers);
  request.address = isAt(head.peer) ? visitorOf(head, request.headers) : head.peer;
  return request;
}

std::string Proxy::ownPath(std::string_view path) const {
  if (publicPath_.empty()) return std::string(path);
  if (path == publicPath_) return "/";
  if (path.starts_with(publicPath_ + '/')) path.remove_prefix(publicPath_.size());
  // A proxy that replaces `/path` with `/` makes `//stats` of `/path/stats`.
  if (path.starts_with("//")) path.remove_prefix(1);
  return std::string(path);
}

std::string Proxy::visitorOf(const RequestHead& head, const api::TextMap& headers) {
  if (isFromUnconfiguredNginx(head)) {
    if (!std::exchange(hasWarned_, true)) {
      warn_(
          "the proxy does not set X-Forwarded-For, so all its visitors share one address's limits");
    }
    return head.peer;
  }
  // The proxy adds the last one. Those before it are the visitor's own word.
  const std::string hops = api::valueOf(headers, kForwardedFor);
  const std::string_view last = kit::trim(std::string_view(hops).substr(hops.rfind(',') + 1));
  auto address = IpAddress::parse(last);
  // Some proxies add the port.
  if (!address) address = IpAddress::parse(hostIn(last));
  if (!address) return head.peer;
  return address->isV4() ? address->text()
                         : Subnet{address->prefix(kIpv6VisitorBits), kIpv6VisitorBits}.text();
}

}  // namespace battleship::web
