#include "battleship/play/local_game.h"

#include "battleship/core/errors.h"

namespace battleship {

LocalGame::LocalGame(const std::filesystem::path& log, const LogHeader& header)
    : log_(std::in_place, log, header), record_(header) {
  publish();
}

LocalGame::LocalGame(const std::filesystem::path& log) : record_(readUnfinishedMatch(log)) {
  log_.emplace(log);
  advance();
  publish();
}

void LocalGame::place(Side side, const Fleet& fleet) {
  act([&] { enter(FleetPlaced{side, fleet}); });
}

void LocalGame::fire(Side side, const Salvo& cells) {
  act([&] { enter(Call{side, cells}); });
}

void LocalGame::forfeit(Side side, Ending reason) {
  act([&] { enter(Forfeit{side, reason}); });
}

void LocalGame::useHint(Side side) {
  act([&] {
    if (record_.mayUseHint(side)) enter(HintUsed{side});
  });
}

void LocalGame::say(Side /*side*/, std::string_view /*text*/) {
  throw IllegalMove("chat is for network games");
}

void LocalGame::offerRematch(Side side) {
  act([&] {
    if (!record_.end()) throw IllegalMove("the match is not over");
    wantsRematch_[side] = true;
    const bool otherIsBot = !record_.header().players[other(side)].bot.empty();
    if (otherIsBot || wantsRematch_[other(side)]) startRematch();
  });
}

void LocalGame::leave() {
  const std::lock_guard lock(acting_);
  closed_ = true;
  log_.reset();
  update([](GameState& state) {
    state.phase = Phase::Closed;
    state.rematchPossible = false;
  });
}

void LocalGame::act(const std::function<void()>& action) {
  try {
    const std::lock_guard lock(acting_);
    if (closed_) throw IllegalMove("the game is closed");
    action();
    advance();
    publish();
  } catch (const IllegalMove&) {
    throw;
  } catch (const std::exception& error) {
    fail(error);
  }
}

void LocalGame::enter(const LogEntry& entry) {
  record_.apply(entry);
  log_->append(entry);
}

// Does all that needs no decision: the start, the answers and the end.
void LocalGame::advance() {
  const Match& match = record_.match();
  const bool bothPlaced = record_.fleets().a && record_.fleets().b;
  if (match.expected().kind == Expected::Kind::Start && bothPlaced) {
    enter(Start{record_.header().round % 2 == 1 ? Side::A : Side::B});
  }
  while (match.expected().kind == Expected::Kind::Answer) {
    enter(record_.nextAnswer(match.expected().from));
  }
  if (match.outcome() && !record_.end()) {
    enter(End{*match.outcome(), bothPlaced ? FairPlay::Proved : FairPlay::Unchecked});
  }
}

void LocalGame::startRematch() {
  const LogHeader header = rematchHeader(record_);
  log_ = MatchLogWriter(rematchLogPath(log_->path(), header.round), header);
  record_ = MatchRecord(header);
  wantsRematch_ = {};
}

void LocalGame::publish() {
  update([&](GameState& state) {
    showRecord(state, record_);
    state.logPath = shown(log_->path());
    state.resumable = !record_.end();
    state.rematchPossible = record_.end().has_value();
    state.wantsRematch = wantsRematch_;
  });
}

}  // namespace battleship
