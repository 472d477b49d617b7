#include "battleship/record/proofs.h"

#include <fmt/core.h>

#include "battleship/record/crypto.h"

namespace battleship {
namespace {

std::string outcomeText(const Outcome& outcome) {
  return fmt::format("{} {}", toString(outcome.winner), toString(outcome.reason));
}

std::string pledgesText(const MatchRecord& record, Side side) {
  const Pledges& pledges = record.pledges(side);
  return fmt::format("{} {} {}", toHex(pledges.fleetCommitment.value()),
                     toHex(pledges.rollCommitment.value_or(Digest{})), record.hintsUsed(side));
}

std::string shotsText(const MatchRecord& record) {
  std::string text;
  for (const Event& event : record.events()) {
    if (const auto* answer = std::get_if<Answer>(&event)) {
      text += fmt::format("{} {};", toString(other(answer->by)), toString(answer->shot));
    }
  }
  return text;
}

}  // namespace

Digest hashOfLines(std::string_view purpose, std::initializer_list<std::string_view> fields) {
  std::string text = fmt::format("battleship 1 {}\n", purpose);
  for (const std::string_view field : fields) text.append(field).push_back('\n');
  return hashOf(text);
}

Digest matchId(const LogHeader& header) {
  const auto& players = header.players;
  return hashOfLines("match", {allKeys(header.rules, ','), std::to_string(header.round),
                               toHex(players.a.key.value()), players.a.name,
                               toHex(players.b.key.value()), players.b.name});
}

Digest fleetCommitment(const LogHeader& header, Side side, const Fleet& fleet, const Secret& salt) {
  return hashOfLines("fleet",
                     {toHex(matchId(header)), toString(side), toHex(salt), toString(fleet)});
}

Digest rollCommitment(const LogHeader& header, Side side, const Secret& roll) {
  return hashOfLines("roll", {toHex(matchId(header)), toString(side), toHex(roll)});
}

Side firstToFire(const MatchRecord& record) {
  const int bits =
      record.pledges(Side::A).roll.value()[0] ^ record.pledges(Side::B).roll.value()[0];
  return (bits & 1) == 0 ? Side::A : Side::B;
}

Digest transcript(const MatchRecord& record) {
  return hashOfLines("transcript", {toHex(matchId(record.header())), pledgesText(record, Side::A),
                                    pledgesText(record, Side::B), shotsText(record),
                                    outcomeText(record.match().outcome().value())});
}

bool isSignedByBoth(const MatchRecord& record) {
  return record.pledges(Side::A).signature && record.pledges(Side::B).signature;
}

std::string fingerprint(const MatchRecord& record) {
  if (!isSignedByBoth(record)) return "";
  const std::string hex = toHex(transcript(record));
  return fmt::format("{}-{}-{}-{}", hex.substr(0, 4), hex.substr(4, 4), hex.substr(8, 4),
                     hex.substr(12, 4));
}

Digest sealDigest(const Digest& chain, const End& end) {
  return hashOfLines("seal",
                     {toHex(chain), outcomeText(end.outcome), toString(end.fairPlay), end.detail});
}

}  // namespace battleship
