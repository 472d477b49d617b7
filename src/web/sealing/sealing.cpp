#include "battleship/web/sealing/sealing.h"

#include <fmt/format.h>

#include "battleship/web/http/stream.h"
#include "battleship/web/routes/api.h"
#include "battleship/web/sealing/contents.h"
#include "kit/errors.h"

namespace battleship::web {
namespace {

// The number is the format's version.
constexpr std::string_view kSessionsPath = "/api/sealed/1/sessions";
constexpr std::string_view kRequestsPath = "/api/sealed/1/requests";
constexpr const char* kSealedType = "application/octet-stream";
/// Room beside the inner body, for its headers, the padding and the box.
constexpr std::size_t kEnvelopeBytes = 16'384;

// It holds its own copy of the key, since a stream or a slow answer may outlive its session.
Response sealedAnswer(const Box& box, std::uint32_t request, const Response& response) {
  auto nextFrame = [box, nonce = Nonce{request, 0}](std::string_view text) mutable {
    ++nonce.part;
    const std::string sealed = box.seal(nonce, padded(text));
    return numberBytes(static_cast<std::uint32_t>(sealed.size())) + sealed;
  };
  if (!response.stream) return {.body = nextFrame(firstFrameText(response)), .type = kSealedType};
  response.stream->encodeWith(nextFrame, firstFrameText(response));
  return {.type = kSealedType, .stream = response.stream};
}

}  // namespace

void Sealing::handle(const Request& request, const Reply& reply) {
  if (request.path != kSessionsPath && request.path != kRequestsPath) {
    return api_.handle(request, reply);
  }
  api_.answering(reply, [&] {
    api_.gate.requireOwnPage(request);
    if (request.method != "POST") throw Refusal(Status::MethodNotAllowed, "this route takes POST");
    request.path == kSessionsPath ? reply(openSession(request)) : forward(request, reply);
  });
}

std::size_t Sealing::bodyLimit(std::string_view path) const {
  return api_.options.limits.bodyBytes + (path == kRequestsPath ? kEnvelopeBytes : 0);
}

// Our key is new each time, so a recorded opening that is sent again leads to another session.
Response Sealing::openSession(const Request& request) {
  const auto box = Box::agreeWith(request.body);
  if (!box) throw kit::InputError("the body must be the 32 bytes of an X25519 public key");
  sessions_.add(*box);
  return {Status::Created, box->ourKey(), kSealedType};
}

void Sealing::forward(const Request& outer, const Reply& reply) {
  const std::string_view body = outer.body;
  if (body.size() < kBoxKeyBytes + kNumberBytes + kBoxOverheadBytes) {
    throw kit::InputError("the body is too short for a sealed request");
  }
  SealedSessions::Session* session = sessions_.find(body.substr(0, kBoxKeyBytes));
  if (session == nullptr) throw Refusal(Status::Conflict, "there is no such session: open another");
  const std::uint32_t number = numberIn(body.substr(kBoxKeyBytes));
  const auto contents = session->box.open({number, 0}, body.substr(kBoxKeyBytes + kNumberBytes));
  if (!contents) throw kit::InputError("the request was not sealed with its session's key");
  // Only a request that has opened uses up its number, or anyone could use up a page's numbers.
  if (!session->window.admit(number)) {
    throw Refusal(Status::Conflict, "that request's number is used up: open another session");
  }

  const Reply sealedReply = [box = session->box, number, reply](const Response& response) {
    reply(sealedAnswer(box, number, response));
  };
  api_.answering(sealedReply, [&] { api_.handle(readInner(*contents, outer), sealedReply); });
}

Request Sealing::readInner(std::string_view contents, const Request& outer) const {
  const std::size_t limit = api_.options.limits.bodyBytes;
  try {
    Request inner = innerRequest(contents, outer);
    if (inner.body.size() > limit) throw bodyTooLarge(limit);
    return inner;
  } catch (const kit::InputError& error) {
    throw kit::InputError(fmt::format("the sealed request cannot be read: {}", error.what()));
  }
}

}  // namespace battleship::web
