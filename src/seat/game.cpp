#include "battleship/seat/game.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <system_error>

#include "kit/unicode/unicode.h"

namespace battleship::seat {

/// What a thread waits for. To wake a thread costs more than a move, so a change that nobody waits
/// for wakes nobody. It is made and ended under the game's lock.
class Game::Waiter {
 public:
  Waiter(const Game& game, Side viewer, const Condition& condition)
      : game_(game), view_(game.views_[viewer]), condition_(condition) {
    game_.waiters_.push_back(this);
  }
  Waiter(const Waiter&) = delete;
  Waiter& operator=(const Waiter&) = delete;
  ~Waiter() { std::erase(game_.waiters_, this); }

  bool operator()() const { return view_.phase == Phase::Closed || condition_(view_); }

 private:
  const Game& game_;
  const View& view_;
  const Condition& condition_;
};

Game::Game(Side home) : home_(home) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  changes_ = kit::Descriptor(ends[0]);
  changesWriter_ = kit::Descriptor(ends[1]);
}

View Game::view(std::optional<Side> viewer) const {
  const std::lock_guard lock(mutex_);
  return viewer ? views_[*viewer] : spectatorsView_;
}

View Game::waitUntil(Side viewer, const Condition& condition) const {
  std::unique_lock lock(mutex_);
  const Waiter holds(*this, viewer, condition);
  changed_.wait(lock, std::cref(holds));
  return views_[viewer];
}

bool Game::happensWithin(std::chrono::milliseconds timeout, Side viewer,
                         const Condition& condition) const {
  std::unique_lock lock(mutex_);
  const Waiter holds(*this, viewer, condition);
  // Even a wait for no time would sleep for the timer's slack, which is longer than a bot's move.
  return timeout.count() == 0 ? holds() : changed_.wait_for(lock, timeout, std::cref(holds));
}

void Game::clearChanges() {
  const std::lock_guard lock(mutex_);
  char signal = 0;
  if (changesPending_) changesPending_ = read(changes_.get(), &signal, 1) != 1;
}

void Game::fail(const std::exception& error) {
  noteFailure(error.what(), failureKindOf(error));
  leave();
}

void Game::publish(const table::Table& table, const GameInfo& info) {
  const MatchKind kind = table.plan().kind;
  const bool isAllHere = kind == MatchKind::Computer || kind == MatchKind::HotSeat;
  update([&](View& view, std::optional<Side> viewer) {
    if (view.phase == Phase::Closed || !(isAllHere || viewer == home_)) return;
    static_cast<table::View&>(view) = table.viewFor(viewer);
    static_cast<GameInfo&>(view) = info;
    view.chatPossible &= view.phase != Phase::Connecting;
  });
}

void Game::markClosed() {
  update([](View& view, std::optional<Side> /*viewer*/) {
    view.phase = Phase::Closed;
    view.rematchPossible = view.chatPossible = false;
    view.turnDeadline = view.linkDeadline = view.claimTime = std::nullopt;
  });
}

void Game::noteFailure(std::string_view cause, FailureKind kind) {
  constexpr std::size_t kMaxLength = 1000;
  if (cause.empty()) return;
  update([&](View& view, std::optional<Side> /*viewer*/) {
    if (view.phase == Phase::Closed || !view.failure.empty()) return;
    view.failure = kit::printable(cause, kMaxLength);
    view.failureKind = kind;
  });
}

void Game::update(const std::function<void(View&, std::optional<Side>)>& change) {
  {
    const std::lock_guard lock(mutex_);
    for (const Side side : kSides) change(views_[side], side);
    change(spectatorsView_, std::nullopt);
    if (!changesPending_) changesPending_ = write(changesWriter_.get(), "!", 1) == 1;
    const auto mayGoOn = [](const Waiter* waiter) { return (*waiter)(); };
    if (std::none_of(waiters_.begin(), waiters_.end(), mayGoOn)) return;
  }
  changed_.notify_all();
}

FailureKind failureKindOf(const std::exception& error) {
  const bool isInput = dynamic_cast<const InputError*>(&error) != nullptr;
  return isInput ? FailureKind::Input : FailureKind::Other;
}

table::Table::Options tableOptions() {
  const auto nextLog = [](const std::string& last, int round) {
    return table::nextLogName(last, round,
                              [](auto& name) { return std::filesystem::exists(name); });
  };
  // Every view folds the same two names, which would take a third of its time.
  const auto foldName =
      [known = std::map<std::string, std::string, std::less<>>()](std::string_view name) mutable {
        constexpr std::size_t kMostNames = 16;
        if (const auto found = known.find(name); found != known.end()) return found->second;
        if (known.size() == kMostNames) known.clear();
        return known.emplace(name, kit::foldedName(name)).first->second;
      };
  return {.nextLog = nextLog, .foldName = foldName};
}

}  // namespace battleship::seat
