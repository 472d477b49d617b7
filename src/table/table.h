#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "battleship/record/match_record.h"
#include "battleship/table/command.h"
#include "battleship/table/series.h"
#include "battleship/table/turn_clock.h"
#include "kit/rate_limit.h"
#include "kit/text/text.h"

namespace battleship::table {

/// What a table wants stored, in order. A `LogHeader` begins the log `series().logs.back()`, and
/// its adapter fills in when it was `started`. Each `LogEntry` after it belongs to that log.
using Entry = std::variant<SeriesEntry, LogHeader, LogEntry>;

/// A person who has sent nothing for this long is shown as away.
inline constexpr std::chrono::seconds kAwayAfter{10};
/// The match can be claimed once it has waited this long for someone who is away.
inline constexpr std::chrono::seconds kClaimAfter{60};

/// Two seats and the series of matches between them: placing, turns, the clock, chat, hints and
/// rematches. Commands and the time come in, and entries and views go out.
///
/// Its adapter stores the entries before it shows anyone a view. If that fails, the adapter stops,
/// or builds the table anew from what is stored.
///
/// A table referees its matches, except against a network peer. There neither side knows the
/// other's fleet, so a `net::Session` appends the answers and the proofs.
class Table {
 public:
  struct Options {
    /// Names the log of `round`, after the one before it.
    std::function<std::string(const std::string& last, int round)> nextLog =
        [](const std::string& last, int) { return last; };
    /// Two names that fold alike are told apart.
    std::function<std::string(std::string_view)> foldName = kit::toLower;
    /// For each seat.
    kit::RateLimit chat{20, std::chrono::seconds(1)};
  };

  /// Nothing happens until the first `tick` or command, so that what was stored can be restored.
  Table(Plan plan, Options options);

  // A stored table is restored by its series' entries, then its latest log if any, then `tick`.

  void restore(const SeriesEntry& entry);
  /// Goes on with this round's log. The round is void if that lacks moves which were shown.
  /// `clockRan` is how long the last `ClockStarted` had run when the table stopped.
  void resume(MatchRecord record, std::chrono::milliseconds clockRan = {});
  /// This round's log is damaged or gone.
  void voidRound();

  // Each of these throws `IllegalMove`, with a message for the player, if it cannot be done now.
  // Even then there may be entries to take, since a clock may have run out first.

  void apply(Side side, const Command& command, Time now);
  void join(const Entrant& entrant, Time now);
  /// That side is out of the evening, and so loses.
  void drop(Side side, Departure how, Time now);
  /// Makes the round void unless it is over. Its fleets are never shown.
  void callOff(Time now);

  /// Does all that needs no decision. Call it a few times a second.
  void tick(Time now);
  /// Someone with that side's token has made a request, or has an event stream open.
  void notePresent(Side side, Time now);
  /// Call it once the log's entries are on the disk, so that no note is ever ahead of its log.
  void noteLogStored();
  /// Tells the seats something that is not stored.
  void notify(Message::Kind kind, std::string_view text);
  void allowChat(bool isAllowed) { change(allowsChat_, isAllowed); }
  void allowRematch(bool isAllowed) { change(allowsRematch_, isAllowed); }
  /// The host has left, so the clock stops and commands are refused.
  void close() { change(isClosed_, true); }

  // These are for a match against a network peer.

  /// Starts over with the peer who has come. Only the messages stay.
  void seatPeer(const LogHeader& header);
  void append(const LogEntry& entry);
  void withdrawRematch() { change(series_.wantsRematch, {}); }
  [[nodiscard]] const MatchRecord& peerRecord() const;
  [[nodiscard]] TurnClock& clock() { return clock_; }

  [[nodiscard]] std::vector<Entry> takeEntries() { return std::exchange(entries_, {}); }
  /// The one place that hides. A spectator's view has no `viewer`.
  [[nodiscard]] View viewFor(std::optional<Side> viewer) const;
  /// Grows with every change that is stored, across restarts too.
  [[nodiscard]] std::uint64_t version() const;
  /// Differs from its last value whenever a view would, but for a peer's clock.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] const Series& series() const { return series_; }
  [[nodiscard]] const Plan& plan() const { return series_.plan; }
  [[nodiscard]] Phase phase() const;
  [[nodiscard]] bool isInPlay() const {
    return phase() != Phase::Connecting && phase() != Phase::Over;
  }
  [[nodiscard]] bool isVoid() const { return series_.logStage == LogStage::Lost; }
  [[nodiscard]] bool isClosed() const { return isClosed_; }
  [[nodiscard]] bool isPeerMatch() const { return plan().kind == MatchKind::Network; }
  [[nodiscard]] bool mustMove(Side side) const;
  /// When the match last moved on, or was loaded.
  [[nodiscard]] Time waitingSince() const { return stepBegan_; }
  /// From when that side may claim the match, if it waits for an opponent who is away.
  [[nodiscard]] std::optional<Time> claimTime(Side side) const;

 private:
  /// Changes whenever the match moves on: the round, its events, and whether a fleet is placed.
  using Step = std::tuple<int, int, bool>;

  void perform(Side side, const Place& place, Time now);
  void perform(Side side, const Fire& fire, Time now);
  void perform(Side side, const GiveUp& giveUp, Time now);
  void perform(Side side, const UseHint& hint, Time now);
  void perform(Side side, const Say& say, Time now);
  void perform(Side side, const OfferRematch& offer, Time now);
  void perform(Side side, const Claim& claim, Time now);

  void requireOpen() const;
  void note(const SeriesEntry& entry);
  void addMessage(Message::Kind kind, std::string_view text, Side from);
  void beginRematch();
  void referee();
  void claimForWhoStayed(Time now);
  void runClock(Time now);
  void startClock(int turn, Time now);
  [[nodiscard]] Step currentStep() const;
  [[nodiscard]] bool hasPlaced(Side side) const;
  [[nodiscard]] bool isRematchPossible() const;
  [[nodiscard]] bool agreesToRematch(Side side) const;
  [[nodiscard]] PerSide<int> score() const;
  [[nodiscard]] Control controlOf(Side side) const;

  template <typename Value>
  void change(Value& member, const Value& value) {
    if (std::exchange(member, value) != value) ++revision_;
  }

  Options options_;
  Series series_;
  /// Nothing while a seat is open, and in a void round.
  std::optional<MatchRecord> record_;
  std::vector<Entry> entries_;
  std::deque<Message> messages_;
  PerSide<kit::RateLimit> chatRate_;
  PerSide<std::shared_ptr<const View>> previousViews_;

  TurnClock clock_;
  std::optional<Step> step_;
  Time stepBegan_;
  PerSide<std::optional<Time>> lastSeen_;
  PerSide<bool> isAway_;

  bool allowsChat_ = true;
  bool allowsRematch_ = true;
  bool isClosed_ = false;
  std::uint64_t versionBase_ = 0;
  std::uint64_t revision_ = 1;
};

}  // namespace battleship::table
