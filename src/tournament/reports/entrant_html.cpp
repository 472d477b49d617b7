#include <fmt/format.h>

#include <algorithm>

#include "battleship/tournament/reports/html.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/reports/summary.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

std::string_view meaningOf(Ending reason) {
  switch (reason) {
    case Ending::Crash: return "It exited, or closed its output, before it was told to quit.";
    case Ending::Timeout:
      return "No whole line came in time. End each answer with a newline, and flush it.";
    case Ending::IllegalShot:
      return "It named a cell off the board or shot before, or the wrong number of cells.";
    case Ending::IllegalFleet: return "The rules do not allow its ships.";
    case Ending::ProtocolFault:
      return "It wrote something that is no answer. Print all else to standard error.";
    case Ending::Memory: return "It used more memory than is allowed.";
    case Ending::Retired:
      return "It forfeited so many games in a row that the rest were not played.";
    default: return "";
  }
}

/// The `game` line has the bot's seed, and the bot may have echoed it. Whoever has one can try
/// guesses at the run's seed against it.
std::string withoutSeeds(std::string text, const std::string& runSeed) {
  constexpr std::string_view kKey = "seed=";
  constexpr std::string_view kMask = "...";
  for (std::size_t at = text.find(kKey); at != std::string::npos; at = text.find(kKey, at)) {
    at += kKey.size();
    const std::size_t digits = std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
    if (digits > 0 && !text.substr(at).starts_with("0x")) text.replace(at, digits, kMask);
  }
  // An unconfined bot may have printed the run's own. A short one would match any number.
  while (runSeed.starts_with("0x") && text.find(runSeed.substr(2)) != std::string::npos) {
    text.replace(text.find(runSeed.substr(2)), runSeed.size() - 2, kMask);
  }
  return text;
}

/// `example` is an entry of `forfeits.log`.
std::string exampleHtml(std::string_view example) {
  if (example.empty()) return "<p>The log has no example.</p>";
  std::string errors;
  std::string exchange;
  const auto lines = kit::split(example, '\n');
  for (const auto line : lines) {
    if (line.starts_with("    | ")) errors.append(line.substr(6)) += '\n';
    if (line.starts_with("    > ") || line.starts_with("    < "))
      exchange.append(line.substr(4)) += '\n';
  }
  std::string html =
      fmt::format(R"(<p class="cause">For example, {}</p>)", kit::escapeHtml(lines.front()));
  if (!exchange.empty()) {
    html += fmt::format(
        "<h4>The end of the exchange <small>&gt; to it, &lt; from it</small></h4><pre>{}</pre>",
        kit::escapeHtml(exchange));
    if (errors.empty()) html += "<p>It wrote no error output.</p>";
  }
  if (!errors.empty())
    html += fmt::format("<h4>Its last error output</h4><pre>{}</pre>", kit::escapeHtml(errors));
  return html;
}

std::string forfeitsHtml(const Standing& player, const std::string& runSeed) {
  std::string html;
  for (const auto& [reason, count] : player.forfeits) {
    html += fmt::format("<article><h3>{} <small>{}</small></h3><p>{}</p>{}</article>\n",
                        toString(reason), kit::pluralised(static_cast<std::int64_t>(count), "game"),
                        meaningOf(reason),
                        exampleHtml(withoutSeeds(player.forfeitExamples.at(reason), runSeed)));
  }
  return html;
}

}  // namespace

std::string entrantHtml(const TournamentResults& results, const Standing& player) {
  const auto equals = std::ranges::count(results.players, player.rank, &Standing::rank);
  std::string body = section(
      "Result",
      fmt::format("It won {} of {}. Its rating is {} Elo, where the players' mean is 0; the 95% "
                  "interval is {} to {}.",
                  player.wins, kit::pluralised(static_cast<std::int64_t>(player.games), "game"),
                  signedElo(player.elo.value), signedElo(player.elo.low),
                  signedElo(player.elo.high)),
      "");
  body += section("Its play", figuresExplanation(results), playerFigures(results, player));
  body += section("Forfeits",
                  player.forfeits.empty() ? "It forfeited no game." : "The first of each kind.",
                  forfeitsHtml(player, results.settings.seed));
  return htmlPage(
      player.name,
      fmt::format(
          "Rank {} of {}{}", player.rank, results.players.size(),
          equals > 1 ? fmt::format(", level with {}", kit::pluralised(equals - 1, "other")) : ""),
      fmt::format("Battleship tournament: {}. {}.", headline(results),
                  describe(results.settings.rules)),
      body);
}

}  // namespace battleship
