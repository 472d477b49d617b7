#include "battleship/tournament/reports/reports.h"

#include <fmt/core.h>

#include <array>

#include "battleship/record/files.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/games_csv.h"

namespace battleship {
namespace {

constexpr std::array kForfeits{Ending::Crash, Ending::Timeout, Ending::IllegalShot,
                               Ending::IllegalFleet, Ending::ProtocolFault};

std::string eloFields(const Elo& elo) {
  return fmt::format("{:.2f},{:.2f},{:.2f}", elo.value, elo.low, elo.high);
}

std::string rankingCsv(const TournamentResults& results) {
  std::string text = "rank,name,elo,elo_low,elo_high,games,wins,shots_to_win";
  for (const Ending reason : kForfeits) text += fmt::format(",{}", toString(reason));
  int rank = 0;
  for (const Standing& player : results.players) {
    text += fmt::format("\n{},{},{},{},{},{}", ++rank, csvField(player.name), eloFields(player.elo),
                        player.games, player.wins,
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
    text += fmt::format("{},{},{},{},{},{:.4f}\n", csvField(pair.a), csvField(pair.b), pair.wins,
                        pair.losses, eloFields(pair.elo), pair.los);
  }
  return text;
}

}  // namespace

void writeReports(const TournamentResults& results) {
  const std::filesystem::path& folder = results.settings.folder;
  replaceFile(folder / kResultsFile, resultsJson(results) + '\n');
  replaceFile(folder / kRankingFile, rankingCsv(results));
  replaceFile(folder / kPairsFile, pairsCsv(results));
  replaceFile(folder / kReportFile, reportHtml(results));
}

}  // namespace battleship
