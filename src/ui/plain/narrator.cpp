#include "battleship/ui/plain/narrator.h"

#include <fmt/format.h>

#include <ostream>

#include "battleship/core/text.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/narration.h"

namespace battleship::ui {
namespace {

std::string listed(const Area& cells) {
  std::string text;
  for (const GridPosition cell : cells) text += (text.empty() ? "" : " ") + toString(cell);
  return text.empty() ? "none" : text;
}

/// The fleet of `owner` if it may be shown, and otherwise what the other side knows of it.
std::string watersOf(const GameState& state, Side owner, bool isOpen) {
  const auto& fleet = state.fleets[owner];
  if (!isOpen || !fleet) {
    return gridText(state.match.gridOf(other(owner)), whose(state, other(owner)) + " shots");
  }
  return gridText(state.match.boardOf(owner, *fleet).ownGrid(), whose(state, owner) + " fleet");
}

}  // namespace

void Narrator::tellNews(const GameState& state) {
  if (state.phase == Phase::Connecting) tellWaiting(state);
  const bool hasBegun =
      state.phase != Phase::Connecting && (state.phase != Phase::Closed || !state.events.empty());
  if (hasBegun && state.round != round_) tellRound(state);
  tellMessages(state);
  for (; eventsTold_ < state.events.size(); ++eventsTold_) {
    if (const auto line = tell(state, state.events[eventsTold_])) output_ << *line << '\n';
  }
  tellLink(state);
  if (state.end && !isEndTold_) tellEnd(state);
  if (const auto line = tellRematch(told_, state)) output_ << *line << '\n';
  told_ = state;
}

void Narrator::showGrids(const GameState& state, Side viewer) {
  output_ << '\n'
          << sideBySide(watersOf(state, viewer, true),
                        watersOf(state, other(viewer), state.end.has_value()));
  tellCounts(state, viewer);
}

void Narrator::tellPosition(const GameState& state, Side viewer) {
  if (const auto& fleet = state.fleets[viewer]) {
    output_ << fmt::format("Your ships: {}.\nHits on them: {}.\n", toString(*fleet),
                           listed(state.match.gridOf(other(viewer)).hits()));
  }
  const OpponentGrid& grid = state.match.gridOf(viewer);
  output_ << fmt::format(
      "Your misses: {}.\nYour hits on sunken ships: {}.\nYour other hits: {}.\n"
      "Lengths that may be afloat: {}.\n",
      listed(grid.misses()), listed(grid.wrecks()), listed(grid.openHits()),
      fmt::join(grid.mayBeAfloat().lengths(), " "));
  tellCounts(state, viewer);
}

void Narrator::tellWaiting(const GameState& state) {
  if (state.status != told_.status && !state.status.empty()) output_ << state.status << '\n';
  if (state.joinCommands == told_.joinCommands || state.joinCommands.empty()) return;
  output_ << "The other player can join with:\n";
  for (const std::string& command : state.joinCommands) output_ << "  " << command << '\n';
}

void Narrator::tellMessages(const GameState& state) {
  for (const Message& message : state.messages) {
    if (message.number <= lastMessage_) continue;
    output_ << tell(state, message) << '\n';
    lastMessage_ = message.number;
  }
}

void Narrator::tellRound(const GameState& state) {
  round_ = state.round;
  eventsTold_ = 0;
  isEndTold_ = false;
  const Side home = homeSide(state);
  if (state.round > 1) output_ << fmt::format("Round {}: ", state.round);
  output_ << fmt::format("{} against {}.\nRules: {} ({}).\n", state.names[home],
                         state.names[other(home)], toString(state.match.rules()),
                         describe(state.match.rules()));
}

void Narrator::tellLink(const GameState& state) {
  constexpr int kSecondsBetweenNotices = 10;
  if (!state.linkDeadline) return;
  const int left = secondsUntil(*state.linkDeadline);
  if (told_.linkDeadline && left > linkSecondsTold_ - kSecondsBetweenNotices) return;
  linkSecondsTold_ = left;
  output_ << fmt::format("The link is down: waiting {} s more for {}.\n", left,
                         state.names[other(homeSide(state))]);
}

void Narrator::tellEnd(const GameState& state) {
  isEndTold_ = true;
  showGrids(state, homeSide(state));
  for (const Side side : {homeSide(state), other(homeSide(state))}) {
    if (const auto& fleet = state.fleets[side]) {
      output_ << fmt::format("{} ships: {}\n", whose(state, side), toString(*fleet));
    }
  }
  output_ << tellResult(state) << '\n';
  for (const std::string& line : tellFairPlay(state)) output_ << line << '\n';
  output_ << fmt::format("Score: {}.\n", tellScore(state));
}

void Narrator::tellCounts(const GameState& state, Side viewer) {
  const auto countsOf = [&](Side side) {
    return fmt::format("{}: {} afloat, {}.", state.names[side],
                       counted(state.match.shipsAfloat(side), "ship"),
                       counted(state.match.shotsBy(side), "shot"));
  };
  output_ << countsOf(viewer) << ' ' << countsOf(other(viewer)) << '\n';
}

}  // namespace battleship::ui
