#include "battleship/ui/sheet/sheet_controller.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/percent.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/notation/shot_list.h"
#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/plain/plain_commands.h"
#include "kit/overloaded.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::ui {
namespace {

std::string describe(const SheetEntry& step) {
  return std::visit(
      kit::Overloaded{
          [](const TheirShot& theirs) { return "their shot at " + toString(theirs.cell); },
          [](const MyShot& mine) { return "your shot " + toString(mine.shot); },
          [](const AnswerCorrected& fixed) { return "the correction " + toString(fixed.shot); },
          [](const auto&) { return std::string("the last change to your fleet"); },
      },
      step);
}

}  // namespace

SheetController::SheetController(SavedSheet& saved, std::uint64_t seed)
    : saved_(saved), seed_(seed) {
  checkAnswers();
}

SheetReply SheetController::run(std::string_view line) {
  const kit::TypedCommand command(kit::plainTypography(line));
  if (command.word == "they") return answer(parseCells(command.rest));
  if (command.word == "me") return record(parseShot(command.rest, sheet().rules(), shipNames()));
  if (command.word == "fix") return correct(parseShot(command.rest, sheet().rules(), shipNames()));
  if (command.word == "hint") {
    const Odds chances = odds();
    return {{toString(chances.best)}, {hintText(chances)}};
  }
  if (command.word == "undo") return undo();
  // A file's name must stay as it was typed.
  if (command.word == "load") return place(line);
  if (command.word == "place" && kit::toLower(command.rest) == "random") return place("random");
  if (command.isAnyOf({"place", "random", "auto", "clear", "remove", "move"})) {
    return place(command.word + ' ' + command.rest);
  }
  throw InputError(fmt::format("{} is no command: try place, they, me, hint, undo, show or help",
                               kit::quote(command.word)));
}

SheetReply SheetController::place(std::string_view line) {
  seat::FleetDraft draft(sheet().rules(), Random::derive(seed_, drafts_++));
  draft.add(sheet().board().ownGrid().ships());
  editDraft(draft, line);
  return arrange(draft.ships());
}

SheetReply SheetController::arrange(const Fleet& ships) {
  saved_.apply(ShipsArranged{ships});
  const auto missing = missingShips(sheet().rules(), ships).lengths();
  if (!missing.empty()) return {{}, {"Lengths still to place: " + kit::joined(missing, " ") + '.'}};
  if (!sheet().rules().namesHits()) return {{}, {"Your fleet is complete."}};
  return {
      {},
      {"Your fleet is complete: " + table::fleetText(sheet().rules(), ships, shipNames()) + '.'}};
}

SheetReply SheetController::answer(const Salvo& cells) {
  const auto earlier = [](const Sheet& on, GridPosition cell) {
    const auto& shots = on.theirShots();
    const auto found = std::find_if(shots.begin(), shots.end(),
                                    [&](const Shot& shot) { return shot.position == cell; });
    return found == shots.end() ? std::nullopt : std::optional(*found);
  };
  // A salvo is taken whole or not at all.
  Sheet trial = sheet();
  for (const GridPosition cell : cells) {
    if (!earlier(trial, cell)) trial.apply(TheirShot{cell});
  }
  SheetReply reply;
  for (const GridPosition cell : cells) {
    const bool isRepeat = earlier(sheet(), cell).has_value();
    if (isRepeat) {
      reply.notices.push_back(
          fmt::format("They have fired at {} before; that was the answer.", toString(cell)));
    } else {
      saved_.apply(TheirShot{cell});
    }
    const Shot shot = earlier(sheet(), cell).value();
    reply.answers.push_back(answerText(shot));
    reply.shots.push_back(shot);
    const std::string struck =
        table::struckText(sheet().rules(), shot, table::Shooter::Opponent, shipNames());
    if (!struck.empty()) reply.notices.push_back(struck);
    if (!isRepeat && shot.isSinking() && sheet().isLost()) {
      reply.notices.emplace_back("That was your last ship: they win.");
      break;
    }
  }
  return reply;
}

SheetReply SheetController::record(const Shot& shot) {
  SheetReply reply = applyAnswer(MyShot{shot});
  const std::string struck =
      table::struckText(sheet().rules(), shot, table::Shooter::You, shipNames());
  if (!struck.empty() && !impossibility_) reply.notices.insert(reply.notices.begin(), struck);
  if (!shot.isSinking() || impossibility_) return reply;
  const Sinking& sinking = sheet().board().opponentGrid().sinkings().back();
  if (!sinking.isKnown()) {
    std::vector<std::string> readings;
    for (const Ship& ship : sinking.readings) readings.push_back(toString(ship));
    reply.notices.push_back(fmt::format("That ship lay at {}.", kit::joined(readings, " or ")));
  }
  if (sheet().isWon()) reply.notices.emplace_back("That was their last ship: you win.");
  return reply;
}

SheetReply SheetController::correct(const Shot& shot) { return applyAnswer(AnswerCorrected{shot}); }

SheetReply SheetController::undo() {
  const std::string last = sheet().steps().empty() ? "" : describe(sheet().steps().back());
  SheetReply reply = applyAnswer(Undo{});
  reply.notices.insert(reply.notices.begin(), fmt::format("Took back {}.", last));
  return reply;
}

SheetReply SheetController::applyAnswer(const SheetEntry& entry) {
  const Fleet known = sheet().board().opponentGrid().sunkenShips();
  const bool wasImpossible = impossibility_.has_value();
  saved_.apply(entry);
  checkAnswers();
  if (impossibility_) return {{}, {*impossibility_}};

  SheetReply reply;
  if (wasImpossible) reply.notices.emplace_back("Their answers fit a fleet again.");
  for (const Ship& ship : sheet().board().opponentGrid().sunkenShips()) {
    if (known.contains(ship)) continue;
    reply.notices.push_back(fmt::format("You have sunk their ship {}.", toString(ship)));
  }
  return reply;
}

void SheetController::checkAnswers() {
  const OpponentGrid& grid = sheet().board().opponentGrid();
  impossibility_.reset();
  if (grid.shots().empty() || watch_.check(grid) != Verdict::Impossible) return;
  const std::size_t index =
      firstImpossibleShot(grid.rules(), grid.shots()).value_or(grid.shots().size() - 1);
  const std::string cause =
      fitsUnderOtherNames(grid.rules(), grid.shots(), shipNames())
          ? ", unless their ships' names differ: " + otherNamesAdvice(shipNames())
          : ": that answer or an earlier one is wrong";
  impossibility_ = fmt::format("Their answers are impossible from your shot {} on ({}){}.",
                               index + 1, toString(grid.shots()[index]), cause);
}

Odds SheetController::odds() const {
  if (impossibility_) {
    throw InputError("there is no hint while their answers fit no fleet: undo or fix one");
  }
  if (sheet().isWon()) throw InputError("all of their ships are sunk");
  Odds odds = computeOdds(sheet().board().opponentGrid(), Effort::Quick, seed_);
  if (!odds.best.isValid()) throw InputError("no cell is left to fire at");
  return odds;
}

std::string hintText(const Odds& odds) {
  return fmt::format("{} holds a ship with a chance of {}.", toString(odds.best),
                     percent(odds.at(odds.best)));
}

}  // namespace battleship::ui
