#include "battleship/web/matches/round_log.h"

#include <algorithm>

#include "battleship/web/state_file.h"

namespace battleship::web {
namespace {

// A power cut tears only the move that was being synced: a fleet, or a shot and an answer for each
// cell of a turn, and the end. A longer torn end has taken acknowledged moves with it.
std::size_t longestTornEnd(const Rules& rules) {
  return 1000 +
         200 * static_cast<std::size_t>(std::max(rules.fleet.ships(), rules.mostShotsATurn()));
}

}  // namespace

GameState RoundLog::begin(const std::filesystem::path& path, const LogHeader& header) {
  path_ = path;
  stamp_ = {};
  withOwnFile([&] { game_.emplace(path, header); });
  return afterWriting();
}

std::optional<GameState> RoundLog::open(const std::filesystem::path& path,
                                        const std::function<bool(const GameState&)>& isWhole) {
  close();
  path_ = path;
  if (!std::filesystem::exists(path)) return std::nullopt;
  // A file that cannot be read just now, or that a later release wrote, throws: it is not lost.
  return withOwnFile([&]() -> std::optional<GameState> {
    const kit::Journal journal = kit::readJournal(path);
    if (journal.fault || journal.format != kMatchLogFormat) return std::nullopt;
    const MatchLog log = parseMatchLog(journal);
    if (log.fault) return std::nullopt;
    GameState state;
    showRecord(state, log.record);
    if (!isWhole(state)) return std::nullopt;
    if (state.end) {
      commit_.addFound(path);
      return state;
    }
    if (currentStamp().first > journal.wholeBytes + longestTornEnd(state.match.rules())) {
      return std::nullopt;
    }
    // Opening drops a torn end, so the size to go back to is known only afterwards.
    game_.emplace(path);
    commit_.addFound(path);
    stamp_ = currentStamp();
    return afterWriting();
  });
}

GameState RoundLog::play(const std::function<void(Game&)>& move) {
  move(game_.value());
  return afterWriting();
}

RoundLog::Stamp RoundLog::currentStamp() const {
  std::error_code ignored;
  return {std::filesystem::file_size(path_, ignored),
          std::filesystem::last_write_time(path_, ignored)};
}

GameState RoundLog::afterWriting() {
  GameState state = game_->state();
  if (state.phase == Phase::Closed || state.end) close();
  if (state.phase == Phase::Closed) throw std::runtime_error(state.failure);
  const std::uintmax_t before = std::exchange(stamp_, currentStamp()).first;
  if (stamp_.first != before) commit_.add(path_, before, stamp_.first);
  return state;
}

}  // namespace battleship::web
