#include "battleship/web/access_check.h"

#include <fmt/format.h>
#include <microhttpd.h>
#include <unistd.h>

#include <array>

#include "kit/text/text.h"

namespace battleship::web {
namespace {

std::string saltedVerifier(std::string_view password, std::string_view saltHex) {
  kit::PasswordSalt salt{};
  if (!kit::fromHex(saltHex, salt)) return {};
  return fmt::format("{} {}", saltHex, kit::toHex(kit::stretchPassword(password, salt)));
}

}  // namespace

std::string passwordVerifier(std::string_view password) {
  return saltedVerifier(password,
                        kit::toHex(kit::randomSecret()).substr(0, 2 * sizeof(kit::PasswordSalt)));
}

std::string hostIn(std::string_view header) {
  const std::size_t colon = header.rfind(':');
  if (colon != std::string_view::npos && !header.ends_with(']')) {
    const std::string_view port = header.substr(colon + 1);
    if (port.size() > 5 || !kit::parseUnsigned(port)) return "";
    header = header.substr(0, colon);
  }
  const bool isBracketed = header.starts_with('[') && header.ends_with(']');
  return kit::toLower(isBracketed ? header.substr(1, header.size() - 2) : header);
}

AccessCheck::AccessCheck(const Options& options)
    : publicUrl_(options.access.url),
      password_(kit::hashOf(options.password)),
      verifier_(options.passwordVerifier),
      wrongPasswords_(options.routes.limits.wrongPasswords) {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  const std::string own = kit::toLower(name.data());
  hostNames_ = {"localhost", own, own + ".local", kit::toLower(options.address)};
  for (const std::string& allowed : options.access.hostNames)
    hostNames_.insert(kit::toLower(allowed));
  if (publicUrl_) hostNames_.insert(hostIn(publicUrl_->authority));
  hostNames_.erase("");
}

void AccessCheck::requireOwnPage(const api::Request& request) const {
  const std::string header = kit::toLower(api::valueOf(request.headers, "host"));
  const std::string host = hostIn(header);
  if (!IpAddress::parse(host) && !hostNames_.contains(host)) {
    throw api::Refusal(
        api::Status::Forbidden,
        fmt::format("this server does not answer to the name {}: use its address, or "
                    "start it with --allow-host or --public-url",
                    kit::quote(header)));
  }
  const std::string origin = kit::toLower(api::valueOf(request.headers, "origin"));
  const bool isForeign = request.headers.contains("origin") && !isOwnOrigin(origin, header);
  // A link from elsewhere may open the page, but nothing more.
  const bool isEmbedded = request.path.starts_with("/api/") &&
                          api::valueOf(request.headers, "sec-fetch-site").ends_with("-site");
  if (isForeign || isEmbedded) {
    throw api::Refusal(api::Status::Forbidden,
                       "a page from another origin may not use this server; behind a proxy, "
                       "start it with that page's address as --public-url");
  }
}

// A proxy may have rewritten `Host`, so the public origin is good with any that we answer to.
bool AccessCheck::isOwnOrigin(const std::string& origin, const std::string& hostHeader) const {
  if (publicUrl_ && origin == publicUrl_->origin()) return true;
  if (publicUrl_ && hostHeader == publicUrl_->authority) return false;
  return origin == "http://" + hostHeader || origin == "https://" + hostHeader;
}

// A verifier holds up the loop for a tenth of a second, so it is used sparingly, and only until
// someone has given the password.
bool AccessCheck::isRight(const std::string& given) {
  if (!verifier_.empty()) {
    if (!verifications_.allows(std::chrono::steady_clock::now())) {
      throw api::Refusal(api::Status::TooMany, "too many wrong passwords");
    }
    if (saltedVerifier(given, verifier_.substr(0, verifier_.find(' '))) != verifier_) return false;
    password_ = kit::hashOf(given);
    verifier_.clear();
  }
  return kit::sameDigest(kit::hashOf(given), password_);
}

void AccessCheck::requirePassword(const api::Request& request) {
  std::string given = api::valueOf(request.headers, "password");
  if (given.empty()) throw api::Refusal(api::Status::Unauthorized, "this server needs a password");
  given.resize(MHD_http_unescape(given.data()));

  // Past the limit the right one is refused too, or guessing would go on as fast as before.
  kit::RateLimit& guesses = wrongPasswords_.of(request);
  kit::RateLimit ifWrong = guesses;
  if (!ifWrong.allows(std::chrono::steady_clock::now()))
    throw api::Refusal(api::Status::TooMany, "too many wrong passwords");
  if (isRight(given)) return;
  guesses = ifWrong;
  throw api::Refusal(api::Status::Unauthorized, "the password is wrong");
}

}  // namespace battleship::web
