#include "battleship/web/routes/gate.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <microhttpd.h>
#include <unistd.h>

#include <array>

#include "battleship/web/http/loop.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

bool isAddress(const std::string& host) {
  in6_addr bytes{};
  return inet_pton(AF_INET, host.c_str(), &bytes) == 1 ||
         inet_pton(AF_INET6, host.c_str(), &bytes) == 1;
}

}  // namespace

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

Gate::Gate(const Options& options) : limits_(options.limits) {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  const std::string own = kit::toLower(name.data());
  hostNames_ = {"localhost", own, own + ".local", kit::toLower(options.address)};
  for (const std::string& allowed : options.hostNames) hostNames_.insert(kit::toLower(allowed));
  hostNames_.erase("");
  if (!options.password.empty()) password_ = kit::hashOf(options.password);
}

void Gate::requireOwnPage(const Request& request) const {
  const std::string header = kit::toLower(valueOf(request.headers, "host"));
  const std::string host = hostIn(header);
  if (!isAddress(host) && !hostNames_.contains(host)) {
    throw Refusal(Status::Forbidden,
                  fmt::format("this server does not answer to the name {}: use its address, or "
                              "start it with --allow-host",
                              kit::quote(header)));
  }
  const std::string origin = kit::toLower(valueOf(request.headers, "origin"));
  const bool isForeign = request.headers.contains("origin") && origin != "http://" + header &&
                         origin != "https://" + header;
  // A link from elsewhere may open the page, but nothing more.
  const bool isEmbedded = request.path.starts_with("/api/") &&
                          valueOf(request.headers, "sec-fetch-site").ends_with("-site");
  if (isForeign || isEmbedded) {
    throw Refusal(Status::Forbidden, "a page from another origin may not use this server");
  }
}

void Gate::requirePassword(const Request& request) {
  if (!password_) return;
  std::string given = valueOf(request.headers, "password");
  if (given.empty()) throw Refusal(Status::Unauthorized, "this server needs a password");
  given.resize(MHD_http_unescape(given.data()));

  // Past the limit the right one is refused too, or guessing would go on as fast as before.
  kit::RateLimit& guesses = rateOf(wrongPasswords_, request, limits_.wrongPasswords);
  kit::RateLimit ifWrong = guesses;
  if (!ifWrong.allows(Clock::now())) throw Refusal(Status::TooMany, "too many wrong passwords");
  if (kit::sameDigest(kit::hashOf(given), *password_)) return;
  guesses = ifWrong;
  throw Refusal(Status::Unauthorized, "the password is wrong");
}

void Gate::requireCreationAllowed(const Request& request) {
  if (rateOf(creations_, request, limits_.creations).allows(Clock::now())) return;
  throw Refusal(Status::TooMany, "too many new matches from this address");
}

void Gate::requireSeatAllowed(const Request& request) {
  if (rateOf(seats_, request, limits_.strangersSeats).allows(Clock::now())) return;
  throw Refusal(Status::TooMany, "this address is taking seats too fast");
}

std::shared_ptr<void> Gate::takePlace(const void* queue, const std::string& holder,
                                      std::size_t most) {
  std::erase_if(places_, [](const auto& entry) { return entry.second.expired(); });
  // All of a holder's places share one pointer, whose count of owners is the count of places.
  std::weak_ptr<void>& held = places_[{queue, holder}];
  if (static_cast<std::size_t>(held.use_count()) >= most) {
    throw Refusal(Status::TooMany, "wait for the answers that you have asked for already");
  }
  std::shared_ptr<void> place = held.expired() ? std::make_shared<char>() : held.lock();
  held = place;
  return place;
}

kit::RateLimit& Gate::rateOf(Rates& rates, const Request& request, Rate rate) {
  constexpr std::size_t kMostAddresses = 10'000;
  if (rates.size() > kMostAddresses) rates.clear();
  return rates.try_emplace(request.address, rate.burst, rate.interval).first->second;
}

}  // namespace battleship::web
