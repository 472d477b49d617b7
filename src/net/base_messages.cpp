#include "battleship/net/base_messages.h"

#include <fmt/format.h>

namespace battleship::net::base {
namespace {

constexpr int kSide = 10;
constexpr std::size_t kIdBytes = 8;
/// Sunk types 0 to 3 stand for lengths 5 to 2.
constexpr int kLengthOfTypeZero = 5;
constexpr int kNothingSunk = 4;

std::size_t numberBytes(Wire dialect) { return dialect == Wire::Original ? 8 : 4; }
std::size_t sunkTypeBytes(Wire dialect) { return dialect == Wire::Original ? 4 : 1; }

PayloadWriter withIds(Ids ids) {
  return PayloadWriter().integer(ids.client, 4).integer(ids.game, 4);
}

std::uint64_t numberAfterIds(Wire dialect, const Frame& frame) {
  PayloadReader reader(frame.payload);
  reader.text(kIdBytes);
  return reader.integer(numberBytes(dialect));
}

}  // namespace

Rules rules() { return Rules::parse("open"); }

Frame readyFrame(Ids ids) { return withIds(ids).frame(FrameType::Ready); }

Frame rollFrame(Wire dialect, Ids ids, std::uint64_t roll) {
  return withIds(ids).integer(roll, numberBytes(dialect)).frame(FrameType::Roll);
}

Frame attackFrame(Wire dialect, Ids ids, GridPosition cell) {
  const int location = cell.rowIndex() * kSide + cell.columnIndex();
  PayloadWriter writer = withIds(ids);
  writer.integer(static_cast<std::uint64_t>(location), numberBytes(dialect));
  if (dialect == Wire::Documented) writer.byte(0);  // The direction, which means nothing.
  return writer.frame(FrameType::Attack);
}

Frame replyFrame(Wire dialect, const Reply& reply) {
  const int type =
      reply.shot.isSinking() ? kLengthOfTypeZero - reply.shot.sunkLength : kNothingSunk;
  PayloadWriter writer;
  writer.byte(reply.shot.isHit()).integer(static_cast<std::uint64_t>(type), sunkTypeBytes(dialect));
  return writer.byte(reply.attackerWon).frame(FrameType::Reply);
}

Ids readIds(const Frame& frame) {
  PayloadReader reader(frame.payload);
  return {reader.u32(), reader.u32()};
}

Wire dialectOf(const Frame& roll) {
  return roll.payload.size() >= kIdBytes + numberBytes(Wire::Original) ? Wire::Original
                                                                       : Wire::Documented;
}

std::uint64_t readRoll(Wire dialect, const Frame& frame) {
  // A peer that has not yet learnt our dialect rolls in the short one.
  return numberAfterIds(dialect == Wire::Original ? dialectOf(frame) : dialect, frame);
}

GridPosition readAttack(Wire dialect, const Frame& frame) {
  const std::uint64_t location = numberAfterIds(dialect, frame);
  if (location >= kSide * kSide) {
    throw Malformed(fmt::format("a shot off the board, at location {} of 0 to 99", location));
  }
  return GridPosition::at(static_cast<int>(location / kSide), static_cast<int>(location % kSide));
}

Reply readReply(Wire dialect, const Frame& frame) {
  PayloadReader reader(frame.payload);
  const int hit = reader.byte();
  const std::uint64_t type = reader.integer(sunkTypeBytes(dialect));
  const int won = reader.byte();
  if (hit > 1 || won > 1 || type > kNothingSunk || (hit == 0 && type != kNothingSunk)) {
    throw Malformed(fmt::format("an answer that no fleet allows (hit {}, sunk type {}, won {})",
                                hit, type, won));
  }
  Shot shot{{}, hit == 1 ? Shot::Impact::HIT : Shot::Impact::NONE};
  if (type != kNothingSunk) {
    shot = {{}, Shot::Impact::SUNKEN, static_cast<std::uint8_t>(kLengthOfTypeZero - type)};
  }
  return {shot, won == 1};
}

}  // namespace battleship::net::base
