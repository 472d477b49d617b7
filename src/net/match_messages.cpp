#include "battleship/net/match_messages.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "battleship/record/proofs.h"
#include "kit/overloaded.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

PayloadWriter withIds(const LogHeader& header, Side sender) {
  return PayloadWriter().integer(header.network->ids[sender], 4).integer(header.network->game, 4);
}

PayloadWriter withMove(int moves) {
  return PayloadWriter().integer(static_cast<std::uint64_t>(moves) + 1, 2);
}

PayloadWriter& writeCell(PayloadWriter& writer, GridPosition cell) {
  return writer.byte(cell.rowIndex()).byte(cell.columnIndex());
}

GridPosition readCell(PayloadReader& reader) {
  const int row = reader.byte();
  const int column = reader.byte();
  if (row >= kMaxSide || column >= kMaxSide) throw Malformed("a cell that is off the board");
  return GridPosition::at(row, column);
}

Digest readCommitment(PayloadReader& reader, const LogHeader& header) {
  reader.u32();
  if (reader.u32() != header.network->game) throw Malformed("another game id");
  return reader.bytes<Digest>();
}

void readMove(PayloadReader& reader, const MatchRecord& record) {
  const int move = reader.u16();
  const int due = record.match().moves() + 1;
  if (move != due) throw Malformed(fmt::format("move {} out of turn, when {} was due", move, due));
}

Call readCall(PayloadReader& reader, Side sender) {
  Call call{sender, {}};
  const int count = reader.byte();
  if (count < 1 || count > kMaxShips) throw Malformed(fmt::format("a salvo of {} shots", count));
  for (int shot = 0; shot < count; ++shot) call.cells.add(readCell(reader));
  return call;
}

Answer readAnswer(PayloadReader& reader, Side sender, const Rules& rules) {
  const GridPosition cell = readCell(reader);
  const auto impact = static_cast<Shot::Impact>(reader.byte());
  if (impact > Shot::Impact::SUNKEN) throw Malformed("an answer that is not miss, hit or sunk");
  return {sender,
          {cell, impact, reader.byte(), rules.namesHits() ? reader.byte() : std::uint8_t{0}}};
}

Forfeit readForfeit(PayloadReader& reader, Side sender) {
  const auto reason = static_cast<Ending>(reader.byte());
  if (reason == Ending::Sunk || reason == Ending::Cheat || reason > Ending::ProtocolFault) {
    throw Malformed("a resignation for an unknown reason");
  }
  return {sender, reason};
}

// However it is broken, a REVEAL fails the audit: or a cheat would break it, and keep the win.
FleetRevealed readReveal(PayloadReader& reader, Side sender) {
  try {
    const auto salt = reader.bytes<Secret>();
    return revealOf(sender, kit::printable(reader.shortText()), salt);
  } catch (const Malformed&) {
    return revealOf(sender, "", {});
  }
}

/// Whose message an entry is. Nothing for one that each side derives or keeps to itself.
std::optional<Side> senderOf(const LogEntry& entry) {
  using Sender = std::optional<Side>;
  return std::visit(
      kit::Overloaded{[](const Start&) { return Sender(); }, [](const Repeat&) { return Sender(); },
                      [](const FleetPlaced&) { return Sender(); },
                      [](const Note&) { return Sender(); }, [](const End&) { return Sender(); },
                      [](const auto& message) { return Sender(message.by); }},
      entry);
}

}  // namespace

Frame messageFor(const LogEntry& entry, const LogHeader& header, int moves) {
  const kit::Overloaded message{
      [&](const FleetCommitted& e) {
        return withIds(header, e.by).bytes(e.commitment).frame(FrameType::Ready);
      },
      [&](const RollCommitted& e) {
        return withIds(header, e.by).bytes(e.commitment).frame(FrameType::Roll);
      },
      [](const RollRevealed& e) {
        return PayloadWriter().bytes(e.roll).frame(FrameType::RollReveal);
      },
      [&](const Call& e) {
        PayloadWriter writer = withMove(moves).integer(e.cells.size(), 1);
        for (const GridPosition cell : e.cells) writeCell(writer, cell);
        return writer.frame(FrameType::Attack);
      },
      [&](const Answer& e) {
        PayloadWriter writer = withMove(moves);
        writeCell(writer, e.shot.position).byte(static_cast<int>(e.shot.impact));
        writer.byte(e.shot.sunkLength);
        if (header.rules.namesHits()) writer.byte(e.shot.ship);
        return writer.frame(FrameType::Reply);
      },
      [](const Forfeit& e) {
        return PayloadWriter().byte(static_cast<int>(e.reason)).frame(FrameType::Resign);
      },
      [](const FleetRevealed& e) {
        return PayloadWriter().bytes(e.salt).shortText(e.text).frame(FrameType::Reveal);
      },
      [](const Signed& e) { return PayloadWriter().bytes(e.signature).frame(FrameType::Sign); },
      [](const HintUsed&) {
        return Frame{FrameType::Hint, ""};
      },
      [](const auto&) -> Frame { throw std::logic_error("that entry is no message"); }};
  return std::visit(message, entry);
}

LogEntry entryFor(const Frame& frame, Side sender, const MatchRecord& record) {
  PayloadReader reader(frame.payload);
  switch (frame.type) {
    case FrameType::Ready: return FleetCommitted{sender, readCommitment(reader, record.header())};
    case FrameType::Roll: return RollCommitted{sender, readCommitment(reader, record.header())};
    case FrameType::RollReveal: return RollRevealed{sender, reader.bytes<Secret>()};
    case FrameType::Attack: readMove(reader, record); return readCall(reader, sender);
    case FrameType::Reply:
      readMove(reader, record);
      return readAnswer(reader, sender, record.header().rules);
    case FrameType::Resign: return readForfeit(reader, sender);
    case FrameType::Reveal: return readReveal(reader, sender);
    case FrameType::Sign: return Signed{sender, reader.bytes<Signature>()};
    case FrameType::Hint: return HintUsed{sender};
    default:
      throw Malformed(
          fmt::format("a message of unknown or unexpected type {}", static_cast<int>(frame.type)));
  }
}

int messagesFrom(const MatchRecord& record, Side sender) {
  return static_cast<int>(std::count_if(record.entries().begin(), record.entries().end(),
                                        [&](const LogEntry& e) { return senderOf(e) == sender; }));
}

std::vector<Frame> allMessagesOf(const MatchRecord& record, Side sender) {
  std::vector<Frame> messages;
  int moves = 0;
  for (const LogEntry& entry : record.entries()) {
    if (senderOf(entry) == sender) messages.push_back(messageFor(entry, record.header(), moves));
    if (std::holds_alternative<Answer>(entry)) ++moves;
  }
  return messages;
}

}  // namespace battleship::net
