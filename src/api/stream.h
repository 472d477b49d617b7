#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace battleship::api {

/// Shared, since every spectator gets the same bytes.
using EventText = std::shared_ptr<const std::string>;

/// The server-sent events that wait for one connection, which owns it.
class Stream {
 public:
  explicit Stream(bool isSpectator) : isSpectator_(isSpectator) {}

  using Encoder = std::function<std::string(std::string_view text)>;

  /// Puts `head` before the events, and passes it and each of them through `encoder` as it is about
  /// to leave, so one that is skipped is never encoded. Call it before the first `read`.
  void encodeWith(Encoder encoder, std::string head);

  /// Each event tells all, so a reader who falls behind loses the older ones and takes no memory.
  void send(EventText event);
  /// Sends a comment, if nothing waits. It shows both ends that the link is alive.
  void sendHeartbeat();
  /// Ends the stream after the events that wait.
  void end();

  /// Returns how much of `buffer` it has filled.
  std::size_t read(std::span<char> buffer);
  [[nodiscard]] bool isEnded() const { return isEnded_; }
  [[nodiscard]] bool isSpectator() const { return isSpectator_; }

  /// Called when there is something new to read.
  std::function<void()> wake = [] {};

 private:
  Encoder encoder_;
  std::deque<EventText> events_;
  std::size_t sentOfFirst_ = 0;
  bool isSpectator_;
  bool isEnded_ = false;
};

/// The streams that follow one match or evening. A viewer is a number, and all streams of one
/// viewer get the same bytes.
class Subscribers {
 public:
  static constexpr int kSpectator = -1;

  /// Gives a viewer's data, on one line.
  using Render = std::function<std::string(int viewer)>;

  explicit Subscribers(Render render) : render_(std::move(render)) {}
  Subscribers(const Subscribers&) = delete;
  Subscribers& operator=(const Subscribers&) = delete;
  ~Subscribers();

  /// The new stream gets one event at once. A player who has `most` streams already loses the
  /// oldest.
  [[nodiscard]] std::shared_ptr<Stream> join(int viewer, std::size_t most);
  void publish();
  /// Ends that viewer's streams, so that their owners must prove anew who they are.
  void dismiss(int viewer);

  /// Whether any viewer that `isWanted` has a stream open.
  [[nodiscard]] bool hasAny(const std::function<bool(int viewer)>& isWanted) const;
  [[nodiscard]] bool has(int viewer) const {
    return hasAny([viewer](int member) { return member == viewer; });
  }

 private:
  struct Member {
    int viewer;
    std::weak_ptr<Stream> stream;
  };

  [[nodiscard]] EventText eventFor(int viewer) const;

  Render render_;
  /// Oldest first.
  std::vector<Member> members_;
};

}  // namespace battleship::api
