#include "battleship/tournament/reports/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "battleship/core/text.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/plan.h"

namespace battleship {
namespace {

constexpr const char* kNone = "-";

std::optional<double> shareOf(std::uint64_t wins, std::uint64_t games) {
  if (games == 0) return std::nullopt;
  return static_cast<double>(wins) / static_cast<double>(games);
}

std::string percent(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", 100 * *share) : kNone;
}

std::string interval(const Elo& elo) {
  return fmt::format("{} to {}", signedElo(elo.low), signedElo(elo.high));
}

bool isSweep(const HeadToHead& pair) { return (pair.wins == 0) != (pair.losses == 0); }

std::uint64_t forfeitsOf(const Standing& player) {
  std::uint64_t total = 0;
  for (const auto& [reason, count] : player.forfeits) total += count;
  return total;
}

std::string sprtRemark(const TournamentResults& results) {
  const Sprt& sprt = *results.settings.sprt;
  const SprtState& state = *results.sprt;
  const std::string figures =
      fmt::format("LLR {:.2f}, bounds {:.2f} and {:.2f}", state.llr, state.lower, state.upper);
  if (state.verdict == SprtState::Verdict::Undecided) {
    return fmt::format("SPRT: undecided between {:g} and {:g} Elo ({}).", sprt.elo0, sprt.elo1,
                       figures);
  }
  const bool passed = state.verdict == SprtState::Verdict::H1;
  const HeadToHead& pair = results.pairs.front();
  return fmt::format("SPRT: {} accepted ({}): the lead of {} over {} is {} {:g} Elo.",
                     passed ? "H1" : "H0", figures, pair.a, pair.b, passed ? "above" : "below",
                     passed ? sprt.elo0 : sprt.elo1);
}

std::string forfeitRemark(const Standing& player) {
  std::string reasons;
  for (const auto& [reason, count] : player.forfeits) {
    reasons += fmt::format("{}{} {}", reasons.empty() ? "" : ", ", toString(reason), count);
  }
  return fmt::format("{} forfeited {} ({}).{}{}", player.name,
                     counted(static_cast<std::int64_t>(forfeitsOf(player)), "game"), reasons,
                     player.firstForfeit.empty() ? "" : " The first was ", player.firstForfeit);
}

}  // namespace

std::string headline(const TournamentResults& results) {
  const TournamentSettings& settings = results.settings;
  std::string line = counted(static_cast<std::int64_t>(results.games), "game");
  if (!results.finished) line += " so far";
  if (results.players.size() > 2) line += settings.gauntlet ? ", gauntlet" : ", round robin";
  if (settings.shard.count > 1) line += ", shard " + toString(settings.shard);
  return fmt::format("{}, rules {}", line, toString(settings.rules));
}

Table rankingTable(const TournamentResults& results) {
  Table table{{{"#", "Player", "Elo", "95%", "Games", "Won", "Shots to win", "Forfeits"}},
              "rlrrrrrr"};
  for (const Standing& player : results.players) {
    table.rows.push_back({std::to_string(table.rows.size()), player.name,
                          signedElo(player.elo.value),
                          fmt::format("+/-{:.1f}", player.elo.high - player.elo.value),
                          std::to_string(player.games), percent(shareOf(player.wins, player.games)),
                          player.shotsToWin ? fmt::format("{:.2f}", *player.shotsToWin) : kNone,
                          std::to_string(forfeitsOf(player))});
  }
  return table;
}

Table crossTable(const TournamentResults& results) {
  Table table{{{"#", "Won against"}}, "rl" + std::string(results.players.size(), 'r')};
  for (const Standing& player : results.players) {
    const std::string rank = std::to_string(table.rows.size());
    table.rows.front().push_back('#' + rank);
    std::vector<std::string> row{rank, player.name};
    for (const Standing& opponent : results.players) {
      row.push_back(percent(shareWon(results, player, opponent)));
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

Table headToHeadTable(const TournamentResults& results) {
  Table table{{{"Player", "Opponent", "Score", "Elo", "95% interval", "LOS"}}, "llrrrr"};
  for (const HeadToHead& pair : results.pairs) {
    if (pair.wins + pair.losses == 0) continue;
    std::string range = interval(pair.elo);
    if (pair.losses == 0) range = "above " + signedElo(pair.elo.low);
    if (pair.wins == 0) range = "below " + signedElo(pair.elo.high);
    table.rows.push_back({pair.a, pair.b, fmt::format("{}-{}", pair.wins, pair.losses),
                          signedElo(pair.elo.value), range, percent(pair.los)});
  }
  return table;
}

std::vector<std::string> remarks(const TournamentResults& results) {
  std::vector<std::string> lines;
  if (results.sprt) lines.push_back(sprtRemark(results));
  if (std::any_of(results.pairs.begin(), results.pairs.end(), isSweep)) {
    lines.emplace_back("A clean sweep is rated as if its loser had won half a game.");
  }
  const std::size_t before = lines.size();
  for (const Standing& player : results.players) {
    if (!player.forfeits.empty()) lines.push_back(forfeitRemark(player));
  }
  if (lines.size() > before && !results.settings.folder.empty()) {
    lines.push_back(
        fmt::format("{} has every forfeit, with the bot's last error output.", kForfeitsFile));
  }
  return lines;
}

std::optional<double> shareWon(const TournamentResults& results, const Standing& player,
                               const Standing& opponent) {
  for (const HeadToHead& pair : results.pairs) {
    const std::uint64_t games = pair.wins + pair.losses;
    if (pair.a == player.name && pair.b == opponent.name) return shareOf(pair.wins, games);
    if (pair.b == player.name && pair.a == opponent.name) return shareOf(pair.losses, games);
  }
  return std::nullopt;
}

std::string signedElo(double elo) {
  return std::abs(elo) < 0.05 ? "0.0" : fmt::format("{:+.1f}", elo);
}

}  // namespace battleship
