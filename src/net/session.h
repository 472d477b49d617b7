#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "battleship/net/lobby.h"
#include "battleship/net/pledged_duel.h"
#include "battleship/net/watchdog.h"

namespace battleship::net {

/// One side of a network game, from the first connection to the last rematch, in either role. It
/// does no I/O: bytes, moves and the time come in, and a `Shell` carries out the rest. A fault of
/// the peer closes it; an error of the shell passes through, and `leave` must follow.
class Session {
 public:
  /// A new game.
  Session(Shell& shell, Settings settings);
  /// Goes on with a pledged match, whose log `shell` has open.
  Session(Shell& shell, Settings settings, MatchRecord record, const SigningKey& key, Time now);

  void opened(LinkId link, Time now);
  void received(LinkId link, std::string_view bytes, Time now);
  void closed(LinkId link, Time now);
  /// Call it at `wakeTime`.
  void tick(Time now);

  // Our side's moves. Each may throw `IllegalMove`.
  void place(const Fleet& fleet, Time now);
  void fire(const Salvo& cells, Time now);
  void forfeit(Ending reason, Time now);
  void useHint(Time now);
  void say(std::string_view text, Time now);
  void offerRematch(Time now);
  void leave();

  [[nodiscard]] Time wakeTime() const;
  /// Whether a guest should dial now.
  [[nodiscard]] bool wantsLink() const;
  [[nodiscard]] bool isClosed() const { return isClosed_; }
  /// Null until an opponent is seated.
  [[nodiscard]] const MatchRecord* record() const { return duel_ ? &duel_->record() : nullptr; }
  /// Differs from its last value whenever `show` would.
  [[nodiscard]] std::pair<std::uint64_t, std::size_t> revision() const {
    return {changes_, duel_ ? record()->entries().size() : 0};
  }
  void show(GameState& state) const;

 private:
  [[nodiscard]] const Settings& settings() const { return identity_.settings(); }
  [[nodiscard]] PledgedDuel* pledged() const { return dynamic_cast<PledgedDuel*>(duel_.get()); }
  [[nodiscard]] bool shares(std::uint32_t feature) const;

  void run(Time now, const std::function<void()>& action);
  void move(Time now, const std::function<void()>& action);
  void settle(Time now);
  void seat(Lobby::Arrival arrival, Time now);
  void beginMatch(const LogHeader& header, bool peerIsReady);
  void hear(const Frame& frame, Time now);
  void react(Watchdog::Alarm alarm, Time now);
  void transmit(std::string_view bytes, Time now);
  void dropLink();
  void loseLink(const std::string& how, Time now);
  void abort(const std::string& why);
  void shut();

  Shell& shell_;
  Identity identity_;
  Lobby lobby_{shell_, identity_};
  std::unique_ptr<Duel> duel_;
  std::optional<Watchdog> watchdog_;

  std::optional<LinkId> link_;
  FrameReader frames_;
  std::uint32_t peerFeatures_ = 0;
  PerSide<bool> wantsRematch_;
  RateLimit ownChat_{5, std::chrono::seconds(1)};
  /// Looser than our own, since a slow link bunches messages up.
  RateLimit peerChat_{10, std::chrono::seconds(1)};

  bool isClosed_ = false;
  std::string failure_;
  std::uint64_t changes_ = 0;
};

}  // namespace battleship::net
