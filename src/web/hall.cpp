#include "battleship/web/hall.h"

#include "battleship/core/errors.h"
#include "battleship/record/data_directory.h"

namespace battleship::web {
namespace {

constexpr std::chrono::milliseconds kTick{200};
constexpr int kTicksPerSweep = 25;
/// Enough that a few strong bots share the processor with the rest, and do not queue them.
constexpr std::size_t kThinkers = 12;
constexpr std::size_t kCostlyThinkers = 4;

}  // namespace

Hall::Hall(const Options& options, Loop& loop, bool isHosted)
    : options_(options),
      loop_(loop),
      tables_(options.folder / "web" / "matches", options.limits.matches, options.limits,
              [this](const auto& file) { return makeTable(file, std::nullopt); }),
      evenings_(options.folder / "web" / "evenings", options.limits.evenings, options.limits,
                [](const auto& file) { return std::make_shared<Evening>(file, std::nullopt); }),
      thinkers_(loop, kThinkers, kCostlyThinkers) {
  if (!isHosted) {
    tables_.restore(options.warn);
    evenings_.restore(options.warn);
  }
  tick(0);
}

std::shared_ptr<Table> Hall::table(const std::string& id) {
  if (hosted_) return hosted_->id() == id ? hosted_ : nullptr;
  return tables_.find(id);
}

std::shared_ptr<Evening> Hall::evening(const std::string& id) {
  return hosted_ ? nullptr : evenings_.find(id);
}

std::vector<std::shared_ptr<Table>> Hall::tables() const {
  return hosted_ ? std::vector{hosted_} : tables_.items();
}

std::shared_ptr<Table> Hall::openTable(const std::string& id, TablePlan plan) {
  plan.log = freshLogPath(kLogLabel).filename();
  return tables_.add(id, [&](const auto& file) { return makeTable(file, plan); });
}

std::shared_ptr<Evening> Hall::openEvening(const std::string& id, const EveningPlan& plan) {
  return evenings_.add(id, [&](const auto& file) { return std::make_shared<Evening>(file, plan); });
}

void Hall::cancel(const Table& table) {
  if (table.series().plan().second) throw IllegalMove("the match has begun: resign instead");
  table.file().remove();
  tables_.unload(table);
}

std::shared_ptr<Table> Hall::host(const std::filesystem::path& file,
                                  const std::optional<TablePlan>& plan) {
  return hosted_ = std::make_shared<Table>(options_, file, plan);
}

std::shared_ptr<Table> Hall::makeTable(const std::filesystem::path& file,
                                       const std::optional<TablePlan>& plan) {
  auto table = std::make_shared<Table>(options_, file, plan);
  std::vector<std::shared_ptr<BotSeat>> bots;
  for (const Side side : kSides) {
    const Entrant* entrant = table->series().seat(side);
    if (entrant == nullptr || !entrant->isBot()) continue;
    Workers& thinkers = thinkers_.of(table->setup().rules);
    bots.push_back(std::make_shared<BotSeat>(loop_, thinkers, table, side, options_.folder));
  }
  table->onChange = [this, bots, &table = *table] {
    for (const auto& bot : bots) bot->poke();
    const std::string& id = table.series().plan().evening;
    if (id.empty()) return;
    loop_.post([this, id, isOver = table.isOver()] {
      attempt([&] {
        const auto found = evening(id);
        if (found) found->attended = Clock::now();
        if (found && isOver) advance(*found);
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
  for (const auto& evening : evenings()) advance(*evening);
  tables_.sweep();
  evenings_.sweep();
}

// What fails here, for want of a place or of disk, is tried again at the next sweep.
void Hall::advance(Evening& evening) {
  if (!evening.schedule()) return;
  const Schedule& schedule = *evening.schedule();
  for (std::size_t index = 0; index < schedule.pairings().size(); ++index) {
    if (schedule.pairings()[index].state != Pairing::State::Playing) continue;
    attempt([&] { follow(evening, index); });
  }
  attempt([&] {
    while (const auto ready = schedule.nextReady()) {
      // The table comes first, so that nobody is sent to none. Its ID is the same at a second try.
      const std::string id = Token::idFor(evening.id() + " pairing " + std::to_string(*ready));
      std::ignore = tableFor(evening, schedule.pairings()[*ready], id);
      evening.beginMatch(*ready, id);
    }
  });
}

void Hall::follow(Evening& evening, std::size_t pairing) {
  const Pairing& paired = evening.schedule()->pairings()[pairing];
  const auto table = tableFor(evening, paired, paired.match);
  table->attended = Clock::now();
  for (const Side side : kSides) {
    if (evening.member(*paired.players[side]).isDropped && !table->isOver()) {
      table->forfeit(side, Ending::Resigned);
    }
  }
  if (table->isOver()) evening.finishMatch(pairing, table->view(std::nullopt).end->outcome.winner);
}

std::shared_ptr<Table> Hall::tableFor(const Evening& evening, const Pairing& pairing,
                                      const std::string& id) {
  if (auto found = table(id)) return found;
  const auto seated = [&](Side side) {
    Entrant entrant = evening.member(*pairing.players[side]).entrant;
    // One seed for the whole evening would show a bot's fleet to all its later opponents.
    entrant.player.seed = nextSeed();
    return entrant;
  };
  return openTable(id, {.setup = evening.plan().setup,
                        .first = seated(Side::A),
                        .second = seated(Side::B),
                        .evening = evening.id()});
}

void Hall::attempt(const Task& task) {
  try {
    task();
  } catch (const std::exception& error) {
    if (std::exchange(lastWarning_, error.what()) != error.what()) options_.warn(lastWarning_);
  }
}

}  // namespace battleship::web
