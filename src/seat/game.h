#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <string_view>

#include "battleship/record/match_record.h"
#include "battleship/seat/game_state.h"
#include "kit/files/files.h"

namespace battleship {

/// Gives a side's fleet once the rules are known, as `--fleet` does. Throws `InputError`.
using FleetSource = std::function<Fleet(const Rules&)>;

/// A logged series of matches in progress, on this machine or over a network. Screens and bots
/// watch its state and make moves, each from its own thread; it answers shots itself.
class Game {
 public:
  Game();
  virtual ~Game() = default;

  [[nodiscard]] GameState state() const;
  /// Blocks until `condition` holds or the game is closed.
  GameState waitUntil(const std::function<bool(const GameState&)>& condition) const;
  /// The same, but gives up after `timeout` and returns false.
  bool waitUntil(const std::function<bool(const GameState&)>& condition,
                 std::chrono::milliseconds timeout) const;

  /// For one watcher that has input to wait for too: `poll` finds this descriptor readable from
  /// any change until `takeChanges`.
  [[nodiscard]] int changeDescriptor() const { return changes_.get(); }
  [[nodiscard]] GameState takeChanges();

  /// Each of these has changed `state()` when it returns, or throws `IllegalMove` with a message
  /// for the player. Any other failure, such as a full disk, closes the game instead.
  virtual void place(Side side, const Fleet& fleet) = 0;
  virtual void fire(Side side, const Salvo& cells) = 0;
  /// `Ending::Resigned` to resign. Over a network it takes effect once any shot in the air lands.
  virtual void forfeit(Side side, Ending reason) = 0;
  /// Logs the hint and tells a peer. Call it once for each turn on which a hint is shown.
  virtual void useHint(Side side) = 0;
  virtual void say(Side side, std::string_view text) = 0;
  /// The next round begins when both sides want it; a bot on this machine always does.
  virtual void offerRematch(Side side) = 0;

  /// Closes the game. An unfinished match stays in its log, for `resume`.
  virtual void leave() = 0;
  /// Closes the game, with `error` as its failure.
  void fail(const std::exception& error);

  void notify(Message::Kind kind, std::string_view text, Side from = Side::A);

 protected:
  void update(const std::function<void(GameState&)>& change);
  /// The first failure is the one reported.
  void noteFailure(const std::exception& error);

 private:
  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  GameState state_;
  kit::Descriptor changes_;
  kit::Descriptor changesWriter_;
  bool changesPending_ = false;
};

/// Sets all that `state` can know from the log alone, the phase included.
void showRecord(GameState& state, const MatchRecord& record);

}  // namespace battleship
