#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <string_view>
#include <vector>

#include "battleship/seat/view.h"
#include "battleship/table/table.h"
#include "kit/files/files.h"

namespace battleship::seat {

/// A table as a terminal uses it. A subclass runs the table and stores its entries. Screens and
/// bots, each on its own thread, send it commands and watch the views that it publishes.
class Game {
 public:
  /// While its thread waits, it is also tested by the threads that change the game.
  using Condition = std::function<bool(const View&)>;

  /// `home` is the side of the user, or of the first player in a hot seat.
  explicit Game(Side home);
  virtual ~Game() = default;

  [[nodiscard]] Side home() const { return home_; }
  /// There is one for each side that plays on this machine, and in a hot seat for a spectator.
  [[nodiscard]] View view(std::optional<Side> viewer) const;
  /// Blocks until `condition` holds or the game is closed, and gives the view of that moment.
  View waitUntil(Side viewer, const Condition& condition) const;
  /// Whether that happens within `timeout`.
  bool happensWithin(std::chrono::milliseconds timeout, Side viewer,
                     const Condition& condition) const;

  /// For one watcher that has input to wait for too: `poll` finds this descriptor readable from
  /// any change until `clearChanges`.
  [[nodiscard]] int changeDescriptor() const { return changes_.get(); }
  void clearChanges();

  /// The views have changed when it returns, or it throws `IllegalMove` with a message for the
  /// player. Any other failure, such as a full disk, closes the game instead.
  virtual void send(Side side, const table::Command& command) = 0;
  /// Offers `gunner` for all of `side`'s shots, until the game is closed. If the game takes it, it
  /// asks for each shot as that falls due, and nobody else is to fire for that side.
  [[nodiscard]] virtual bool seatGunner(Side /*side*/, const Gunner& /*gunner*/) { return false; }
  virtual void warn(std::string_view text) = 0;
  /// Closes the game. An unfinished match stays in its log, for `resume`.
  virtual void leave() = 0;
  /// Closes the game, with `error` as its failure.
  void fail(const std::exception& error);

 protected:
  void publish(const table::Table& table, const GameInfo& info);
  /// The views stay as they were last published, but for their phase.
  void markClosed();
  /// The first `cause` that is not empty is the one reported.
  void noteFailure(std::string_view cause, FailureKind kind = FailureKind::Other);

 private:
  class Waiter;

  void update(const std::function<void(View&, std::optional<Side>)>& change);

  Side home_;
  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  mutable std::vector<const Waiter*> waiters_;
  PerSide<View> views_;
  View spectatorsView_;
  kit::Descriptor changes_;
  kit::Descriptor changesWriter_;
  bool changesPending_ = false;
};

[[nodiscard]] FailureKind failureKindOf(const std::exception& error);

/// For a table whose logs are files, and whose players may have any names.
[[nodiscard]] table::Table::Options tableOptions();

}  // namespace battleship::seat
