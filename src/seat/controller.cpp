#include "battleship/seat/controller.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::seat {
namespace {

/// A person's if there is one, or else that of a bot on this machine.
Side localSide(const PerSide<Control>& control) {
  if (control.a == Control::Person) return Side::A;
  return control.b == Control::Person || control.a == Control::Peer ? Side::B : Side::A;
}

/// A stream of its own, so that one `--seed` does not give a person and a bot the same fleet.
std::uint64_t placingSeed(std::uint64_t seed, int round, Side side) {
  constexpr std::uint64_t kPersonStream = 0x706572736f6e;
  const auto seat = static_cast<std::uint64_t>(2 * round) + static_cast<std::uint64_t>(side);
  return Random::derive(Random::derive(seed, kPersonStream), seat);
}

}  // namespace

void Controller::refresh() {
  const GameState state = game_.takeChanges();
  const bool isHotSeat = state.control == PerSide<Control>{Control::Person, Control::Person};
  const bool isFirst = view_.phase == Phase::Connecting;
  const Side before = side_;
  if (!isHotSeat) side_ = localSide(state.control);
  for (const Side side : {Side::B, Side::A}) {
    if (isHotSeat && (state.mustPlace(side) || state.mustFire(side))) side_ = side;
  }
  // The first player to place has nothing to hide yet.
  if (isHotSeat && (isFirst ? state.phase == Phase::Playing : side_ != before)) isCovered_ = true;

  if (isFirst || side_ != before || state.round != view_.round) {
    draft_ = FleetDraft(state.match.rules(), placingSeed(options_.seed, state.round, side_),
                        lastFleets_[side_]);
  }
  if (state.end.has_value() != view_.end.has_value()) {
    const bool mayHaveLearnt = state.end && options_.noticedHabits;
    noticedHabits_ =
        mayHaveLearnt ? options_.noticedHabits(state.match.rules()) : std::vector<std::string>();
    if (state.end) lastFleets_ = state.fleets;
    logPath_ = state.logPath;
    review_.clear();
    aimed_.clear();
  }
  isHintPending_ = false;
  view_ = viewFor(state, isCovered_ ? std::nullopt : std::optional(side_));
  view_.isHotSeat = isHotSeat;
}

bool Controller::playPrepared() {
  if (mustPlace() && options_.fleet && view_.round == 1 && side_ == view_.home()) {
    game_.place(side_, std::exchange(options_.fleet, nullptr)(view_.match.rules()));
    return true;
  }
  const auto due = static_cast<std::size_t>(view_.match.expected().cells);
  if (!mustFire() || aimed_.size() < due) return false;
  Salvo cells;
  for (std::size_t index = 0; index < due; ++index) cells.add(aimed_[index]);
  aimed_.removeIf([&](GridPosition cell) { return cells.contains(cell); });
  game_.fire(side_, cells);
  return true;
}

void Controller::uncover() {
  isCovered_ = false;
  refresh();
}

void Controller::placeDraft() {
  requireUncovered();
  if (const auto why = whyIllegal(draft_.rules(), draft_.ships())) throw InputError(*why);
  game_.place(side_, draft_.ships());
}

void Controller::aim(const Salvo& cells) {
  requireUncovered();
  if (!mayAim()) throw InputError("the match is over");
  const int due = view_.match.expected().cells;
  if (const auto count = std::ssize(aimed_) + std::ssize(cells); mustFire() && count > due) {
    throw InputError(
        fmt::format("this turn takes {}, not {}", kit::pluralised(due, "shot"), count));
  }
  const auto inTheAir = view_.match.unanswered();
  Salvo all = aimed_;
  for (const GridPosition cell : cells) {
    if (const auto why = table::whyNotShootable(targets(), cell)) throw InputError(*why);
    if (view_.shooter() == side_ && std::count(inTheAir.begin(), inTheAir.end(), cell) > 0) {
      throw InputError(fmt::format("your shot at {} is on its way", toString(cell)));
    }
    if (all.contains(cell)) {
      const bool isSalvo = view_.match.rules().turns == Turns::Salvo;
      throw InputError(toString(cell) + (isSalvo ? " is in this salvo already" : " is aimed at"));
    }
    if (all.full()) throw InputError("wait for your turn");
    all.add(cell);
  }
  aimed_ = all;
}

void Controller::toggleAim(GridPosition cell) {
  if (!aimed_.contains(cell)) return aim({cell});
  aimed_.removeIf([&](GridPosition aimed) { return aimed == cell; });
}

void Controller::undoAim() {
  if (aimed_.empty()) throw InputError("a shot that is fired cannot be taken back");
  aimed_.removeLast();
}

std::optional<Hint> Controller::hint(std::chrono::milliseconds patience) {
  const auto isReady = [&] { return odds_.wait_for(patience) == std::future_status::ready; };
  const Turn turn{view_.round, side_, targets().shots().size()};
  // Dropping odds that are not ready would wait for them.
  if (oddsTurn_ != turn && (!odds_.valid() || isReady())) {
    oddsTurn_ = turn;
    odds_ = std::async(std::launch::async,
                       [grid = targets()] { return computeOdds(grid, Effort::Quick); });
  }
  isHintPending_ = oddsTurn_ != turn || !isReady();
  // Odds wait for the turn that they help with, which is the turn they are logged for.
  if (isHintPending_ || !mustFire()) return std::nullopt;
  const Odds& odds = odds_.get();
  if (std::exchange(hintedTurn_[side_], turn) != turn) game_.useHint(side_);
  return Hint{odds, table::hintedCells(targets(), odds, aimed_, view_.match.expected().cells)};
}

bool Controller::takeTurnAlert() {
  const bool hasGuestCome = mustPlace() && view_.has(Control::Peer);
  if (view_.isHotSeat || !(mustFire() || hasGuestCome)) return false;
  const std::tuple turn{view_.round, view_.phase, view_.match.shotsBy(other(side_))};
  return std::exchange(alertedTurn_, turn) != turn;
}

void Controller::requireUncovered() const {
  if (isCovered_) throw InputError("pass the keyboard to " + view_.names[side_] + " first");
}

std::optional<std::string> refusalOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return kit::sentence(error.what());
  } catch (const IllegalMove& error) {
    return kit::sentence(error.what());
  }
  return std::nullopt;
}

}  // namespace battleship::seat
