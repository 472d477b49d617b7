#include "battleship/tournament/continuation.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/tournament/recorder.h"
#include "kit/files/files.h"

namespace battleship {
namespace {

/// Once a bot has played unconfined, the results always say so.
Confinement confinementAfter(const Plan& old, Confinement asked) {
  const Confinement before = old.settings().confinement;
  if (asked == Confinement::Off) return asked;
  if (before != Confinement::NotAsked || asked == Confinement::NotAsked) return before;
  return old.hasOutsideBots() ? Confinement::Partly : asked;
}

bool onlyAdds(const Plan& old, const std::vector<std::size_t>& roster) {
  for (std::size_t place = 0; place < roster.size(); ++place) {
    if (roster[place] != place) return false;
  }
  return old.settings().entries.empty() && roster.size() >= old.roster().size();
}

}  // namespace

TournamentSettings continuedSettings(TournamentSettings asked, const Manifest& stored) {
  const TournamentSettings& old = stored.settings;
  asked.seed = asked.seed.empty() ? old.seed : RunSeed::parse(asked.seed).text();
  if (!asked.limits.bank) asked.limits.bank = old.limits.bank;
  asked.confinement = confinementAfter(Plan(old), asked.confinement);
  std::vector<std::string> files = old.playersFiles;
  for (const std::string& file : asked.playersFiles) {
    if (std::ranges::count(files, file) == 0) files.push_back(file);
  }
  asked.playersFiles = files;

  Manifest unextended{asked};
  unextended.settings.earlierStages = old.earlierStages;
  if (asked.extend) {
    unextended.settings.games = old.games;
    unextended.settings.players.resize(std::min(old.players.size(), asked.players.size()));
    if (asked.replacePlayers) unextended.settings.players = old.players;
  }
  if (const auto difference = stored.differenceFrom(unextended)) {
    const bool mayUpdate = !asked.extend && !files.empty() && asked.players != old.players;
    throw InputError(fmt::format("cannot {} {}: that run has {}{}",
                                 asked.extend ? "extend" : "resume", kit::escaped(asked.folder),
                                 *difference,
                                 mayUpdate ? "; --extend --players FILE changes the entries" : ""));
  }
  return asked;
}

void addStageTo(TournamentSettings& settings, const Plan& old,
                const std::vector<std::size_t>& roster) {
  const TournamentSettings& before = old.settings();
  settings.earlierStages = before.earlierStages;
  Stage stage{before.players.size(), before.games, before.roster};
  bool isOver = roster != old.roster() || settings.games != before.games;
  if (!onlyAdds(old, roster)) {
    for (const PlayerSpec& player : old.players()) settings.entries.push_back(player.text);
    for (std::size_t place = 0; place < roster.size(); ++place) {
      settings.entries.resize(std::max(settings.entries.size(), roster[place] + 1));
      settings.entries[roster[place]] = settings.players[place];
    }
    settings.roster = roster;
    stage.lastGame = settleFolder(old);
    // Games that the folder has lost may be those of a former player, who cannot play them again.
    isOver = isOver || (!before.earlierStages.empty() &&
                        stage.lastGame < before.earlierStages.back().lastGame);
  }
  if (isOver) settings.earlierStages.push_back(stage);
}

}  // namespace battleship
