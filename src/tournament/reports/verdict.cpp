#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/percent.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/reports/summary.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// The level of the intervals in the tables.
constexpr double kClearLead = 0.05;

/// `ann, bob and cy`.
std::string listOfNames(std::vector<std::string> names) {
  constexpr std::size_t kMostNamed = 4;
  if (names.size() == 1) return names.front();
  std::string last = names.back();
  if (names.size() > kMostNamed) last = fmt::format("{} others", names.size() - kMostNamed + 1);
  names.resize(std::min(names.size(), kMostNamed) - 1);
  return kit::joined(names, ", ") + " and " + last;
}

/// A run that stops on its score has no chance of a gap but that of the test itself.
std::string sequentialCertainty(const TournamentResults& results) {
  if (results.sprt->verdict == SprtState::Verdict::Undecided)
    return ", but the sequential test is undecided.";
  const Sprt& sprt = *results.settings.sprt;
  const HeadToHead& pair = results.pairs.front();
  const bool passed = results.sprt->verdict == SprtState::Verdict::H1;
  return fmt::format(
      ". The sequential test puts the lead of {} over {} {} {:g} Elo, with a risk of error of "
      "{:g}%.",
      pair.a, pair.b, passed ? "above" : "below", passed ? sprt.elo0 : sprt.elo1,
      100 * (passed ? sprt.alpha : sprt.beta));
}

std::string certainty(const TournamentResults& results) {
  if (results.sprt) return sequentialCertainty(results);
  const auto& [rival, chance] = results.lead;
  if (chance >= 1)
    return fmt::format(", but these games do not show that it is stronger than {}.", rival);
  // No score makes it certain, though a double rounds a long one to 0.
  const std::string share = chance < 0.001 ? "under 0.1%" : percent(chance, chance < 0.1 ? 1 : 0);
  return fmt::format(
      "{}: if it and {} were equally strong, {} of runs would show so large a gap.",
      chance < kClearLead ? ", and its lead is clear" : ", but its lead could be luck", rival,
      share);
}

}  // namespace

std::string verdict(const TournamentResults& results) {
  if (results.games == 0) return "No game has been played, so nobody leads.";
  std::vector<std::string> neverReady;
  for (const Standing& player : results.players) {
    if (player.wasNeverReady) neverReady.push_back(player.name);
  }
  if (!neverReady.empty() && neverReady.size() + 1 >= results.players.size())
    return listOfNames(neverReady) + " never said 'ready', so these games rate nobody.";
  const Shard& shard = results.settings.shard;
  std::string scope;
  if (shard.count > 1) scope = fmt::format(" in shard {}", toString(shard));
  if (!results.finished) scope += " so far in this unfinished run";

  const Standing& first = results.players.front();
  if (first.wins == 0) return fmt::format("Nobody leads{}: there are too few games.", scope);
  std::vector<std::string> leaders;
  for (const Standing& player : results.players) {
    if (player.rank == 1) leaders.push_back(player.name);
  }
  if (leaders.size() == 1)
    return fmt::format("{} {}{}{}", first.name, scope.empty() ? "won" : "leads", scope,
                       certainty(results));
  return fmt::format(
      "{} are tied for first place{}{}", listOfNames(leaders), scope,
      results.sprt ? sequentialCertainty(results) : ": these games do not show who is stronger.");
}

}  // namespace battleship
