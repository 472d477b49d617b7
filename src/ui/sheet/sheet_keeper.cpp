#include "battleship/ui/sheet/sheet_keeper.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/core/overloaded.h"
#include "battleship/core/shot_list.h"
#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"
#include "battleship/ui/line_reader.h"
#include "battleship/ui/plain/plain_placing.h"

namespace battleship::ui {
namespace {

std::string describe(const SheetEntry& step) {
  return std::visit(
      Overloaded{
          [](const TheirShot& theirs) { return "their shot at " + toString(theirs.cell); },
          [](const MyShot& mine) { return "your shot " + toString(mine.shot); },
          [](const AnswerCorrected& fixed) { return "the correction " + toString(fixed.shot); },
          [](const auto&) { return std::string("the last change to your fleet"); },
      },
      step);
}

bool isPlacing(const TypedCommand& command) {
  constexpr std::array kWords{"place", "random", "auto", "clear", "load", "remove", "move"};
  return std::find(kWords.begin(), kWords.end(), command.word) != kWords.end();
}

}  // namespace

SheetKeeper::SheetKeeper(SavedSheet& saved, std::uint64_t seed) : saved_(saved), seed_(seed) {
  checkAnswers();
}

SheetReply SheetKeeper::run(std::string_view line) {
  const TypedCommand command(plainTypography(line));
  if (command.word == "they") return answer(parseCells(command.rest));
  if (command.word == "me") return record(parseShot(command.rest));
  if (command.word == "fix") return correct(parseShot(command.rest));
  if (command.word == "hint") return hint();
  if (command.word == "undo") return undo();
  // A file's name must stay as it was typed.
  if (command.word == "load") return place(line);
  if (command.word == "place" && toLower(command.rest) == "random") return place("random");
  if (isPlacing(command)) return place(command.word + ' ' + command.rest);
  throw InputError(fmt::format("{} is no command: try place, they, me, hint, undo, show or help",
                               quote(command.word)));
}

SheetReply SheetKeeper::place(std::string_view line) {
  FleetDraft draft(sheet().rules(), Random::derive(seed_, drafts_++));
  draft.add(sheet().board().ownGrid().ships());
  editDraft(draft, line);
  return arrange(draft.ships());
}

SheetReply SheetKeeper::arrange(const Fleet& ships) {
  saved_.apply(ShipsArranged{ships});
  const auto missing = missingShips(sheet().rules(), ships).lengths();
  if (missing.empty()) return {{}, {"Your fleet is complete."}};
  return {{}, {fmt::format("Lengths still to place: {}.", fmt::join(missing, " "))}};
}

SheetReply SheetKeeper::answer(const Salvo& cells) {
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
    if (!isRepeat && shot.isSinking() && sheet().isLost()) {
      reply.notices.emplace_back("That was your last ship: they win.");
      break;
    }
  }
  return reply;
}

SheetReply SheetKeeper::record(const Shot& shot) {
  SheetReply reply = reconsider(MyShot{shot});
  if (!shot.isSinking() || impossibility_) return reply;
  const Sinking& sinking = sheet().board().opponentGrid().sinkings().back();
  if (!sinking.isKnown()) {
    std::vector<std::string> readings;
    for (const Ship& ship : sinking.readings) readings.push_back(toString(ship));
    reply.notices.push_back(fmt::format("That ship lay at {}.", fmt::join(readings, " or ")));
  }
  if (sheet().isWon()) reply.notices.emplace_back("That was their last ship: you win.");
  return reply;
}

SheetReply SheetKeeper::correct(const Shot& shot) { return reconsider(AnswerCorrected{shot}); }

SheetReply SheetKeeper::undo() {
  const std::string last = sheet().steps().empty() ? "" : describe(sheet().steps().back());
  SheetReply reply = reconsider(Undo{});
  reply.notices.insert(reply.notices.begin(), fmt::format("Took back {}.", last));
  return reply;
}

SheetReply SheetKeeper::reconsider(const SheetEntry& entry) {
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

void SheetKeeper::checkAnswers() {
  const OpponentGrid& grid = sheet().board().opponentGrid();
  impossibility_.reset();
  if (grid.shots().empty() || watch_.check(grid) != Verdict::Impossible) return;
  const std::size_t index =
      firstImpossibleShot(grid.rules(), grid.shots()).value_or(grid.shots().size() - 1);
  impossibility_ = fmt::format(
      "Their answers are impossible from your shot {} on ({}): that answer or an earlier one is "
      "wrong.",
      index + 1, toString(grid.shots()[index]));
}

Odds SheetKeeper::odds() const {
  if (impossibility_) {
    throw InputError("there is no hint while their answers fit no fleet: undo or fix one");
  }
  if (sheet().isWon()) throw InputError("all of their ships are sunk");
  Odds odds = computeOdds(sheet().board().opponentGrid(), Effort::Quick, seed_);
  if (!odds.best.isValid()) throw InputError("no cell is left to fire at");
  return odds;
}

SheetReply SheetKeeper::hint() const {
  const Odds chances = odds();
  return {{toString(chances.best)}, {tellHint(chances)}};
}

std::string tellHint(const Odds& odds) {
  return fmt::format("{} holds a ship with a chance of {:.0f}%.", toString(odds.best),
                     100 * odds.at(odds.best));
}

}  // namespace battleship::ui
