#include "battleship/record/verify.h"

#include "battleship/record/cheats.h"
#include "battleship/record/log_entry.h"
#include "battleship/record/proofs.h"
#include "kit/data/crypto.h"

namespace battleship {
namespace {

std::optional<std::string> whyEndIsFalse(const MatchLog& log, const End& end) {
  const MatchRecord& record = log.record;
  if (record.usesCommitments()) {
    const PublicKey& key = *record.header().players[record.header().owner.value_or(Side::A)].key;
    if (!end.seal || !kit::isSignedBy(key, sealDigest(log.sealedHash, end), *end.seal)) {
      return "the seal is not its owner's signature over this log: a line was rewritten";
    }
  }
  if (end.fairPlay == FairPlay::Violated) return "it claims a cheat that the log does not show";
  const FairPlay shown = fairPlayShown(record);
  // Logs before version 3 say `proved` where a player refereed. They are read as `refereed`.
  if (end.fairPlay == FairPlay::Proved && shown == FairPlay::Unchecked) {
    return "it claims a proof that the log does not hold";
  }
  if (end.fairPlay == FairPlay::Refereed && shown != FairPlay::Refereed) {
    return "it claims that a player refereed, which its first line does not show";
  }
  return std::nullopt;
}

std::optional<std::string> whyFalse(const MatchLog& log, const LogEntry& entry) {
  const MatchRecord& record = log.record;
  if (const auto* start = std::get_if<Start>(&entry)) {
    if (record.usesCommitments() && start->first != firstToFire(record)) {
      return "the rolls give the first turn to the other side";
    }
  } else if (const auto* signing = std::get_if<Signed>(&entry)) {
    const PlayerInfo& signer = record.header().players[signing->by];
    if (!kit::isSignedBy(*signer.key, transcript(record), signing->signature)) {
      return signer.name + " did not sign the match that this log shows";
    }
  } else if (const auto* end = std::get_if<End>(&entry)) {
    return whyEndIsFalse(log, *end);
  }
  return std::nullopt;
}

}  // namespace

FairPlay fairPlayShown(const MatchRecord& record) {
  if (record.header().isRefereedByPlayer()) return FairPlay::Refereed;
  const bool isProved =
      record.header().network ? isSignedByBoth(record) : record.fleets().a && record.fleets().b;
  return isProved ? FairPlay::Proved : FairPlay::Unchecked;
}

Verification verify(const MatchLog& log) {
  const MatchRecord& record = log.record;
  Verification result{log.fault, record.end().has_value(), FairPlay::Unchecked, ""};
  if (result.fault) return result;

  for (const Side side : kSides) {
    const auto cheat = findCheat(record, side);
    if (cheat && (!result.fault || log.lines[cheat->entry] < result.fault->line)) {
      result.fault = {log.lines[cheat->entry], cheat->what};
      result.fairPlay = FairPlay::Violated;
    }
  }
  for (std::size_t index = 0; index < record.entries().size() && !result.fault; ++index) {
    if (const auto why = whyFalse(log, record.entries()[index])) {
      result.fault = {log.lines[index], *why};
    }
  }
  if (!result.fault && result.finished) {
    result.fairPlay = fairPlayShown(record);
    result.longFingerprint = longFingerprint(record);
    result.fingerprint = result.longFingerprint.substr(0, kShortFingerprintLength);
  }
  return result;
}

}  // namespace battleship
