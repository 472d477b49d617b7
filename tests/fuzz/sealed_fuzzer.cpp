#include "battleship/web/http/proxy.h"
#include "fuzz/fuzzer.h"
#include "kit/errors.h"
#include "web/sealed_client.h"

using namespace battleship;
using namespace battleship::test;

namespace {

// The input is tried as each option for a proxy, and as what a proxy sends.
void fuzzProxy(const std::string& text) {
  web::PublicAccess access{.trustedProxies = {web::Subnet::parse("::1")}};
  for (const char* start : {"", "https://", "http://example.org/"}) {
    try {
      access.url = web::PublicUrl::parse(start + text);
    } catch (const kit::InputError&) {
      continue;
    }
    const std::string link = access.url->link();
    expect(link.find_first_of("\"<>& ") == std::string::npos, "a link is safe in a page");
    expect(web::PublicUrl::parse(link).link() == link, "a stored link reads as it was");
  }
  try {
    access.trustedProxies.push_back(web::Subnet::parse(text));
  } catch (const kit::InputError&) {
    // Most inputs are no network.
  }
  const std::string stored = access.trustedProxies.back().text();
  expect(web::Subnet::parse(stored).text() == stored, "a stored network reads as it was");
  web::Proxy proxy(access, [](const std::string&) {});
  const auto request =
      proxy.requestFor({.path = text,
                        .headers = {{"x-forwarded-for", text}, {"authorization", text}},
                        .peer = "::1"});
  expect(web::Subnet::parse(request.address).bits >= 64, "a visitor is an address or a /64");
}

}  // namespace

// The input is also tried as an opening, as an envelope, and as what a true box holds.
void fuzz(std::string_view input) {
  MemoryServer server;
  const web::AccessCheck access(web::Options{});
  web::Sealing sealing(server.routes(), access, 2);
  SealedClient page(server, sealing);
  const std::string text(input);
  fuzzProxy(text);
  const api::Status opened = page.post("sessions", text).status;
  expect(opened == api::Status::Created || opened == api::Status::BadRequest,
         "an opening is taken, or is the caller's fault");
  const std::string session = page.envelope(1, "").substr(0, 32);
  for (const std::string& forged : {text, session + text}) {
    expect(page.post("requests", forged).status != api::Status::Ok, "a forgery is refused");
  }

  std::uint32_t number = 0;
  for (const std::string& contents : {text, text + '\x80'}) {
    const std::string envelope = page.envelope(++number, contents);
    const api::Response response = page.post("requests", envelope);
    expect(response.status == api::Status::Ok, "whatever opens gets a sealed answer");
    const auto frames =
        page.frames(number, response.stream ? readAll(*response.stream) : response.body);
    expect(frames.at(0).starts_with("{\"status\":"), "an answer begins with its status");
    expect(!frames.at(0).starts_with("{\"status\":5"), "no request is the server's fault");
    expect(page.post("requests", envelope).status == api::Status::Conflict, "a copy is refused");
  }
}
