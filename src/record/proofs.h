#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "battleship/record/log_entry.h"
#include "battleship/record/match_record.h"
#include "kit/data/crypto.h"

namespace battleship {

// The hashes of the protocol's extension, as protocol.md defines them. They take committed matches.

/// The hash of `battleship 1 PURPOSE` and `fields`, each on a line of its own.
[[nodiscard]] Digest hashOfLines(std::string_view purpose,
                                 std::initializer_list<std::string_view> fields);

/// Covers the rules, the round, and both players' names and keys.
[[nodiscard]] Digest matchId(const LogHeader& header);

[[nodiscard]] Digest fleetCommitment(const LogHeader& header, Side side, std::string_view fleet,
                                     const Secret& salt);
/// Takes any text: the audit judges it.
[[nodiscard]] FleetRevealed revealOf(Side by, const std::string& text, const Secret& salt);
[[nodiscard]] Digest rollCommitment(const LogHeader& header, Side side, const Secret& roll);
/// Needs both rolls.
[[nodiscard]] Side firstToFire(const MatchRecord& record);

/// What both sides sign. Needs both reveals.
[[nodiscard]] Digest transcript(const MatchRecord& record);
[[nodiscard]] bool isSignedByBoth(const MatchRecord& record);
/// The transcript's first 160 bits, as `1a2b-3c4d-...`, or empty unless both sides have signed.
[[nodiscard]] std::string longFingerprint(const MatchRecord& record);
/// Its first 64 bits are the short fingerprint.
inline constexpr std::size_t kShortFingerprintLength = 19;

/// What a log's owner signs in its end, after the line whose hash is `chain`.
[[nodiscard]] Digest sealDigest(const Digest& chain, const End& end);

}  // namespace battleship
