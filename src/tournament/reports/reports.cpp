#include "battleship/tournament/reports/reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/html/pages.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/folder_writer.h"
#include "battleship/tournament/scoreboard.h"
#include "kit/process/paths.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::array kForfeits{Ending::Crash,        Ending::Timeout,       Ending::IllegalShot,
                               Ending::IllegalFleet, Ending::ProtocolFault, Ending::Memory,
                               Ending::Retired};

std::string eloFields(const Elo& elo) {
  return fmt::format("{:.2f},{:.2f},{:.2f}", elo.value, elo.low, elo.high);
}

std::string rankingCsv(const TournamentResults& results) {
  std::string text = "rank,name,elo,elo_low,elo_high,games,wins,shots_to_win";
  for (const Ending reason : kForfeits) text += fmt::format(",{}", toString(reason));
  for (const Standing& player : results.players) {
    text += fmt::format("\n{},{},{},{},{},{}", player.rank, kit::csvField(player.name),
                        eloFields(player.elo), player.games, player.wins,
                        player.shotsToWin ? fmt::format("{:.2f}", *player.shotsToWin) : "");
    for (const Ending reason : kForfeits) {
      text += fmt::format(",{}", player.forfeits.contains(reason) ? player.forfeits.at(reason) : 0);
    }
  }
  return text + '\n';
}

std::string pairsCsv(const TournamentResults& results) {
  std::string text = "a,b,wins,losses,elo,elo_low,elo_high,los\n";
  for (const HeadToHead& pair : results.pairs) {
    text += fmt::format("{},{},{},{},{},{:.4f}\n", kit::csvField(pair.a), kit::csvField(pair.b),
                        pair.wins, pair.losses, eloFields(pair.elo), pair.los);
  }
  return text;
}

/// There may be thousands, and resuming writes them anew, so none waits for the disk.
void writeReport(const std::filesystem::path& path, std::string text) {
  std::filesystem::create_directory(path.parent_path());
  GrowingFile file(path, 0);
  file.buffer() = std::move(text);
  file.flush();
}

/// The pages have no review, which would take seconds for each.
void writeGamePages(const Plan& plan, const PackedGames& games) {
  for (std::size_t index = 0; index < games.size(); ++index) {
    const GameEntry game = games[index];
    try {
      writeReport(plan.settings().folder / kReplaysFolder / fmt::format("{}.html", game.row.number),
                  html::replayPage(Replay::of(recordOf(plan, game)), {}, false, ShipNames::Classic,
                                   fmt::format("../{}", kReportFile)));
    } catch (const IllegalMove& error) {
      throw InputError(fmt::format("game {} is damaged: {}", game.row.number, error.what()));
    }
  }
}

/// Those of an earlier stop may no longer be the shortest or the longest.
void removeGamePages(const std::filesystem::path& folder) {
  for (const std::filesystem::path& page : kit::childrenOf(folder)) {
    if (page.extension() == ".html" && kit::parseUnsigned(page.stem().native()))
      std::filesystem::remove(page);
  }
}

/// The rows of `games.csv` keep their names, so this tells a reader which of them to pass over.
void writeUncounted(const Plan& plan, const TournamentResults& results) {
  const auto path = plan.settings().folder / kUncountedFile;
  std::filesystem::remove(path);
  if (results.uncountedGames == 0) return;
  GrowingFile file(path, 0);
  file.buffer() = "game\n";
  for (std::uint64_t game = 1; game <= results.games + results.uncountedGames; ++game) {
    if (!plan.counts(plan.playersOf(game))) file.buffer() += std::to_string(game) + '\n';
    if (game % 100'000 == 0) file.flush();
  }
  file.flush();
}

void writeEntrantPages(const Plan& plan, const TournamentResults& results) {
  const auto pageOf = [&](std::size_t player) {
    return plan.settings().folder / kEntrantsFolder / (plan.fileNameOf(player) + ".html");
  };
  for (std::size_t player = 0; player < plan.players().size(); ++player) {
    if (!plan.placeOf(player)) std::filesystem::remove(pageOf(player));
  }
  for (const std::size_t player : plan.roster()) {
    const auto standing = std::ranges::find(results.players, plan.nameOf(player), &Standing::name);
    writeReport(pageOf(player), entrantHtml(results, *standing));
  }
}

}  // namespace

TournamentResults writeReports(const Plan& plan, const Scoreboard& scoreboard,
                               MixedReleases mixed) {
  TournamentResults results = scoreboard.results();
  results.mixedReleases = std::move(mixed);
  const std::filesystem::path& folder = results.settings.folder;
  writeReport(folder / kResultsFile, resultsJson(results) + '\n');
  writeReport(folder / kRankingFile, rankingCsv(results));
  writeReport(folder / kPairsFile, pairsCsv(results));
  writeReport(folder / kReportFile, reportHtml(results));
  writeUncounted(plan, results);
  writeEntrantPages(plan, results);
  removeGamePages(folder / kReplaysFolder);
  if (results.settings.keepMoves) writeGamePages(plan, scoreboard.highlights());
  return results;
}

}  // namespace battleship
