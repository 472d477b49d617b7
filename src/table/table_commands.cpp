// What a `Table` does for each command, and when it refuses one.

#include <fmt/format.h>

#include "battleship/table/table.h"

namespace battleship::table {

void Table::requireOpen() const {
  if (isClosed_) throw IllegalMove("the host has left");
}

void Table::apply(Side side, const Command& command, Time now) {
  requireOpen();
  notePresent(side, now);
  tick(now);
  std::visit([&](const auto& chosen) { perform(side, chosen, now); }, command);
  tick(now);
}

void Table::join(const Entrant& entrant, Time now) {
  requireOpen();
  if (plan().seats.b) throw IllegalMove("the seat is taken");
  note(SecondSeated{entrant});
  notePresent(Side::B, now);
  tick(now);
}

void Table::drop(Side side, Departure how, Time now) {
  requireOpen();
  if (!series_.departures[side]) note(Departed{side, how});
  tick(now);
}

void Table::callOff(Time now) {
  requireOpen();
  if (phase() == Phase::Over) return;
  record_.reset();
  note(CalledOff{});
  tick(now);
}

void Table::perform(Side side, const Place& place, Time /*now*/) {
  if (!series_.hasOpenSeat()) return append(FleetPlaced{side, place.fleet});
  if (series_.earlyFleet) throw IllegalMove("the fleet is placed already");
  if (const auto why = whyIllegal(plan().setup.rules, place.fleet)) throw IllegalMove(*why);
  note(PlacedEarly{ordered(plan().setup.rules, place.fleet)});
}

void Table::perform(Side side, const Fire& fire, Time /*now*/) { append(Call{side, fire.cells}); }

void Table::perform(Side side, const GiveUp& giveUp, Time /*now*/) {
  append(Forfeit{side, giveUp.reason});
}

void Table::perform(Side side, const UseHint& /*hint*/, Time /*now*/) {
  if (!plan().setup.hints) throw IllegalMove("this match is played without hints");
  if (phase() != Phase::Playing || !mustMove(side)) throw IllegalMove("a hint is for your turn");
  if (record_->mayUseHint(side)) append(HintUsed{side});
}

void Table::perform(Side side, const Say& say, Time now) {
  if (series_.chatIds[side].contains(say.id)) return;
  if (!allowsChat_) throw IllegalMove("this game has no chat");
  if (series_.isFull()) throw IllegalMove("this series has had all the chat that it can hold");
  const std::string line = kit::printable(kit::trim(say.text), kMaxChatLength + 1);
  if (line.empty()) throw IllegalMove("there is nothing to say");
  if (line != kit::printable(line, kMaxChatLength)) {
    throw IllegalMove(fmt::format("a chat line has at most {} characters", kMaxChatLength));
  }
  if (!chatRate_[side].allows(now)) throw TooFast("too much chat at once: wait a second");
  note(Said{side, line, say.id});
}

void Table::perform(Side side, const OfferRematch& /*offer*/, Time /*now*/) {
  if (phase() != Phase::Over) throw IllegalMove("the match is not over");
  if (!isRematchPossible()) throw IllegalMove("this match has no rematch");
  if (!series_.wantsRematch[side]) note(RematchWanted{side});
}

void Table::perform(Side side, const Claim& /*claim*/, Time now) {
  if (!isInPlay()) throw IllegalMove("there is no match in play to claim");
  const auto time = claimTime(side);
  if (!time) throw IllegalMove("a match is claimed while it waits for an opponent who is away");
  if (now < *time) {
    throw IllegalMove(fmt::format("your opponent has {} s more to come back",
                                  std::chrono::ceil<std::chrono::seconds>(*time - now).count()));
  }
  append(Forfeit{other(side), Ending::Timeout});
}

}  // namespace battleship::table
