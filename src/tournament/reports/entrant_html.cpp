#include <fmt/format.h>

#include <cmath>

#include "battleship/tournament/reports/html.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/reports/summary.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

std::string_view meaningOf(Ending reason) {
  switch (reason) {
    case Ending::Crash: return "It exited, or closed its output, while an answer was due.";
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

std::string forfeitsHtml(const Standing& player) {
  std::string html;
  for (const auto& [reason, count] : player.forfeits) {
    html += fmt::format("<article><h3>{} <small>{}</small></h3><p>{}</p>{}</article>\n",
                        toString(reason), kit::pluralised(static_cast<std::int64_t>(count), "game"),
                        meaningOf(reason), exampleHtml(player.forfeitExamples.at(reason)));
  }
  return html;
}

}  // namespace

// It leaves out the seed, which would tell the fleets of games still to come.
std::string entrantHtml(const TournamentResults& results, std::size_t rank) {
  const Standing& player = results.players[rank];
  std::size_t equals = 0;
  for (const Standing& anyone : results.players)
    equals += std::abs(anyone.elo.value - player.elo.value) < 1e-4 ? 1U : 0U;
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
                  forfeitsHtml(player));
  return htmlPage(
      player.name,
      fmt::format("Rank {} of {}{}", rank + 1, results.players.size(),
                  equals > 1 ? fmt::format(", level with {}",
                                           kit::pluralised(std::int64_t(equals - 1), "other"))
                             : ""),
      fmt::format("Battleship tournament: {}. {}.", headline(results),
                  describe(results.settings.rules)),
      body);
}

}  // namespace battleship
