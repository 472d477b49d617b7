#include "battleship/seat/local_game.h"

#include "battleship/core/errors.h"
#include "battleship/record/verify.h"

namespace battleship {

LocalGame::LocalGame(const std::filesystem::path& log, const LogHeader& header)
    : log_(std::in_place, log, header), record_(header) {
  if (header.kind == MatchKind::Web) log_->neverSync();
  publish();
}

LocalGame::LocalGame(const std::filesystem::path& log) : record_(readUnfinishedMatch(log)) {
  log_.emplace(log);
  if (record_.header().kind == MatchKind::Web) log_->neverSync();
  advance();
  publish();
}

void LocalGame::place(Side side, const Fleet& fleet) {
  act(side, [&] { append(FleetPlaced{side, fleet}); });
}

void LocalGame::fire(Side side, const Salvo& cells) {
  act(side, [&] { append(Call{side, cells}); });
}

void LocalGame::forfeit(Side side, Ending reason) {
  act(side, [&] { append(Forfeit{side, reason}); });
}

void LocalGame::useHint(Side side) {
  act(side, [&] {
    if (record_.mayUseHint(side)) append(HintUsed{side});
  });
}

void LocalGame::say(Side /*side*/, std::string_view /*text*/) {
  throw IllegalMove("chat is for network games");
}

void LocalGame::offerRematch(Side side) {
  act(side, [&] {
    if (!record_.end()) throw IllegalMove("the match is not over");
    wantsRematch_[side] = true;
    const bool otherIsBot = !record_.header().players[other(side)].bot.empty();
    if (otherIsBot || wantsRematch_[other(side)]) startRematch();
  });
}

void LocalGame::leave() {
  const std::lock_guard lock(moveMutex_);
  close();
}

void LocalGame::close() {
  log_.reset();
  update([](GameState& state) {
    state.phase = Phase::Closed;
    state.rematchPossible = false;
  });
}

void LocalGame::act(Side side, const std::function<void()>& action) {
  const std::lock_guard lock(moveMutex_);
  if (!log_) throw IllegalMove("the game is closed");
  const std::filesystem::path path = log_->path();
  const std::size_t sizeBefore = log_->size();
  try {
    action();
    advance();
    // A bot would make the same move again from its seed, so only a person's is waited for.
    if (record_.header().players[side].bot.empty()) log_->sync();
    publish();
  } catch (const IllegalMove&) {
    throw;
  } catch (const std::exception& error) {
    // A move takes several lines. If its first stayed, the move would be made at the next opening,
    // though its player was told that it had failed.
    std::error_code ignored;
    std::filesystem::resize_file(path, sizeBefore, ignored);
    noteFailure(error);
    close();
  }
}

void LocalGame::append(const LogEntry& entry) {
  record_.apply(entry);
  log_->append(record_.entries().back());
}

// Does all that needs no decision: the start, the answers and the end.
void LocalGame::advance() {
  const Match& match = record_.match();
  const bool bothPlaced = record_.fleets().a && record_.fleets().b;
  if (match.expected().kind == Expected::Kind::Start && bothPlaced) {
    append(Start{record_.header().round % 2 == 1 ? Side::A : Side::B});
  }
  while (match.expected().kind == Expected::Kind::Answer) {
    append(record_.nextAnswer(match.expected().from));
  }
  if (match.outcome() && !record_.end()) append(End{*match.outcome(), fairPlayShown(record_)});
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
    state.logPath = kit::escaped(log_->path());
    state.resumable = !record_.end();
    state.rematchPossible = record_.end().has_value();
    state.wantsRematch = wantsRematch_;
  });
}

}  // namespace battleship
