#pragma once

#include <functional>
#include <memory>
#include <string>

#include "battleship/net/event_loop.h"
#include "battleship/net/session_io.h"

namespace battleship::net {

/// TCP connections and one timer, on a loop. Once that has started, it is for its thread alone.
class Transport {
 public:
  struct Handlers {
    std::function<void(LinkId)> opened;
    std::function<void(LinkId, std::string_view)> received;
    std::function<void(LinkId)> closed;
    /// With a message for the user.
    std::function<void(const std::string&)> dialFailed;
    std::function<void()> woken;
  };

  struct Dial {
    std::string host;
    std::uint16_t port;
    std::chrono::milliseconds delay;
    /// For looking the name up and connecting, and for connecting alone.
    std::chrono::seconds timeout;
    std::chrono::seconds connectTimeout;
  };

  Transport(EventLoop& loop, Handlers handlers);
  /// The loop must have finished, or never have started.
  ~Transport();

  /// On every interface if `address` is empty. Returns the numeric address and the port that it
  /// got, or throws with a message for the user.
  std::pair<std::string, std::uint16_t> listen(const std::string& address, std::uint16_t port,
                                               std::chrono::seconds timeout);
  /// About how many more the process could open, once it listens.
  [[nodiscard]] std::size_t spareDescriptors() const;

  /// Leads to `opened` or `dialFailed`. Does nothing while a dial is under way.
  void dial(const Dial& dial);
  void send(LinkId link, std::string_view bytes);
  void close(LinkId link);
  void drop(LinkId link);
  /// Has `woken` called at that time or sooner.
  void wakeAt(Time time);
  /// Stops listening and dialling, and closes every link.
  void shutDown();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace battleship::net
