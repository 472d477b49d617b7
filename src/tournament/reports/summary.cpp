#include "battleship/tournament/reports/summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/percent.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/plan.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship {
namespace {

constexpr const char* kNone = "-";

std::optional<double> shareOf(std::uint64_t wins, std::uint64_t games) {
  if (games == 0) return std::nullopt;
  return static_cast<double>(wins) / static_cast<double>(games);
}

std::string percentOrNone(std::optional<double> share) {
  return share ? percent(*share, 1) : kNone;
}

std::vector<std::string> opponentRow(const HeadToHead& pair) {
  std::string range = fmt::format("{} to {}", withSign(pair.elo.low), withSign(pair.elo.high));
  if (pair.losses == 0) range = "above " + withSign(pair.elo.low);
  if (pair.wins == 0) range = "below " + withSign(pair.elo.high);
  return {pair.b, fmt::format("{}-{}", pair.wins, pair.losses), withSign(pair.elo.value), range,
          // No score makes it certain, though a double rounds a long one to 0 or 1.
          percent(std::clamp(pair.los, 1e-9, 1 - 1e-9), 1)};
}

/// As `player` sees it.
std::optional<HeadToHead> pairOf(const TournamentResults& results, const Standing& player,
                                 const Standing& opponent) {
  for (const HeadToHead& pair : results.pairs) {
    if (pair.a == player.name && pair.b == opponent.name) return pair;
    if (pair.b != player.name || pair.a != opponent.name) continue;
    const Elo elo{-pair.elo.value, -pair.elo.high, -pair.elo.low};
    return HeadToHead{pair.b,       pair.a,        pair.losses,  pair.wins,     elo,
                      1 - pair.los, pair.shortest, pair.longest, pair.forfeited};
  }
  return std::nullopt;
}

bool isSweep(const HeadToHead& pair) { return (pair.wins == 0) != (pair.losses == 0); }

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

std::string forfeitRemark(const Standing& player, Audience audience) {
  const std::string first = audience == Audience::Organiser ? player.firstForfeit : "";
  const std::string reasons = kit::joined(player.forfeits, ", ", [](const auto& kind) {
    return fmt::format("{} {}", toString(kind.first), kind.second);
  });
  return fmt::format("{} {}forfeited {} ({}).{}{}", player.name,
                     player.wasNeverReady ? "never said 'ready', and " : "",
                     kit::pluralised(static_cast<std::int64_t>(forfeitsOf(player)), "game"),
                     reasons, first.empty() ? "" : " The first was ", first);
}

/// The share of games that the row's player won against the column's, both in ranking order.
Table crossTable(const TournamentResults& results) {
  Table table{{{"#", "Won against"}}, "rl" + std::string(results.players.size(), 'r')};
  for (const Standing& player : results.players) {
    const std::string rank = std::to_string(player.rank);
    // A rank that several share would name nobody.
    const bool isTied = std::ranges::count(results.players, player.rank, &Standing::rank) > 1;
    table.rows.front().push_back(isTied ? player.name : '#' + rank);
    std::vector<std::string> row{rank, player.name};
    for (const Standing& opponent : results.players) {
      row.push_back(percentOrNone(shareWon(results, player, opponent)));
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

Table headToHeadTable(const TournamentResults& results) {
  Table table{{{"Player", "Opponent", "Score", "Elo", "95% interval", "LOS"}}, "llrrrr"};
  for (const HeadToHead& pair : results.pairs) {
    if (pair.wins + pair.losses == 0) continue;
    table.rows.push_back(opponentRow(pair));
    table.rows.back().insert(table.rows.back().begin(), pair.a);
  }
  return table;
}

}  // namespace

std::string headline(const TournamentResults& results) {
  const TournamentSettings& settings = results.settings;
  std::string line = kit::pluralised(static_cast<std::int64_t>(results.games), "game");
  if (!results.finished) line += " so far";
  if (results.players.size() > 2) line += settings.gauntlet ? ", gauntlet" : ", round robin";
  if (settings.series > 0) line += fmt::format(", series of {}", settings.series);
  if (settings.shard.count > 1) line += ", shard " + toString(settings.shard);
  return fmt::format("{}, rules {}", line, toString(settings.rules));
}

Table rankingTable(const TournamentResults& results) {
  Table table{{{"#", "Player", "Elo", "95%", "Games", "Won", "Shots to win", "Forfeits"}},
              "rlrrrrrr"};
  for (const Standing& player : results.players) {
    table.rows.push_back({std::to_string(player.rank), player.name, withSign(player.elo.value),
                          fmt::format("+/-{:.1f}", player.elo.high - player.elo.value),
                          std::to_string(player.games),
                          percentOrNone(shareOf(player.wins, player.games)),
                          player.shotsToWin ? fmt::format("{:.2f}", *player.shotsToWin) : kNone,
                          std::to_string(forfeitsOf(player))});
  }
  return table;
}

std::vector<HeadToHead> pairsOf(const TournamentResults& results, const Standing& player) {
  std::vector<HeadToHead> pairs;
  for (const Standing& opponent : results.players) {
    const auto pair = pairOf(results, player, opponent);
    if (pair && pair->wins + pair->losses > 0) pairs.push_back(*pair);
  }
  return pairs;
}

Table opponentsTable(const std::vector<HeadToHead>& pairs) {
  Table table{{{"Opponent", "Score", "Elo", "95% interval", "LOS"}}, "lrrrr"};
  for (const HeadToHead& pair : pairs) table.rows.push_back(opponentRow(pair));
  return table;
}

std::vector<std::string> remarks(const TournamentResults& results, Audience audience) {
  std::vector<std::string> lines;
  if (results.settings.confinement == Confinement::Off) {
    lines.emplace_back("The bots ran with --no-sandbox, so any of them could have cheated.");
  } else if (results.settings.confinement == Confinement::Partly) {
    lines.emplace_back("Some games were played with no sandbox, so a bot could have cheated.");
  }
  for (const auto& [name, releases] : results.mixedReleases) {
    lines.push_back(kit::printable(
        fmt::format("{} has changed since release {}, so its figures mix the games of releases {}.",
                    name, releases.front(), kit::joined(releases, " and ")),
        400));
  }
  if (results.uncountedGames > 0) {
    lines.push_back(fmt::format(
        "The figures leave out {} from before the entries changed.",
        kit::pluralised(static_cast<std::int64_t>(results.uncountedGames), "stored game")));
  }
  if (results.sprt) lines.push_back(sprtRemark(results));
  if (std::any_of(results.pairs.begin(), results.pairs.end(), isSweep)) {
    lines.emplace_back("A clean sweep is rated as if its loser had won half a game.");
  }
  if (results.settings.series > 0) {
    lines.emplace_back("Each series counts as one observation, so few series give wide intervals.");
  }
  const std::size_t before = lines.size();
  for (const Standing& player : results.players) {
    if (!player.forfeits.empty()) lines.push_back(forfeitRemark(player, audience));
  }
  if (lines.size() > before && audience == Audience::Organiser &&
      !results.settings.folder.empty()) {
    lines.push_back(
        fmt::format("{} has every forfeit, with the bot's last exchange and error output, and {}/ "
                    "a page for each player.",
                    kForfeitsFile, kEntrantsFolder));
  }
  return lines;
}

std::uint64_t forfeitsOf(const Standing& player) {
  std::uint64_t total = 0;
  for (const auto& [reason, count] : player.forfeits) total += count;
  return total;
}

std::optional<double> shareWon(const TournamentResults& results, const Standing& player,
                               const Standing& opponent) {
  const auto pair = pairOf(results, player, opponent);
  return pair ? shareOf(pair->wins, pair->wins + pair->losses) : std::nullopt;
}

std::string toString(const Table& table) {
  std::vector<int> widths(table.alignment.size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], kit::widthOf(row[column]));
    }
  }
  std::string text = "\n";
  for (const auto& row : table.rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(std::size_t(widths[column] - kit::widthOf(row[column])), ' ');
      line += table.alignment[column] == 'l' ? row[column] + padding : padding + row[column];
      line += "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string toString(const TournamentResults& results) {
  std::string text = headline(results) + '\n' + verdict(results) + '\n';
  // A bot that cannot even start is most often a mistyped command, which the tables would hide.
  std::vector<std::string> first;
  for (const Standing& player : results.players) {
    if (!player.wasNeverReady) continue;
    first.push_back(forfeitRemark(player, Audience::Organiser));
    text += first.back() + '\n';
  }
  text += toString(rankingTable(results));
  // In a large field these would push the ranking off the screen, and the folder has them.
  const bool isLarge = results.players.size() > 12 && !results.settings.folder.empty();
  if (results.players.size() > 2 && !isLarge) text += toString(crossTable(results));
  if (results.settings.gauntlet || !isLarge) text += toString(headToHeadTable(results));
  auto lines = remarks(results, Audience::Organiser);
  for (const std::string& line : first) std::erase(lines, line);
  if (!lines.empty()) text += '\n';
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace battleship
