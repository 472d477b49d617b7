#include "battleship/web/hall.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"

namespace battleship::web {
namespace {

constexpr std::chrono::milliseconds kTick{200};
constexpr int kTicksPerSweep = 25;
/// Enough that a few strong bots share the processor with the rest, and do not queue them.
constexpr std::size_t kThinkers = 12;
constexpr std::size_t kCostlyThinkers = 4;

// A server that is started again with the same `--seed` must not deal the fleets that it has shown,
// so the seed moves with the names of the tables in the folder. With none it stays as it was given.
// A second server on the same folder would find the same names, so it draws a seed of its own.
std::uint64_t seedAfter(const std::filesystem::path& tables, std::uint64_t seed,
                        const kit::Descriptor& folder) {
  if (flock(folder.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return kit::randomSeed();
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(tables, ignored)) {
    seed += seedFrom(file.path().filename().string());
  }
  return seed;
}

}  // namespace

Hall::Hall(const Options& options, Loop& loop, bool isHosted)
    : options_(options),
      loop_(loop),
      disk_(loop, options),
      folder_(open(options.folder.c_str(), O_RDONLY | O_CLOEXEC)),
      seed_(isHosted ? options.seed
                     : seedAfter(options.folder / "web" / "matches", options.seed, folder_)),
      tables_(options.folder / "web" / "matches", options.limits.matches, options.limits,
              [this](const auto& file) { return makeTable(file, std::nullopt); }),
      evenings_(options.folder / "web" / "evenings", options.limits.evenings, options.limits,
                [this](const auto& file) {
                  return std::make_shared<Evening>(options_, disk_, file, std::nullopt);
                }),
      thinkers_(loop, kThinkers, kCostlyThinkers) {
  if (!isHosted) {
    tables_.restore(options.warn, isUnusedSeat);
    evenings_.restore(options.warn, [](const auto&) { return false; });
    disk_.measureNow();
  }
  tick(0);
}

std::shared_ptr<Table> Hall::table(const std::string& id, const std::string& address) {
  if (hosted_) return hosted_->id() == id ? hosted_ : nullptr;
  return tables_.find(id, address);
}

std::shared_ptr<Evening> Hall::evening(const std::string& id, const std::string& address) {
  return hosted_ ? nullptr : evenings_.find(id, address);
}

std::vector<std::shared_ptr<Table>> Hall::tables() const {
  return hosted_ ? std::vector{hosted_} : tables_.items();
}

std::shared_ptr<Table> Hall::openTable(const std::string& id, const std::string& address,
                                       TablePlan plan) {
  plan.log = freshLogPath(kLogLabel).filename();
  return tables_.add(id, address, [&](const auto& file) { return makeTable(file, plan); });
}

std::shared_ptr<Evening> Hall::openEvening(const std::string& id, const std::string& address,
                                           const EveningPlan& plan) {
  return evenings_.add(id, address, [&](const auto& file) {
    return std::make_shared<Evening>(options_, disk_, file, plan);
  });
}

void Hall::cancel(const Table& table, Disk::Done done) {
  if (table.series().plan().second) throw IllegalMove("the match has begun: resign instead");
  table.file().remove();
  disk_.sync({{.path = table.file().path(), .syncsData = false}}, std::move(done));
  tables_.unload(table);
}

std::shared_ptr<Table> Hall::host(const std::filesystem::path& file,
                                  const std::optional<TablePlan>& plan) {
  return hosted_ = std::make_shared<Table>(options_, disk_, file, plan);
}

std::shared_ptr<Table> Hall::makeTable(const std::filesystem::path& file,
                                       const std::optional<TablePlan>& plan) {
  auto table = std::make_shared<Table>(options_, disk_, file, plan);
  std::vector<std::shared_ptr<BotSeat>> bots;
  for (const Side side : kSides) {
    const Entrant* entrant = table->series().seat(side);
    if (entrant == nullptr || !entrant->isBot()) continue;
    Workers& thinkers = thinkers_.of(table->setup().rules);
    bots.push_back(std::make_shared<BotSeat>(loop_, thinkers, table, side));
  }
  table->onChange = [this, bots, &table = *table] {
    for (const auto& bot : bots) bot->poke();
    const std::string& id = table.series().plan().evening;
    if (id.empty()) return;
    loop_.post([this, id, isOver = table.isOver() || table.isGone()] {
      attempt([&] {
        const auto found = evening(id, "");
        if (found) found->attended = Clock::now();
        if (found && isOver) advance(found);
      });
    });
  };
  for (const auto& bot : bots) bot->poke();
  return table;
}

void Hall::tick(int count) {
  for (const auto& table : tables()) table->tick();
  if (count % kTicksPerSweep == 0) sweep();
  loop_.post([this, count] { tick(count % kTicksPerSweep + 1); }, kTick);
}

void Hall::sweep() {
  for (const auto& table : tables()) table->checkLog();
  for (const auto& evening : evenings()) advance(evening);
  if (!hosted_) disk_.measureIfDue();
  tables_.sweep();
  evenings_.sweep();
}

void Hall::advance(const std::shared_ptr<Evening>& evening,
                   std::function<void(const Evening&)> then) {
  evening->commit().whenSynced([this, weak = std::weak_ptr(evening), then = std::move(then)](bool) {
    const auto synced = weak.lock();
    if (!synced) return;
    // One who waited before us may have written again.
    if (!synced->commit().isSynced()) return advance(synced, then);
    advanceNow(*synced);
    then(*synced);
  });
}

// What fails here, for want of a place or of disk, is tried again at the next sweep.
void Hall::advanceNow(Evening& evening) {
  if (!evening.schedule() || evening.isGone()) return;
  const Schedule& schedule = *evening.schedule();
  for (std::size_t index = 0; index < schedule.pairings().size(); ++index) {
    if (schedule.pairings()[index].state != Pairing::State::Playing) continue;
    attempt([&] { follow(evening, index); });
  }
  attempt([&] {
    while (const auto ready = schedule.nextReady()) begin(evening, *ready);
  });
}

void Hall::begin(Evening& evening, std::size_t pairing) {
  const Pairing& paired = evening.schedule()->pairings()[pairing];
  const auto seated = [&](Side side) {
    Entrant entrant = evening.member(*paired.players[side]).entrant;
    // One seed for the whole evening would show a bot's fleet to all its later opponents.
    entrant.player.seed = nextSeed();
    return entrant;
  };
  // The table comes first, so that nobody is sent to none. Its ID is the same at a second try.
  const std::string after = paired.voided.empty() ? "" : " after " + paired.voided.back();
  const std::string id = Token::idFor(evening.id() + " pairing " + std::to_string(pairing) + after);
  try {
    if (!table(id, "")) {
      openTable(id, evening.openedFrom,
                {.setup = evening.plan().setup,
                 .first = seated(Side::A),
                 .second = seated(Side::B),
                 .evening = evening.id()});
    }
  } catch (const DamagedFile&) {
    // A power cut came during the first try. `follow` makes that match void.
  }
  evening.beginMatch(pairing, id);
}

void Hall::follow(Evening& evening, std::size_t pairing) {
  const Pairing& paired = evening.schedule()->pairings()[pairing];
  const auto departureOf = [&](Side side) {
    return evening.member(*paired.players[side]).departure;
  };
  const auto table = tableUnlessLost(paired.match, !departureOf(Side::A) && !departureOf(Side::B));
  if (!table) return evening.voidMatch(pairing);
  table->attended = Clock::now();
  // A result is taken in only once the disk has its cause: the table's log, or the evening's drop.
  bool isDurable = table->commit().isSynced();
  for (const Side side : kSides) {
    const auto departure = departureOf(side);
    if (!departure || table->isOver()) continue;
    table->drop(side, *departure);
    isDurable = true;
  }
  if (table->isVoid()) return evening.voidMatch(pairing);
  if (table->isOver() && isDurable) {
    evening.finishMatch(pairing, table->view(std::nullopt).end->outcome.winner);
  }
}

std::shared_ptr<Table> Hall::tableUnlessLost(const std::string& id, bool isWorthWaitingFor) {
  try {
    return table(id, "");
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception& error) {
    if (isWorthWaitingFor && dynamic_cast<const DamagedFile*>(&error) == nullptr) throw;
    options_.warn(error.what());
    return nullptr;
  }
}

void Hall::attempt(const Task& task) {
  try {
    task();
  } catch (const std::exception& error) {
    if (std::exchange(lastWarning_, error.what()) != error.what()) options_.warn(lastWarning_);
  }
}

}  // namespace battleship::web
