#include "battleship/seat/controller.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/analysis/review_words.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/record/match_log.h"
#include "kit/text/text.h"

namespace battleship::seat {
namespace {

/// A stream of its own, so that one `--seed` does not give a person and a bot the same fleet.
std::uint64_t placingSeed(std::uint64_t seed, int round, Side side) {
  constexpr std::uint64_t kPersonStream = 0x706572736f6e;
  const auto seat = static_cast<std::uint64_t>(2 * round) + static_cast<std::uint64_t>(side);
  return Random::derive(Random::derive(seed, kPersonStream), seat);
}

struct ReviewStopped {};

}  // namespace

void Controller::refresh() {
  game_.clearChanges();
  View next = game_.view(side_);
  const bool isFirst = view_.phase == Phase::Connecting;
  const Side before = side_;
  if (next.isHotSeat) {
    for (const Side side : {Side::B, Side::A}) {
      if (next.mustPlace(side) || next.mustFire(side)) side_ = side;
    }
    // The first player to place has nothing to hide yet.
    if (isFirst ? next.phase == Phase::Playing : side_ != before) isCovered_ = true;
    next = game_.view(isCovered_ ? std::nullopt : std::optional(side_));
  }
  if (isFirst || side_ != before || next.round != view_.round) {
    draft_ = FleetDraft(next.match.rules(), placingSeed(options_.seed, next.round, side_),
                        lastFleets_[side_]);
  }
  if (next.end.has_value() != view_.end.has_value()) {
    const bool mayHaveLearnt = next.end && options_.noticedHabits;
    noticedHabits_ =
        mayHaveLearnt ? options_.noticedHabits(next.match.rules()) : std::vector<std::string>();
    if (next.end) lastFleets_ = next.fleets;
    review_.clear();
    aimed_.clear();
  }
  isHintPending_ = false;
  view_ = std::move(next);
}

bool Controller::playPrepared() {
  if (mustPlace() && options_.fleet && view_.round == 1 && side_ == view_.home()) {
    game_.send(side_, table::Place{std::exchange(options_.fleet, nullptr)(view_.match.rules())});
    return true;
  }
  const auto due = static_cast<std::size_t>(view_.match.expected().cells);
  if (!mustFire() || aimed_.size() < due) return false;
  Salvo cells;
  for (std::size_t index = 0; index < due; ++index) cells.add(aimed_[index]);
  aimed_.removeIf([&](GridPosition cell) { return cells.contains(cell); });
  game_.send(side_, table::Fire{cells});
  return true;
}

void Controller::uncover() {
  isCovered_ = false;
  refresh();
}

void Controller::placeDraft() {
  requireUncovered();
  if (const auto why = whyIllegal(draft_.rules(), draft_.ships())) throw InputError(*why);
  game_.send(side_, table::Place{draft_.ships()});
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

std::optional<Hint> Controller::hint(std::chrono::milliseconds timeout) {
  const auto isReady = [&] { return odds_.wait_for(timeout) == std::future_status::ready; };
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
  if (std::exchange(hintedTurn_[side_], turn) != turn &&
      refusalOf([this] { game_.send(side_, table::UseHint{}); })) {
    return std::nullopt;
  }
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

void Controller::offerRematch() {
  if (!view_.wantsRematch[side_]) game_.send(side_, table::OfferRematch{});
  if (view_.isHotSeat) game_.send(other(side_), table::OfferRematch{});
}

MatchRecord Controller::finishedMatch() const {
  // Until the end, a log holds a fleet that the view hides.
  if (!view_.end) throw InputError("the review comes when the match is over");
  return readMatchLog(view_.logPath).record;
}

bool Controller::isInHistory() const {
  std::error_code missing;
  return std::filesystem::equivalent(std::filesystem::path(view_.logPath).parent_path(),
                                     dataDirectory(), missing);
}

std::vector<std::string> Controller::review(const std::function<bool(double)>& progress) {
  if (!review_.empty()) return review_;
  const std::vector<Move> moves = movesOf(finishedMatch());
  try {
    const auto stopIfAsked = [&](std::size_t done, std::size_t count) {
      if (!progress(static_cast<double>(done) / static_cast<double>(count))) throw ReviewStopped();
    };
    const Review rated = reviewMatch(view_.match.rules(), moves, {stopIfAsked});
    for (const Side side : kSides) {
      if (view_.control[side] != Control::Person) continue;
      if (!review_.empty()) review_.emplace_back();
      if (view_.isHotSeat) review_.push_back("For " + view_.names[side] + ':');
      const auto lines = summarizeReview(rated, moves, side).lines();
      review_.insert(review_.end(), lines.begin(), lines.end());
    }
  } catch (const ReviewStopped&) {
    return {};
  }
  return review_;
}

}  // namespace battleship::seat
