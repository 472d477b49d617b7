#include "battleship/tournament/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/tournament/confinement.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/game_pool.h"
#include "battleship/tournament/lineup.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/reports/summary.h"
#include "battleship/tournament/stored_games.h"
#include "kit/files/files.h"
#include "kit/process/limits.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr int kFilesPerBot = 6;
constexpr int kSpareFiles = 256;

bool resumes(const TournamentSettings& settings) {
  if (settings.extend) (void)Manifest::read(settings.folder);
  return settings.extend ||
         (settings.resume && !settings.folder.empty() && isTournamentFolder(settings.folder));
}

TournamentObserver withDefaults(TournamentObserver observer) {
  if (!observer.onNotice) observer.onNotice = [](const std::string&) {};
  if (!observer.onProgress) observer.onProgress = [](const auto&) { return true; };
  return observer;
}

class Run {
 public:
  Run(const Registry& registry, const TournamentSettings& settings, TournamentObserver observer)
      : lock_(resumes(settings) ? lockFolder(settings.folder) : kit::Descriptor()),
        stored_(lock_.isOpen() ? std::optional(Manifest::read(settings.folder)) : std::nullopt),
        // Before any bot runs, and so before it can write a file of its own.
        lineup_(registry, settings, stored_),
        plan_(lineup_.manifest().settings),
        observer_(withDefaults(std::move(observer))),
        shared_{registry, plan_, lineup_.manifest().directories} {}

  TournamentResults play() {
    if (confines(plan_.settings().confinement)) {
      shared_.sandboxes = sandboxesOf(plan_.currentPlayers(), shared_.directories, folder(),
                                      plan_.settings().playersFiles);
    }
    // Before the folder is touched, so that a mistyped player leaves nothing behind.
    auto firstWorker = std::make_unique<Worker>(shared_);
    firstWorker->seatEveryone();
    if (stored_) {
      reopenFolder(*firstWorker);
    } else if (!folder().empty()) {
      createFolder(lineup_.manifest().text());
    }

    announce();
    GamePool(shared_, recorder_).run(std::move(firstWorker), chooseThreads(), observer_.onProgress);
    recorder_.sync();
    if (folder().empty()) return recorder_.scoreboard().results();
    if (lineup_.noteWhatWasLeftBehind()) writeManifest();
    return writeReports(plan_, recorder_.scoreboard(), lineup_.manifest().mixedReleases());
  }

 private:
  [[nodiscard]] const std::filesystem::path& folder() const { return plan_.settings().folder; }

  void createFolder(const std::string& manifest) {
    lock_ = lockFolder(folder());
    requireUnused(folder(), isTournamentFolder(folder())
                                ? "use --resume to go on with that run, or another --out"
                                : "give another --out");
    kit::replaceFile(folder() / kManifestFile, manifest);
    recorder_.openFolder();
  }

  void reopenFolder(Worker& worker) {
    recorder_.openFolder();
    if (!plan_.settings().allowChanged && !recorder_.scoreboard().isComplete())
      requireBotsStart(worker);
    if (lineup_.isNew()) writeManifest();
    for (const std::string& finding : lineup_.findings()) observer_.onNotice(finding);
  }

  void writeManifest() const {
    kit::replaceFile(folder() / kManifestFile, lineup_.manifest().text());
  }

  /// Where it is not known that a bot runs in its old folder, or it is confined for the first time,
  /// one that once played must still start.
  void requireBotsStart(Worker& worker) const {
    const bool isNewlyConfined =
        confines(plan_.settings().confinement) && !confines(stored_->settings.confinement);
    const TournamentResults results = recorder_.scoreboard().results();
    for (const std::size_t player : plan_.roster()) {
      const std::string& name = plan_.nameOf(player);
      const auto old = stored_->directories.find(name);
      if (!plan_.players()[player].isOutside()) continue;
      const bool isInOldFolder =
          old != stored_->directories.end() && old->second == shared_.directories.at(name);
      if (isInOldFolder && !isNewlyConfined) continue;
      const Standing& standing = *std::ranges::find(results.players, name, &Standing::name);
      if (standing.games == standing.wins + forfeitsOf(standing) && !standing.shotsToWin) continue;
      try {
        worker.greet(player);
      } catch (const PlayerFault& fault) {
        throw InputError(fmt::format(
            "cannot go on with {}: {} played before, but now {}; {}", kit::escaped(folder()), name,
            kit::printable(fault.what(), 500),
            isInOldFolder ? "it was not confined then, and --no-sandbox goes on that way"
                          : "start from the folder where the run began, or give --allow-changed"));
      }
    }
  }

