#include "battleship/tournament/recorder.h"

#include <fmt/format.h>

#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/packed_moves.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// After so many of a kind by one player, a forfeit gets one line, so that it cannot fill the disk.
constexpr std::uint64_t kForfeitsInFull = 1000;

}  // namespace

void Recorder::openFolder() {
  FolderReader reader(plan_.settings().folder, plan_);
  FileSizes kept;
  PackedGames series;
  while (const auto game = reader.next()) {
    series.add(*game);
    const std::uint64_t number = game->row.number;
    if (!plan_.slotOf(number).endsSeries() && number != plan_.settings().lastKeptGame) continue;
    for (std::size_t index = 0; index < series.size(); ++index) add(series[index]);
    series.clear();
    kept = reader.sizesRead();
  }
  if (reader.wasResaved()) kept.games = restoreGamesFile(plan_, scoreboard_.progress().games);
  writer_ = std::make_unique<FolderWriter>(plan_, kept);
}

void Recorder::add(GameEntry game) {
  std::string moves;
  std::string forfeit;
  // Another thread may have played this game before the one that retired its player came in.
  if (const auto retired = retirement_.retiredSide(game.row.players)) {
    game.row.outcome = {other(*retired), Ending::Retired};
    game.row.shots = {};
    if (plan_.settings().keepMoves) packMoves(moves, plan_.rules(), {});
    forfeit = fmt::format("game {}: {} {}: it had forfeited {} in a row\n", game.row.number,
                          plan_.nameOf(game.row.loser()), describeLoss(Ending::Retired),
                          kit::pluralised(std::int64_t(plan_.settings().retireAfter), "game"));
    game = {game.row, moves, forfeit};
  }
  if (game.row.isForfeit() && scoreboard_.forfeitsLike(game.row) >= kForfeitsInFull) {
    game.forfeit = game.forfeit.substr(0, game.forfeitHeadline().size() + 1);
  }
  scoreboard_.add(game);
  retirement_.add(game.row);
  if (writer_) writer_->add(game);
}

void Recorder::flush() {
  if (writer_) writer_->flush();
}

void Recorder::sync() {
  if (writer_) writer_->sync();
}

std::uint64_t settleFolder(const Plan& plan) {
  Recorder recorder(plan);
  recorder.openFolder();
  for (const std::string_view name : {kForfeitsFile, kMovesFile, kGamesFile}) {
    const auto path = plan.settings().folder / name;
    if (std::filesystem::exists(path)) kit::syncData(path);
  }
  return recorder.scoreboard().progress().games;
}

}  // namespace battleship
