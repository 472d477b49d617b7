#include "battleship/training/game_batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/interrupt.h"
#include "battleship/core/wording.h"
#include "battleship/strategies/fast_path.h"
#include "battleship/strategies/simulation.h"

// A thousand games do not fit in the processor's cache, and most shots change nothing in the
// observation but their own cell. So a step first marks every shot in small arrays, with no branch
// on its answer. A game goes to its `OwnGrid` and `OpponentGrid` only with a shot that sinks a ship
// or lands on a watched cell, and they then take its new hits. They take only those misses
// that are watched, since no other can change the observation.

namespace battleship::training {
namespace {

// The parts of a cell's state. Ships count from 1, and 0 is water.
constexpr unsigned kMarkBits = 3;
constexpr unsigned kWatchedBit = 4;
constexpr unsigned kShipShift = 3;
static_assert(static_cast<unsigned>(Mark::Sunk) == kMarkBits && kMaxShips << kShipShift < 256);

constexpr Mark markOf(unsigned state) { return static_cast<Mark>(state & kMarkBits); }

void splitStates(const std::uint8_t* __restrict states, std::int8_t* __restrict marks,
                 bool* __restrict unshot, std::size_t count) {
  for (std::size_t cell = 0; cell < count; ++cell) {
    marks[cell] = static_cast<std::int8_t>(states[cell] & kMarkBits);
    unshot[cell] = markOf(states[cell]) == Mark::None;
  }
}

class ListPlacer final : public Placer {
 public:
  explicit ListPlacer(std::vector<Fleet> fleets) : fleets_(std::move(fleets)) {}

  Fleet place(Random& random) override { return random.pick(fleets_); }

