#include "battleship/tournament/tournament.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/game_pool.h"
#include "battleship/tournament/machine_limits.h"
#include "battleship/tournament/manifest.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/stored_games.h"

namespace battleship {
namespace {

constexpr int kFilesPerBot = 6;
constexpr int kSpareFiles = 256;

bool goesOn(const TournamentSettings& settings) {
  return settings.resume && !settings.folder.empty() && isTournamentFolder(settings.folder);
}

Plan planOf(TournamentSettings settings) {
  if (settings.seed.empty() && goesOn(settings)) {
    settings.seed = Manifest::read(settings.folder).settings.seed;
  }
  Plan plan(std::move(settings));
  requireFleetFits(plan.rules());
  return plan;
}

class Run {
 public:
  Run(const Registry& registry, const TournamentSettings& settings, TournamentObserver observer)
      : plan_(planOf(settings)), observer_(std::move(observer)), shared_{registry, plan_} {
    if (!observer_.onNotice) observer_.onNotice = [](const std::string&) {};
    if (!observer_.onProgress) observer_.onProgress = [](const auto&) { return true; };
  }

  TournamentResults play() {
    // Before the folder is touched, so that a mistyped player leaves nothing behind.
    auto firstWorker = std::make_unique<Worker>(shared_);
    firstWorker->seatEveryone();
    if (!folder().empty()) openFolder();

    announce();
    GamePool(shared_, tally_, writer_.get())
        .run(std::move(firstWorker), chooseThreads(), observer_.onProgress);
    TournamentResults results = tally_.results();
    if (writer_) writeReports(results);
    return results;
  }

 private:
  [[nodiscard]] const std::filesystem::path& folder() const { return plan_.settings().folder; }

  void openFolder() {
    const std::string manifest = Manifest{plan_.settings()}.text();
    lock_ = lockFolder(folder());
    FileSizes kept;
    if (goesOn(plan_.settings())) {
      kept = readEarlierGames();
    } else {
      requireUnused(folder(), isTournamentFolder(folder())
                                  ? "use --resume to go on with that run, or another --out"
                                  : "give another --out");
      replaceFile(folder() / kManifestFile, manifest);
    }
    writer_ = std::make_unique<FolderWriter>(plan_, kept);
  }

  FileSizes readEarlierGames() {
    if (const auto difference = Manifest::read(folder()).differenceFrom({plan_.settings()})) {
      throw InputError(
          fmt::format("cannot resume {}: that run has {}", shown(folder()), *difference));
    }
    FolderReader reader(folder(), plan_);
    while (const auto game = reader.next()) tally_.add(*game);
    FileSizes kept = reader.sizesRead();
    if (reader.wasResaved()) kept.games = restoreGamesFile(folder(), plan_);
    return kept;
  }

  void announce() const {
    const TournamentSettings& settings = plan_.settings();
    observer_.onNotice("seed " + settings.seed);
    if (const std::uint64_t games = tally_.progress().games; games > 0) {
      observer_.onNotice(tally_.isComplete()
                             ? "this run is finished already"
                             : fmt::format("going on after {} of {} games", games, plan_.games()));
    }
    const auto& players = plan_.players();
    if (!std::all_of(players.begin(), players.end(), std::mem_fn(&PlayerSpec::isOutside)) &&
        Registry::builtIn().placer(kDefaultPlacer).make(plan_.rules())->isApproximate()) {
      observer_.onNotice("these rules are too tight to sample exactly; fleets may not be uniform");
    }
    if (settings.games % 2 == 1) {
      observer_.onNotice(
          "the number of games is odd, so in each pair the player named first has "
          "the first move once more");
    }
  }

  [[nodiscard]] int chooseThreads() const {
    const int cores = usableCores();
    int threads = plan_.settings().threads > 0 ? plan_.settings().threads : cores;
    if (plan_.hasOutsideBots() && threads > cores) {
      observer_.onNotice(fmt::format(
          "playing {} at a time, not {}, so that no bot loses on time while it waits for a core",
          counted(cores, "game"), threads));
      threads = cores;
    }
    if (plan_.hasOutsideBots()) {
      makeRoomForFiles(threads * static_cast<int>(plan_.players().size()) * kFilesPerBot +
                       kSpareFiles);
    }
    return threads;
  }

  Plan plan_;
  TournamentObserver observer_;
  Descriptor lock_;
  Worker::Shared shared_;
  Tally tally_{plan_};
  std::unique_ptr<FolderWriter> writer_;
};

}  // namespace

TournamentResults runTournament(const Registry& registry, const TournamentSettings& settings,
                                const TournamentObserver& observer) {
  return Run(registry, settings, observer).play();
}

}  // namespace battleship