  void announce() const {
    const TournamentSettings& settings = plan_.settings();
    // This output may be saved to a file that an entry can read while the run goes on.
    if (!confines(settings.confinement)) observer_.onNotice("seed " + settings.seed);
    const std::uint64_t games = recorder_.scoreboard().progress().games;
    if (settings.extend && (settings.replacePlayers || !settings.entries.empty())) {
      observer_.onNotice(workToDo());
    } else if (games > 0) {
      observer_.onNotice(recorder_.scoreboard().isComplete()
                             ? "this run is finished already"
                             : fmt::format("going on after {} of {} games", games, plan_.games()));
    }
    warnOfCheating();
    const auto players = plan_.currentPlayers();
    if (!std::all_of(players.begin(), players.end(), std::mem_fn(&PlayerSpec::isOutside)) &&
        Registry::builtIn().placer(kDefaultPlacer).make(plan_.rules())->isApproximate()) {
      observer_.onNotice(std::string(kApproximateFleetsNote));
    }
    if (settings.series > 0 && settings.games % settings.series != 0) {
      observer_.onNotice(
          fmt::format("--games is no multiple of --series, so each pair has a series of only {}",
                      settings.games % settings.series));
    }
    if (settings.games % 2 == 1) {
      observer_.onNotice(
          "the number of games is odd, so in each pair the player named first has "
          "the first move once more");
    }
  }

  [[nodiscard]] std::string workToDo() const {
    const TournamentResults results = recorder_.scoreboard().results();
    const std::uint64_t stored = results.games + results.uncountedGames;
    const std::string games = kit::pluralised(std::int64_t(plan_.games() - stored), "game");
    return fmt::format("{} to play; stored games that still count: {} of {}",
                       results.finished ? "nothing" : (results.sprt ? "up to " : "") + games,
                       results.games, stored);
  }

  void warnOfCheating() const {
    if (!plan_.hasOutsideBots()) return;
    const Confinement confinement = plan_.settings().confinement;
    if (confinement == Confinement::Off) {
      observer_.onNotice("this run has --no-sandbox: a bot can read the seed and your files");
    } else if (confines(confinement) && plan_.seed().isShort()) {
      observer_.onNotice(
          "an entry can guess so short a seed, and with it the other fleet; leave out --seed when "
          "the result matters");
    } else if (confinement == Confinement::NotAsked && stored_ &&
               stored_->release.starts_with("1.")) {
      observer_.onNotice("this run's bots are not confined; give --players FILE to confine them");
    }
  }

  [[nodiscard]] int chooseThreads() const {
    const int cores = kit::usableCores();
    int threads = plan_.settings().threads > 0 ? plan_.settings().threads : cores;
    if (!plan_.hasOutsideBots()) return threads;
    if (threads > cores) {
      observer_.onNotice(fmt::format(
          "playing {} at a time, not {}, so that no bot loses on time while it waits for a core",
          kit::pluralised(cores, "game"), threads));
      threads = cores;
    }
    kit::raiseOpenFileLimit(threads * static_cast<int>(plan_.roster().size()) * kFilesPerBot +
                            kSpareFiles);
    return threads;
  }

  kit::Descriptor lock_;
  std::optional<Manifest> stored_;
  Lineup lineup_;
  Plan plan_;
  TournamentObserver observer_;
  Worker::Shared shared_;
  Recorder recorder_{plan_};
};

}  // namespace

TournamentResults runTournament(const Registry& registry, const TournamentSettings& settings,
                                const TournamentObserver& observer) {
  return Run(registry, settings, observer).play();
}

}  // namespace battleship
