#include "fuzz/fuzzer.h"
#include "web/sealed_client.h"

using namespace battleship;
using namespace battleship::test;

// The input is tried as an opening, as an envelope, and as what a true box holds.
void fuzz(std::string_view input) {
  MemoryServer server;
  const web::AccessCheck access(web::Options{});
  web::Sealing sealing(server.routes(), access, 2);
  SealedClient page(server, sealing);
  const std::string text(input);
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
