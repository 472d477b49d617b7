#include "battleship/net/peer_match.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "kit/files/journal_file.h"

namespace battleship::net {

void storeEntries(table::Table& table, SessionIo& io, const kit::SigningKey& key) {
  for (table::Entry& entry : table.takeEntries()) {
    if (auto* header = std::get_if<LogHeader>(&entry)) {
      header->started = kit::timestamp();
      io.beginLog(*header, key);
    }
    if (const auto* line = std::get_if<LogEntry>(&entry)) io.log(*line);
  }
}

void PeerMatch::append(const LogEntry& entry) {
  table_.append(entry);
  storeEntries(table_, io_, key_);
}

void PeerMatch::appendFromPeer(const LogEntry& entry) {
  try {
    append(entry);
  } catch (const IllegalMove& refusal) {
    throw PeerFault(fmt::format("{} broke the rules: {}", peerName(), refusal.what()));
  }
}

bool PeerMatch::answersAreImpossible() {
  return answers_.check(match().gridOf(own())) == Verdict::Impossible;
}

PeerMatch::Awaiting PeerMatch::awaitingInPlay() const {
  const Expected due = match().expected();
  if (due.is(Expected::Kind::Call, peer())) return Awaiting::PlayerMove;
  return due.is(Expected::Kind::Answer, peer()) ? Awaiting::AutomaticReply : Awaiting::Nothing;
}

}  // namespace battleship::net
