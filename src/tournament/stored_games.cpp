#include "battleship/tournament/stored_games.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/own_grid.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/folder_reader.h"
#include "battleship/tournament/manifest.h"
#include "battleship/tournament/packed_moves.h"
#include "kit/files/files.h"
#include "kit/process/paths.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

LogHeader headerOf(const Plan& plan, const GameRow& row) {
  LogHeader header{.kind = MatchKind::Tournament, .rules = plan.rules()};
  const auto seeds = plan.seedsOf(row.number);
  for (const Side side : kSides) {
    const PlayerSpec& player = plan.players()[row.players[side]];
    header.players[side] = {player.name, player.text, seeds[side]};
  }
  return header;
}

/// Turns the calls back into turns and answers, until the side to move has none left.
void replayCalls(MatchRecord& record, const GameMoves& moves) {
  const Match& match = record.match();
  PerSide<OwnGrid> waters{OwnGrid(match.rules(), moves.fleets.a),
                          OwnGrid(match.rules(), moves.fleets.b)};
  PerSide<std::size_t> used;
  record.apply(Start{Side::A});
  while (!match.outcome()) {
    const Expected due = match.expected();
    if (due.kind == Expected::Kind::Answer) {
      record.apply(Answer{due.from, waters[due.from].takeBlow(match.unanswered().front())});
      continue;
    }
    Call call{due.from, {}};
    while (std::ssize(call.cells) < due.cells) {
      if (used[due.from] == moves.calls[due.from].size()) return;
      call.cells.add(moves.calls[due.from][used[due.from]++]);
    }
    record.apply(call);
  }
}

}  // namespace

MatchRecord recordOf(const Plan& plan, const GameEntry& game) {
  const GameRow& row = game.row;
  const GameMoves moves = unpackMoves(game.moves, plan.rules());
  MatchRecord record(headerOf(plan, row));
  for (const Side side : kSides) {
    if (!moves.fleets[side].empty()) record.apply(FleetPlaced{side, moves.fleets[side]});
  }
  if (record.fleets().a && record.fleets().b) replayCalls(record, moves);
  if (row.isForfeit()) record.apply(Forfeit{other(row.outcome.winner), row.outcome.reason});
  if (!game.forfeit.empty()) record.apply(Note{kit::printable(game.forfeitHeadline(), 600)});

  const Match& match = record.match();
  if (match.outcome() != row.outcome ||
      row.shots != PerSide<int>{match.shotsBy(Side::A), match.shotsBy(Side::B)}) {
    throw IllegalMove(fmt::format("its moves do not give the result in {}", kGamesFile));
  }
  record.apply(End{row.outcome});
  return record;
}

bool isTournamentFolder(const std::filesystem::path& path) {
  return kit::isRegularFile(path / kManifestFile);
}

MatchRecord openTournamentGame(const std::filesystem::path& folder, std::uint64_t number) {
  const Plan plan(Manifest::read(folder).settings);
  if (!plan.settings().keepMoves) {
    throw InputError(
        fmt::format("{} has no moves to replay: it was run with --no-moves", kit::escaped(folder)));
  }
  FolderReader reader(folder, plan);
  try {
    return recordOf(plan, reader.find(number));
  } catch (const IllegalMove& error) {
    throw InputError(
        fmt::format("game {} in {} is damaged: {}", number, kit::escaped(folder), error.what()));
  }
}

}  // namespace battleship
