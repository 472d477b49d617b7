#include "battleship/seat/local_game.h"

namespace battleship::seat {

LocalGame::LocalGame(const std::filesystem::path& log, const LogHeader& header)
    : Game(Side::A), table_(table::planOf(header, log), tableOptions()) {
  start();
}

LocalGame::LocalGame(const std::filesystem::path& log, MatchRecord record)
    : Game(Side::A), table_(table::planOf(record.header(), log), tableOptions()), log_(log) {
  table_.resume(std::move(record));
  start();
}

void LocalGame::start() {
  table_.allowChat(false);
  table_.tick(std::chrono::steady_clock::now());
  store();
  show();
}

void LocalGame::send(Side side, const table::Command& command) {
  const std::lock_guard lock(tableMutex_);
  if (!log_) throw IllegalMove("the game is closed");
  table_.apply(side, command, std::chrono::steady_clock::now());
  const std::filesystem::path path = log_->path();
  const std::size_t sizeBefore = log_->size();
  try {
    store();
    // A bot would make the same move again from its seed, so only a person's is waited for.
    if (!table_.plan().seats[side]->isBot()) log_->sync();
    show();
  } catch (const std::exception& error) {
    // A move takes several lines. If its first stayed, the move would be made at the next opening,
    // though its player was told that it had failed.
    std::error_code ignored;
    std::filesystem::resize_file(path, sizeBefore, ignored);
    log_.reset();
    noteFailure(error.what(), failureKindOf(error));
    markClosed();
  }
}

void LocalGame::warn(std::string_view text) {
  const std::lock_guard lock(tableMutex_);
  table_.notify(Message::Kind::Warning, text);
  if (log_) show();
}

void LocalGame::leave() {
  const std::lock_guard lock(tableMutex_);
  log_.reset();
  markClosed();
}

void LocalGame::store() {
  for (table::Entry& entry : table_.takeEntries()) {
    if (auto* header = std::get_if<LogHeader>(&entry)) {
      header->started = kit::timestamp();
      log_ = MatchLogWriter(table_.series().logs.back(), *header);
    }
    if (const auto* line = std::get_if<LogEntry>(&entry)) log_->append(*line);
  }
}

void LocalGame::show() {
  publish(table_, {.logPath = kit::escaped(log_->path()), .resumable = table_.isInPlay()});
}

}  // namespace battleship::seat
