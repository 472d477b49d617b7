#include "battleship/table/series.h"

#include "battleship/core/random.h"
#include "kit/overloaded.h"

namespace battleship::table {
namespace {

// A server hands a finished log, with its seeds, to the bot's opponent. So there each round has a
// seed of its own, which tells nothing of the next.
bool publishesSeeds(const Plan& plan) { return plan.kind == MatchKind::Web && !plan.owner; }

}  // namespace

void Series::apply(const SeriesEntry& entry) {
  const kit::Overloaded fold{
      [&](const SecondSeated& seated) { plan.seats.b = seated.entrant; },
      [&](const PlacedEarly& placed) { earlyFleet = placed.fleet; },
      [&](const Said& said) {
        if (!said.id.empty()) chatIds[said.by].insert(said.id);
      },
      [&](const RematchWanted& wish) { wantsRematch[wish.by] = true; },
      [&](const RoundBegun& begun) {
        logs.push_back(begun.log);
        logStage = LogStage::Due;
        score = begun.score;
        earlyFleet.reset();
        clock.reset();
        wantsRematch = {};
      },
      [&](const ClockStarted& started) { clock = started; },
      [&](const Departed& departed) { departures[departed.by] = departed.how; },
      [&](const CalledOff&) {
        isCalledOff = true;
        logStage = LogStage::Lost;
        voidRounds.insert(round());
      },
      [&](const LogReached& reached) {
        logStage = reached.stage;
        if (logStage == LogStage::Lost) voidRounds.insert(round());
      },
  };
  std::visit(fold, entry);
  if (!std::holds_alternative<LogReached>(entry)) ++changes;
}

LogHeader Series::header() const {
  LogHeader header{.kind = plan.kind,
                   .rules = plan.setup.rules,
                   .players = {plan.seats.a.value().player, plan.seats.b.value().player},
                   .owner = plan.owner,
                   .round = round(),
                   .score = score,
                   .delayMilliseconds = plan.setup.delayMilliseconds,
                   .network = plan.network};
  for (const Side side : kSides) {
    if (publishesSeeds(plan)) header.players[side].seed = botSeed(side);
  }
  return header;
}

std::uint64_t Series::botSeed(Side side) const {
  const std::uint64_t seed = plan.seats[side].value().player.seed;
  const auto number = static_cast<std::uint64_t>(round());
  if (publishesSeeds(plan)) return unguessableSeed(seed, number);
  return number == 1 ? seed : Random::derive(seed, number);
}

}  // namespace battleship::table
