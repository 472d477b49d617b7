#pragma once

#include <string>
#include <utility>

#include "battleship/core/audit.h"
#include "battleship/net/frame.h"
#include "battleship/net/session_io.h"
#include "battleship/net/session_options.h"
#include "battleship/table/table.h"

namespace battleship::net {

/// Has `io` write the log lines that `table` has made.
void storeEntries(table::Table& table, SessionIo& io, const kit::SigningKey& key);

/// One match against a peer, as frames in and frames out. It logs each step before it sends it.
/// Our own bad moves throw `IllegalMove`; the peer's throw `PeerFault` or `Malformed`.
class PeerMatch {
 public:
  /// What we wait for the peer to do.
  enum class Awaiting : std::uint8_t {
    Nothing,
    PlayerMove,      ///< To place or to fire, which takes a person a while.
    AutomaticReply,  ///< Something that its program does at once.
  };

  PeerMatch(SessionIo& io, table::Table& table, const kit::SigningKey& key)
      : io_(io), table_(table), key_(key), round_(record().header().round) {}
  virtual ~PeerMatch() = default;

  /// Whether the next frame can be taken now. If not, it keeps until `advance` has gone further.
  [[nodiscard]] virtual bool canReceive() const { return true; }
  virtual void receive(const Frame& frame) = 0;
  /// Does all that needs no decision. Call it after everything else, and at `wakeTime`.
  virtual void advance(Time now) = 0;
  [[nodiscard]] virtual Time wakeTime() const { return kNever; }

  virtual void fire(const Salvo& cells) = 0;
  virtual void forfeit(Ending reason) = 0;
  virtual void useHint() = 0;
  /// Closes the log of a match that cannot go on. Returns false if nothing was lost by that.
  virtual bool abandon(const std::string& why) {
    if (!record().end()) append(Note{why});
    return !record().end();
  }

  [[nodiscard]] virtual Wire wire() const = 0;
  [[nodiscard]] virtual Awaiting awaiting() const = 0;
  [[nodiscard]] const MatchRecord& record() const { return table_.peerRecord(); }
  /// Whether the table has gone on to the next round.
  [[nodiscard]] bool isOutdated() const { return round_ != table_.series().round(); }
  [[nodiscard]] const std::string& peerName() const {
    return record().header().players[peer()].name;
  }
  [[nodiscard]] std::string takeOutput() { return std::exchange(output_, {}); }

 protected:
  [[nodiscard]] Side own() const { return *record().header().owner; }
  [[nodiscard]] Side peer() const { return other(own()); }
  [[nodiscard]] const Match& match() const { return record().match(); }
  [[nodiscard]] SessionIo& io() const { return io_; }
  [[nodiscard]] const kit::SigningKey& key() const { return key_; }

  void append(const LogEntry& entry);
  /// The same for an entry that the peer's frame stands for.
  void appendFromPeer(const LogEntry& entry);
  void send(const Frame& frame) { output_ += frame.encoded(); }
  /// True only if no fleet can give the peer's answers so far.
  [[nodiscard]] bool answersAreImpossible();
  /// Once the match has begun, and until it is decided.
  [[nodiscard]] Awaiting awaitingInPlay() const;

 private:
  SessionIo& io_;
  table::Table& table_;
  const kit::SigningKey& key_;
  int round_;
  AnswerWatch answers_;
  std::string output_;
};

}  // namespace battleship::net
