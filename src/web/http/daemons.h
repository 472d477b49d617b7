#pragma once

#include <functional>
#include <map>
#include <memory>

#include "battleship/web/asio_scheduler.h"
#include "kit/files/files.h"

struct MHD_Daemon;

namespace battleship::web {

/// Accepts connections, and runs libmicrohttpd for them on the scheduler's loop.
///
/// To resume one connection, the library walks the list of all that its daemon has suspended, and
/// every event stream is one. So each daemon gets only so many, and more are started as needed.
class Daemons {
 public:
  /// Starts a daemon that has no socket to listen on, or gives null.
  using Start = std::function<MHD_Daemon*()>;

  /// With `most` connections open, newcomers wait in the listener's backlog.
  Daemons(AsioScheduler& scheduler, kit::Descriptor listener, std::size_t most, Start start);
  Daemons(const Daemons&) = delete;
  Daemons& operator=(const Daemons&) = delete;
  /// No connection may be suspended by then.
  ~Daemons();

  /// Lets that daemon do all that is due, after the loop's present task.
  void runSoon(MHD_Daemon* daemon);
  void runAllSoon();

 private:
  struct Watch;

  /// Null if it cannot be started.
  MHD_Daemon* add();
  void accept();
  /// Null if the server is full.
  MHD_Daemon* withRoom();
  void run(MHD_Daemon* daemon);
  void awaitEvents(MHD_Daemon* daemon);

  AsioScheduler& scheduler_;
  std::size_t most_;
  Start start_;
  std::shared_ptr<Watch> listener_;
  /// Each one's epoll descriptor, which is readable when one of its sockets is ready.
  std::map<MHD_Daemon*, std::shared_ptr<Watch>> daemons_;
};

}  // namespace battleship::web
