#include "battleship/web/sealing/sealing.h"

#include "battleship/api/stream.h"
#include "battleship/web/page_files.h"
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
api::Response sealedAnswer(const Box& box, std::uint32_t request, const api::Response& response) {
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

void Sealing::handle(const api::Request& request, const api::Reply& reply) {
  api_.answering(reply, [&] {
    if (request.path != kSessionsPath && request.path != kRequestsPath) {
      return handleOpen(request, reply);
    }
    access_.requireOwnPage(request);
    if (request.method != "POST")
      throw api::Refusal(api::Status::MethodNotAllowed, "this route takes POST");
    request.path == kSessionsPath ? reply(openSession(request)) : forward(request, reply);
  });
}

void Sealing::handleOpen(const api::Request& request, const api::Reply& reply) {
  access_.requireOwnPage(request);
  request.path.starts_with("/api/") ? api_.handle(request, reply)
                                    : reply(pageResponse(request, publicPath_));
}

std::size_t Sealing::bodyLimit(std::string_view path) const {
  return api_.environment.limits.bodyBytes + (path == kRequestsPath ? kEnvelopeBytes : 0);
}

// Our key is new each time, so a recorded opening that is sent again leads to another session.
api::Response Sealing::openSession(const api::Request& request) {
  const auto box = Box::agreeWith(request.body);
  if (!box) throw kit::InputError("the body must be the 32 bytes of an X25519 public key");
  sessions_.add(*box);
  return {api::Status::Created, box->ourKey(), kSealedType};
}

void Sealing::forward(const api::Request& outer, const api::Reply& reply) {
  const std::string_view body = outer.body;
  if (body.size() < kBoxKeyBytes + kNumberBytes + kBoxOverheadBytes) {
    throw kit::InputError("the body is too short for a sealed request");
  }
  SealedSessions::Session* session = sessions_.find(body.substr(0, kBoxKeyBytes));
  if (session == nullptr)
    throw api::Refusal(api::Status::Conflict, "there is no such session: open another");
  const std::uint32_t number = numberIn(body.substr(kBoxKeyBytes));
  const auto contents = session->box.open({number, 0}, body.substr(kBoxKeyBytes + kNumberBytes));
  if (!contents) throw kit::InputError("the request was not sealed with its session's key");
  // Only a request that has opened uses up its number, or anyone could use up a page's numbers.
  if (!session->window.admit(number)) {
    throw api::Refusal(api::Status::Conflict,
                       "that request's number is used up: open another session");
  }

  const api::Reply sealedReply = [box = session->box, number,
                                  reply](const api::Response& response) {
    reply(sealedAnswer(box, number, response));
  };
  api_.answering(sealedReply, [&] {
    const api::Request inner = innerRequest(*contents, outer);
    if (inner.body.size() > bodyLimit("")) throw api::bodyTooLarge(bodyLimit(""));
    handleOpen(inner, sealedReply);
  });
}

bool ReplayWindow::admit(std::uint32_t number) {
  if (number > highest_) {
    seen_ <<= number - highest_;
    highest_ = number;
  }
  const std::uint32_t age = highest_ - number;
  if (age >= kSize || seen_[age]) return false;
  seen_[age] = true;
  return true;
}

void SealedSessions::add(const Box& box) {
  byKey_[box.ourKey()] = byUse_.insert(byUse_.end(), {box});
  if (byUse_.size() <= capacity_) return;
  byKey_.erase(byUse_.front().box.ourKey());
  byUse_.pop_front();
}

SealedSessions::Session* SealedSessions::find(std::string_view ourKey) {
  const auto found = byKey_.find(ourKey);
  if (found == byKey_.end()) return nullptr;
  byUse_.splice(byUse_.end(), byUse_, found->second);
  return &*found->second;
}

}  // namespace battleship::web
