#include "battleship/tournament/worker.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/play/referee.h"
#include "battleship/play/strategy_player.h"
#include "battleship/tournament/packed_moves.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr int kErrorLinesShown = 24;
constexpr std::chrono::milliseconds kIdleMemoryInterval{500};

}  // namespace

Worker::~Worker() {
  for (Seat& seat : seats_) seat.vacate();
}

void Worker::seatEveryone() {
  for (const std::size_t player : shared_.plan.roster()) fill(player);
}

void Worker::fill(std::size_t player) {
  Seat& seat = seats_[player];
  const PlayerSpec& spec = shared_.plan.players()[player];
  if (!spec.isOutside()) {
    seat.player = makePlayer(shared_.registry, spec);
    seat.learns = learns(shared_.registry, kit::trim(spec.text));
    return;
  }
  BotOptions options{.limits = shared_.plan.settings().limits,
                     .cancel = &shared_.stop,
                     .memoryMegabytes = shared_.plan.settings().memoryMegabytes,
                     .directory = shared_.directories.at(spec.name)};
  if (!shared_.sandboxes.empty()) options.sandbox = shared_.sandboxes.at(spec.name);
  seat.allErrors.clear();
  options.onErrorOutput = [this, &seat, player](std::string_view text) {
    seat.errors.add(text);
    seat.allErrors.add(text);
    shared_.errorLogs.add(player, seat.game, text);
    if (shared_.onTraffic) shared_.onTraffic(player, '!', text);
  };
  options.onLine = [this, &seat, player](char direction, std::string_view line) {
    if (line != "quit") seat.transcript.add(direction, line);
    if (shared_.onTraffic) shared_.onTraffic(player, direction, line);
  };
  auto bot = readAt(spec.name, [&] { return std::make_unique<BotPlayer>(spec.command, options); });
  seat.bot = bot.get();
  seat.player = std::move(bot);
}

Player* Worker::prepare(const Slot& slot, Side side, std::uint64_t game) {
  Seat& seat = seats_[slot.players[side]];
  // A series that a retirement cut short has left its players seated.
  if (seat.series != 0 && seat.series != slot.series) seat.vacate();
  seat.game = game;
  if (seat.bot == nullptr || !seat.bot->hasIdleFault()) {
    seat.errors.clear();
    seat.transcript.clear();
  }
  if (!seat.player) fill(slot.players[side]);
  seat.series = slot.series;
  if (seat.bot != nullptr) {
    seat.bot->setEncounter({std::to_string(shared_.plan.numberOf(slot.players[other(side)])),
                            slot.series > 0 ? std::to_string(slot.series) : ""});
  }
  return seat.player.get();
}

GameEntry Worker::play(std::uint64_t game) {
  const Plan& plan = shared_.plan;
  const Slot slot = plan.slotOf(game);
  if (plan.settings().memoryMegabytes > 0) checkIdleMemory();
  const RefereedGame played =
      refereeGame(plan.rules(), {prepare(slot, Side::A, game), prepare(slot, Side::B, game)},
                  plan.seed().seedsOfGame(slot.seedNumber));
  const GameRow row{game, slot.players, played.outcome, played.shots};

  moves_.clear();
  forfeit_.clear();
  if (plan.settings().keepMoves) packMoves(moves_, plan.rules(), played);
  if (row.isForfeit()) {
    Seat& loser = seats_[row.loser()];
    const bool failedOnEnd = loser.bot != nullptr && loser.bot->failedOnEnd();
    // Whatever state led to the forfeit must not spoil the next game.
    loser.vacate();
    explainForfeit(row, played.fault, failedOnEnd);
  }
  for (const Side side : kSides) {
    // Outside a series, what a strategy had learnt would depend on which thread played what.
    Seat& seat = seats_[slot.players[side]];
    if (slot.endsSeries() && (slot.series > 0 || seat.learns)) seat.vacate();
  }
  return {row, moves_, forfeit_};
}

void Worker::explainForfeit(const GameRow& row, const std::string& fault, bool failedOnEnd) {
  forfeit_ = fmt::format("game {}: {} {}: {}\n", row.number, shared_.plan.nameOf(row.loser()),
                         describeLoss(row.outcome.reason), kit::printable(fault, 500));
  const Seat& seat = seats_[row.loser()];
  const kit::OutputTail& errors = failedOnEnd ? seat.allErrors : seat.errors;
  for (const std::string& line : errors.lastLines(kErrorLinesShown)) {
    forfeit_ += fmt::format("    | {}\n", line);
  }
  for (const std::string& line :
       failedOnEnd ? seat.transcript.linesToEnd() : seat.transcript.lines()) {
    forfeit_ += fmt::format("    {}\n", line);
  }
}

// In a large field a bot waits long for its next game, and a thread of its own may grow meanwhile.
void Worker::checkIdleMemory() {
  if (std::chrono::steady_clock::now() < nextMemoryCheck_) return;
  for (Seat& seat : seats_) {
    if (seat.bot != nullptr) seat.bot->checkIdleMemory();
  }
  nextMemoryCheck_ = std::chrono::steady_clock::now() + kIdleMemoryInterval;
}

}  // namespace battleship