 private:
  std::vector<Fleet> fleets_;
};

std::size_t checkedSize(const Rules& rules, std::size_t games) {
  if (rules.mostShotsATurn() > 1) {
    throw InputError(fmt::format("a step is one shot, but a turn under {} has up to {}",
                                 shortName(rules), rules.mostShotsATurn()));
  }
  if (games < 1 || games > GameBatch::kMaxGames) {
    throw InputError(fmt::format("a batch has 1 to {} games, not {}", GameBatch::kMaxGames, games));
  }
  return games;
}

}  // namespace

GameBatch::GameBatch(const Rules& rules, std::unique_ptr<Placer> placer, std::size_t games,
                     std::int64_t maxSteps)
    : rules_(rules),
      cells_(static_cast<std::size_t>(rules.cells())),
      lengths_(static_cast<std::size_t>(rules.fleet.longest())),
      maxSteps_(maxSteps),
      placer_(std::move(placer)),
      progress_(checkedSize(rules, games)),
      rewards_(games),
      terminated_(games),
      truncated_(games),
      states_(games * cells_),
      afloat_(games * lengths_),
      hitSlots_(static_cast<std::size_t>(rules.fleet.cells()) + 1),
      hits_(games * hitSlots_),
      actions_(games),
      toInfer_(games) {
  for (const GridPosition cell : rules.board()) cellOfAction_.push_back(cell);
  boards_.reserve(games);
  while (boards_.size() < games) {
    InterruptScope::poll();
    boards_.emplace_back(rules);
  }
}

void GameBatch::reset(std::size_t game) {
  InterruptScope::poll();
  Deal& next = boards_.at(game).next;
  reset(game, numberedFleet(*placer_, next.seed, next.number));
  ++next.number;
}

void GameBatch::reset(std::size_t game, const Fleet& fleet) {
  Boards& boards = boards_.at(game);
  // An assignment would copy all the room that a grid has for the largest game.
  std::construct_at(&boards.target, rules_, fleet);
  std::construct_at(&boards.grid, rules_);
  progress_[game] = {.isPlaying = true};
  terminated_[game] = truncated_[game] = 0;
  writeAfloat(boards.grid, {&afloat_[game * lengths_], lengths_});
  std::uint8_t* const states = &states_[game * cells_];
  std::fill_n(states, cells_, 0);
  for (std::size_t number = 1; const Ship& ship : fleet) {
    progress_[game].cellsLeft[number] = static_cast<std::uint8_t>(ship.length());
    const std::size_t last = rules_.indexOf(ship.stern());
    const int stride = ship.direction() == Direction::Down ? rules_.columns : 1;
    for (auto cell = rules_.indexOf(ship.bow()); cell <= last; cell += std::size_t(stride)) {
      states[cell] = static_cast<std::uint8_t>(number << kShipShift);
    }
    ++number;
  }
}

void GameBatch::writeBoards(std::span<std::int8_t> boards, std::span<bool> unshot) const {
  assert(boards.size() == states_.size() && unshot.size() == states_.size());
  // At -O2, GCC makes vector code only of a loop whose count is a known multiple.
  const std::size_t most = states_.size() / 32 * 32;
  onFastPath([&] { splitStates(states_.data(), boards.data(), unshot.data(), most / 32 * 32); });
  splitStates(states_.data() + most, boards.data() + most, unshot.data() + most,
              states_.size() - most);
}

void GameBatch::requireOnBoard(std::size_t game, std::int64_t action) const {
  if (action >= 0 && action < rules_.cells()) return;
  throw InputError(fmt::format("the action {}{} is off the board, whose cells are 0 to {}", action,
                               size() > 1 ? fmt::format(", at index {},", game) : "", cells_ - 1));
}

void GameBatch::end(std::size_t game, std::vector<std::uint8_t>& cause) {
  cause[game] = 1;
  progress_[game].isPlaying = false;
}

/// Marks the shots of `actions_` as hits or misses in the games from `first` to before `last`. It
/// lists those for which `infer` must follow, and returns their number.
std::size_t GameBatch::record(std::size_t first, std::size_t last) {
  // A store of a byte could change any member, so the loop works from copies of them.
  const std::size_t cells = cells_;
  const std::int64_t maxSteps = maxSteps_;
  const std::uint16_t* const actions = actions_.data();
  double* const rewards = rewards_.data();
  Progress* progress = &progress_[first];
  std::uint8_t* states = &states_[first * cells];
  const std::size_t hitSlots = hitSlots_;
  std::uint16_t* hits = &hits_[first * hitSlots];
  std::uint32_t* toInfer = toInfer_.data();
  for (auto game = first; game < last; ++game, ++progress, states += cells, hits += hitSlots) {
    if (!progress->isPlaying) {
      rewards[game] = 0;
      toReset_.push_back(static_cast<std::uint32_t>(game));
      continue;
    }
    const std::size_t action = actions[game];
    const unsigned state = states[action];
    const unsigned ship = state >> kShipShift;
    const auto isNew = static_cast<unsigned>(markOf(state) == Mark::None);
    const auto isHit = static_cast<unsigned>(ship != 0);
    const unsigned left = progress->cellsLeft[ship] - isNew;
    const unsigned count = progress->hits;
    rewards[game] = -1;
    hits[count] = static_cast<std::uint16_t>(action);
    progress->hits = static_cast<std::uint8_t>(count + (isNew & isHit));
    progress->cellsLeft[ship] = static_cast<std::uint8_t>(left);
    states[action] = static_cast<std::uint8_t>(state | isNew << isHit);
    *toInfer = static_cast<std::uint32_t>(game);
    toInfer += isNew & (static_cast<unsigned>(left == 0) | state / kWatchedBit);
    if (++progress->steps >= maxSteps) end(game, truncated_);
  }
  return static_cast<std::size_t>(toInfer - toInfer_.data());
}

/// Brings the grids up to date, and shows what they have learnt.
[[gnu::flatten]] void GameBatch::infer(std::size_t game) {
  Progress& progress = progress_[game];
  OwnGrid& target = boards_[game].target;
  OpponentGrid& grid = boards_[game].grid;
  std::uint8_t* const states = &states_[game * cells_];
  const std::size_t settledBefore = grid.settled().size();
  for (const std::size_t hit : hitsOf(game).subspan(progress.hitsTold)) {
    grid.shotResult(target.takeBlow(cellOfAction_[hit]));
  }
  progress.hitsTold = progress.hits;

  // A miss can make the grid watch other cells, so go round until none of those is a miss. A cell
  // that is no longer watched keeps its bit, which costs a needless call at most.
  for (Area seen; !seen.includes(grid.watched());) {
    for (const GridPosition cell : grid.watched() - seen) {
      seen.insert(cell);
      std::uint8_t& state = states[rules_.indexOf(cell)];
      state |= kWatchedBit;
      if (markOf(state) == Mark::Miss && !grid.isShot(cell)) grid.shotResult({cell});
    }
  }
  for (const GridPosition cell : grid.settled().subspan(settledBefore)) {
    if (grid.wrecks().contains(cell)) states[rules_.indexOf(cell)] |= kMarkBits;
  }
  writeAfloat(grid, {&afloat_[game * lengths_], lengths_});
  if (target.shipsAfloat() > 0) return;
  for (const std::size_t hit : hitsOf(game)) states[hit] |= kMarkBits;
  end(game, terminated_);
}

void GameBatch::step(std::span<const std::int64_t> actions, bool autoreset) {
  const std::size_t games = size();
  if (actions.size() != games) {
    throw InputError(fmt::format("there are {} actions for {} games", actions.size(), games));
  }
  // Each action is read once, since another thread of the caller's could change it.
  for (std::size_t game = 0; game < games; ++game) {
    const std::int64_t action = actions[game];
    const bool isOff = static_cast<std::uint64_t>(action) >= cells_;
    if (isOff && progress_[game].isPlaying) requireOnBoard(game, action);
    actions_[game] = static_cast<std::uint16_t>(action);
  }

  toReset_.clear();
  for (const std::size_t game : std::span(toInfer_).first(record(0, games))) infer(game);
  if (!autoreset) return;
  for (const std::size_t game : toReset_) reset(game);
}

GameBatch::Saved GameBatch::save(std::size_t game) const {
  const Boards& boards = boards_.at(game);
  Saved saved{boards.next, boards.target.ships(), {}, progress_[game].steps};
  for (std::size_t action = 0; action < cells_; ++action) {
    if (markOf(states_[game * cells_ + action]) == Mark::Miss)
      saved.shots.push_back(static_cast<int>(action));
  }
  for (const int hit : hitsOf(game)) saved.shots.push_back(hit);
  return saved;
}

void GameBatch::restore(std::size_t game, const Saved& saved) {
  seed(game, saved.next);
  if (saved.fleet.empty()) return;
  reset(game, saved.fleet);
  for (const int action : saved.shots) {
    requireOnBoard(game, action);
    if (!isPlaying(game)) break;
    actions_[game] = static_cast<std::uint16_t>(action);
    if (record(game, game + 1) > 0) infer(game);
  }
  progress_[game].steps = saved.steps;
  if (saved.steps >= maxSteps_) end(game, truncated_);
}

std::unique_ptr<Placer> placerOf(std::vector<Fleet> fleets) {
  return std::make_unique<ListPlacer>(std::move(fleets));
}

}  // namespace battleship::training
