#include "battleship/api/stream.h"

#include <algorithm>
#include <map>

namespace battleship::api {

void Stream::encodeWith(Encoder encoder, std::string head) {
  encoder_ = std::move(encoder);
  events_.push_front(std::make_shared<const std::string>(std::move(head)));
}

void Stream::send(EventText event) {
  constexpr std::size_t kBacklog = 8;
  if (isEnded_) return;
  // The first may be half sent.
  if (events_.size() >= kBacklog) events_.erase(events_.begin() + 1);
  events_.push_back(std::move(event));
  wake();
}

void Stream::sendHeartbeat() {
  static const auto heartbeat = std::make_shared<const std::string>(":\n");
  if (events_.empty()) send(heartbeat);
}

void Stream::end() {
  isEnded_ = true;
  wake();
}

std::size_t Stream::read(std::span<char> buffer) {
  std::size_t filled = 0;
  while (!events_.empty() && filled < buffer.size()) {
    if (encoder_ && sentOfFirst_ == 0) {
      events_.front() = std::make_shared<const std::string>(encoder_(*events_.front()));
    }
    const std::string& event = *events_.front();
    const std::size_t copied = event.copy(&buffer[filled], buffer.size() - filled, sentOfFirst_);
    filled += copied;
    sentOfFirst_ += copied;
    if (sentOfFirst_ < event.size()) break;
    events_.pop_front();
    sentOfFirst_ = 0;
  }
  return filled;
}

Subscribers::~Subscribers() {
  for (const Member& member : members_) {
    if (const auto stream = member.stream.lock()) stream->end();
  }
}

std::shared_ptr<Stream> Subscribers::join(int viewer, std::size_t most) {
  std::erase_if(members_, [](const Member& member) { return member.stream.expired(); });
  const auto isSame = [&](const Member& member) { return member.viewer == viewer; };
  const auto held = std::count_if(members_.begin(), members_.end(), isSame);
  if (viewer != kSpectator && static_cast<std::size_t>(held) >= most) {
    const auto oldest = std::find_if(members_.begin(), members_.end(), isSame);
    oldest->stream.lock()->end();
    members_.erase(oldest);
  }
  auto stream = std::make_shared<Stream>(viewer == kSpectator);
  stream->send(eventFor(viewer));
  members_.push_back({viewer, stream});
  return stream;
}

void Subscribers::publish() {
  std::map<int, EventText> events;
  for (const Member& member : members_) {
    const auto stream = member.stream.lock();
    if (!stream) continue;
    EventText& event = events[member.viewer];
    if (!event) event = eventFor(member.viewer);
    stream->send(event);
  }
}

void Subscribers::dismiss(int viewer) {
  for (const Member& member : members_) {
    const auto stream = member.viewer == viewer ? member.stream.lock() : nullptr;
    if (stream) stream->end();
  }
  std::erase_if(members_, [&](const Member& member) { return member.viewer == viewer; });
}

bool Subscribers::hasAny(const std::function<bool(int)>& isWanted) const {
  return std::any_of(members_.begin(), members_.end(), [&](const Member& member) {
    return isWanted(member.viewer) && !member.stream.expired();
  });
}

EventText Subscribers::eventFor(int viewer) const {
  return std::make_shared<const std::string>("data: " + render_(viewer) + "\n\n");
}

}  // namespace battleship::api
