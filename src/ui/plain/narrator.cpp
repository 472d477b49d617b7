#include "battleship/ui/plain/narrator.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "battleship/core/wording.h"
#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/console_view.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

std::string cellList(const Area& cells) { return cells.empty() ? "none" : spaced(cells); }

/// The fleet of `owner` if the view has it, and otherwise what the other side knows of it.
std::string gridOf(const seat::View& view, Side owner) {
  if (const auto& fleet = view.fleets[owner]) {
    return gridText(view.match.boardOf(owner, *fleet).ownGrid(), whose(view, owner) + " fleet");
  }
  return gridText(view.match.gridOf(other(owner)), whose(view, other(owner)) + " shots");
}

}  // namespace

void Narrator::printNews(const seat::View& view) {
  if (view.phase == Phase::Connecting) printWaiting(view);
  const bool hasBegun =
      view.phase != Phase::Connecting && (view.phase != Phase::Closed || !view.events.empty());
  if (hasBegun && std::exchange(round_, view.round) != view.round) printRound(view);
  for (const Message& message : view.messages) {
    if (message.number > lastMessage_) printLine(messageText(view, message));
    lastMessage_ = std::max(lastMessage_, message.number);
  }
  for (std::size_t index = printed_.events.size(); index < view.events.size(); ++index) {
    printLine(eventText(view, view.events[index], shipNames()));
  }
  printAbsence(view);
  if (view.end && !printed_.end) printEnd(view);
  if (rematchText(view) != rematchText(printed_)) printLine(rematchText(view));
  printed_ = view;
}

void Narrator::printGrids(const seat::View& view, Side side) {
  output_ << '\n' << sideBySide(gridOf(view, side), gridOf(view, other(side)));
  printCounts(view, side);
}

void Narrator::printPosition(const seat::View& view, Side side) {
  if (const auto& fleet = view.fleets[side]) {
    output_ << fmt::format("Your ships: {}.\nHits on them: {}.\n",
                           table::fleetText(view.match.rules(), *fleet, shipNames()),
                           cellList(view.match.gridOf(other(side)).hits()));
  }
  const OpponentGrid& grid = view.match.gridOf(side);
  output_ << fmt::format(
      "Your misses: {}.\nYour hits on sunken ships: {}.\nYour other hits: {}.\n"
      "Lengths that may be afloat: {}.\n",
      cellList(grid.misses()), cellList(grid.wrecks()), cellList(grid.openHits()),
      kit::joined(grid.mayBeAfloat().lengths(), " "));
  printCounts(view, side);
}

void Narrator::printLine(const std::string& line) {
  if (!line.empty()) output_ << line << '\n';
}

void Narrator::printAbsence(const seat::View& view) {
  constexpr int kSecondsBetweenNotices = 10;
  const std::string text = absenceText(view);
  const auto deadline = view.linkDeadline ? view.linkDeadline : view.claimTime;
  std::optional<int> notice;
  if (!text.empty()) notice = -1;
  if (deadline) {
    notice = (seat::secondsUntil(*deadline) + kSecondsBetweenNotices - 1) / kSecondsBetweenNotices;
  }
  if (std::exchange(absenceNotice_, notice) != notice) printLine(text);
  const Side opponent = other(view.home());
  if (printed_.isAway[opponent] && !view.isAway[opponent] && view.phase < Phase::Over) {
    printLine(view.names[opponent] + " is back.");
  }
}

void Narrator::printWaiting(const seat::View& view) {
  if (view.status != printed_.status) printLine(view.status);
  if (view.webLink != printed_.webLink && !view.webLink.empty()) {
    printLine("In a browser, open " + view.webLink);
    for (const std::string& link : view.otherWebLinks) printLine("  or " + link);
  }
  if (view.joinCommands == printed_.joinCommands || view.joinCommands.empty()) return;
  output_ << "The other player can join with:\n";
  for (const std::string& command : view.joinCommands) printLine("  " + command);
}

void Narrator::printRound(const seat::View& view) {
  printed_ = seat::View();
  if (view.round > 1) output_ << fmt::format("Round {}: ", view.round);
  output_ << fmt::format("{} against {}.\nRules: {} ({}).\n", view.names[view.home()],
                         view.names[other(view.home())], toString(view.match.rules()),
                         describe(view.match.rules()));
}

void Narrator::printEnd(const seat::View& view) {
  printGrids(view, view.home());
  for (const Side side : {view.home(), other(view.home())}) {
    if (const auto& fleet = view.fleets[side]) {
      output_ << fmt::format("{} ships: {}\n", whose(view, side),
                             table::fleetText(view.match.rules(), *fleet, shipNames()));
    }
  }
  printLine(statusText(view));
  for (const std::string& line : fairPlayLines(view)) printLine(line);
  output_ << fmt::format("Score: {}.\n", scoreText(view));
}

void Narrator::printCounts(const seat::View& view, Side side) {
  const auto countsOf = [&](Side owner) {
    return fmt::format("{}: {} afloat, {}.", view.names[owner],
                       kit::pluralised(view.match.shipsAfloat(owner), "ship"),
                       kit::pluralised(view.match.shotsBy(owner), "shot"));
  };
  printLine(countsOf(side) + ' ' + countsOf(other(side)));
  if (!view.end) printLine(table::damageText(view.match.gridOf(side), shipNames()));
}

}  // namespace battleship::ui
