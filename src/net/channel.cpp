#include "battleship/net/channel.h"

#include <utility>

#include "battleship/net/encryption.h"

namespace battleship::net {

void Channel::encrypt(const PerSide<Secret>& keys, Side own) {
  output_ = takeOutput();
  ciphers_ = Ciphers{keys[own], keys[other(own)]};
  const FrameReader clear = std::exchange(frames_, {});
  feed(clear.unread());
}

void Channel::feed(std::string_view bytes) {
  if (!ciphers_) return frames_.feed(bytes);
  while (!bytes.empty()) {
    const std::string_view part = bytes.substr(0, kRecordBytes - partialRecord_.size());
    bytes.remove_prefix(part.size());
    partialRecord_ += part;
    if (partialRecord_.size() < kRecordBytes) return;

    const auto content =
        decryptRecord(ciphers_->receivingKey, ciphers_->recordsReceived++, partialRecord_);
    partialRecord_.clear();
    if (!content) throw BadRecord();
    frames_.feed(*content);
  }
}

std::string Channel::takeOutput() {
  const std::string frames = std::exchange(queued_, {});
  std::string output = std::exchange(output_, {});
  if (!ciphers_) return output + frames;
  for (std::size_t start = 0; start < frames.size(); start += kRecordCapacity) {
    output += encryptRecord(ciphers_->sendingKey, ciphers_->recordsSent++,
                            std::string_view(frames).substr(start, kRecordCapacity));
  }
  return output;
}

}  // namespace battleship::net
