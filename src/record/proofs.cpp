#include "battleship/record/proofs.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"

namespace battleship {
namespace {

std::string outcomeText(const Outcome& outcome) {
  return fmt::format("{} {}", toString(outcome.winner), toString(outcome.reason));
}

std::string commitmentsText(const MatchRecord& record, Side side) {
  const Commitments& commitments = record.commitments(side);
  return fmt::format("{} {} {}", kit::toHex(commitments.fleetCommitment.value()),
                     kit::toHex(commitments.rollCommitment.value_or(Digest{})),
                     record.hintsUsed(side));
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
  return kit::hashOf(text);
}

Digest matchId(const LogHeader& header) {
  const auto& players = header.players;
  return hashOfLines("match", {allKeys(header.rules, ','), std::to_string(header.round),
                               kit::toHex(players.a.key.value()), players.a.name,
                               kit::toHex(players.b.key.value()), players.b.name});
}

Digest fleetCommitment(const LogHeader& header, Side side, std::string_view fleet,
                       const Secret& salt) {
  return hashOfLines("fleet",
                     {kit::toHex(matchId(header)), toString(side), kit::toHex(salt), fleet});
}

FleetRevealed revealOf(Side by, const std::string& text, const Secret& salt) {
  try {
    return {by, parseFleetLine(text), salt, text};
  } catch (const InputError&) {
    return {by, {}, salt, text};
  }
}

Digest rollCommitment(const LogHeader& header, Side side, const Secret& roll) {
  return hashOfLines("roll", {kit::toHex(matchId(header)), toString(side), kit::toHex(roll)});
}

Side firstToFire(const MatchRecord& record) {
  const int bits =
      record.commitments(Side::A).roll.value()[0] ^ record.commitments(Side::B).roll.value()[0];
  return (bits & 1) == 0 ? Side::A : Side::B;
}

Digest transcript(const MatchRecord& record) {
  return hashOfLines("transcript",
                     {kit::toHex(matchId(record.header())), commitmentsText(record, Side::A),
                      commitmentsText(record, Side::B), shotsText(record),
                      outcomeText(record.match().outcome().value())});
}

bool isSignedByBoth(const MatchRecord& record) {
  return record.commitments(Side::A).signature && record.commitments(Side::B).signature;
}

std::string longFingerprint(const MatchRecord& record) {
  if (!isSignedByBoth(record)) return "";
  std::string text = kit::toHex(transcript(record)).substr(0, 40);
  for (std::size_t dash = 4; dash < text.size(); dash += 5) text.insert(dash, "-");
  return text;
}

Digest sealDigest(const Digest& chain, const End& end) {
  return hashOfLines(
      "seal", {kit::toHex(chain), outcomeText(end.outcome), toString(end.fairPlay), end.detail});
}

}  // namespace battleship
