#include "battleship/app/tournament.h"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <iostream>
#include <utility>

#include "battleship/app/output_file.h"
#include "battleship/tournament/rerun.h"
#include "battleship/ui/progress_bar.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

std::atomic<bool> tournamentIsInterrupted = false;

/// The first signal ends the run in good order. A second ends it at once, which is safe too.
void catchTournamentInterrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { tournamentIsInterrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

std::string noteOn(const TournamentProgress& progress) {
  std::string note = progress.sprt ? fmt::format("LLR {:.2f}  ", progress.sprt->llr) : "";
  if (progress.forfeits > 0) {
    note += kit::pluralised(static_cast<std::int64_t>(progress.forfeits), "forfeit");
  }
  return std::string(kit::trim(note));
}

}  // namespace

TournamentResults playTournament(const TournamentSettings& settings) {
  ui::ProgressBar bar;
  bool hasBegun = false;
  TournamentObserver observer;
  observer.onNotice = [&](const std::string& notice) {
    bar.clear();
    std::cerr << notice << '\n';
  };
  observer.onProgress = [&](const TournamentProgress& progress) {
    if (!std::exchange(hasBegun, true)) catchTournamentInterrupts();
    bar.update(progress.games, progress.total, "games", noteOn(progress));
    return !tournamentIsInterrupted;
  };
  return runTournament(Registry::builtIn(), settings, observer);
}

void rerunTournamentGame(const std::filesystem::path& folder, std::uint64_t game,
                         const std::optional<std::filesystem::path>& saveTo, bool maySandbox) {
  constexpr std::size_t kMaxSavedBytes = 16'000'000;
  std::string exchange;
  const auto show = [&](const std::string& line) {
    std::cout << line << '\n' << std::flush;
    if (saveTo && exchange.size() < kMaxSavedBytes) exchange += line + '\n';
  };
  const Rerun rerun = rerunGame(Registry::builtIn(), folder, game, show, maySandbox);
  if (!saveTo) {
    if (!rerun.bots.empty())
      std::cerr << "--save DIR keeps each bot's input, to feed it under a debugger\n";
    return;
  }
  const auto save = [&](const std::string& ending, const std::string& text) {
    const auto path = *saveTo / fmt::format("game-{}{}", game, ending);
    requireNotReserved(path);
    kit::replaceFile(path, text);
    return kit::escaped(path);
  };
  std::cerr << "wrote " << save(".log", exchange) << '\n';
  for (const Rerun::Bot& bot : rerun.bots) {
    std::cerr << fmt::format("to feed it again: {} < '{}'\n", bot.command,
                             save('-' + bot.fileName + ".in", bot.input));
  }
}

}  // namespace battleship::app
