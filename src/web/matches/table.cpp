#include "battleship/web/matches/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/files/match_journal.h"
#include "battleship/web/http/message.h"
#include "battleship/web/matches/view_json.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

/// What a restart leaves of a turn at the least, since the page has to connect again.
constexpr std::chrono::milliseconds kTimeToReturn{3000};

std::uint64_t versionOf(const GameState& state, int lines, bool isClosed) {
  // A void round has lost its events, and its version must still be past those that showed them.
  const bool isVoid = state.phase == Phase::Over && !state.end;
  int changes = (isVoid ? 500'000 : 0) + lines + static_cast<int>(state.phase) +
                static_cast<int>(state.events.size());
  for (const Side side : kSides) {
    changes += state.hintsUsed[side] + state.hasPlaced[side] + state.wantsRematch[side];
  }
  return static_cast<std::uint64_t>(state.round) * 1'000'000 +
         static_cast<std::uint64_t>(changes + isClosed);
}

LogHeader headerOf(const Series& series) {
  const TablePlan& plan = series.plan();
  return {.kind = MatchKind::Web,
          .started = kit::timestamp(),
          .rules = plan.setup.rules,
          .players = {series.player(Side::A), series.player(Side::B)},
          .owner = plan.hosting ? std::optional(Side::A) : std::nullopt,
          .round = series.round(),
          .score = series.score(),
          .delayMilliseconds = plan.setup.delayMilliseconds};
}

Series::LogStage stageOf(const GameState& state) {
  if (state.end) return Series::LogStage::Finished;
  return state.phase == Phase::Placing ? Series::LogStage::Begun : Series::LogStage::Battle;
}

// All that a table's file tells of its round, without the log.
GameState stateBeforeLog(const Series& series) {
  GameState state;
  state.match = Match(series.plan().setup.rules);
  state.names.a = series.plan().first.player.name;
  state.round = series.round();
  state.score = series.score();
  return state;
}

}  // namespace

Table::Table(const Options& options, Disk& disk, const std::filesystem::path& file,
             const std::optional<TablePlan>& plan)
    : audience([this](int viewer) {
        const bool isSeated = viewer != Audience::kSpectator;
        return viewJson(*this, isSeated ? std::optional(sideOfSeat(viewer)) : std::nullopt);
      }),
      options_(options),
      id_(file.stem()),
      commit_(std::make_shared<GroupCommit>(
          disk, GroupCommit::Owner{[this] { noteLogStage(); }, [this] { announce(); },
                                   [this](const std::string& failure) { reload(failure); }})),
      series_(plan ? std::make_unique<Series>(file, *commit_, *plan)
                   : std::make_unique<Series>(file, commit_.get())),
      log_(*commit_),
      state_(stateBeforeLog(*series_)),
      chatRate_{{options.limits.chat.burst, options.limits.chat.interval},
                {options.limits.chat.burst, options.limits.chat.interval}} {
  try {
    catchUp();
  } catch (...) {
    // Its creator is told that it failed, so it must not be found later.
    if (plan) this->file().remove();
    throw;
  }
  publish();
}

std::optional<Side> Table::seatOf(const kit::Digest& token) const {
  for (const Side side : kSides) {
    if (series_->seat(side) != nullptr && series_->seat(side)->holds(token)) return side;
  }
  return std::nullopt;
}

std::filesystem::path Table::finishedLog(int round) const {
  if (round < 1 || round > state_.round) throw Refusal(Status::NotFound, "there is no such round");
  if (round == state_.round && !isOver()) throw IllegalMove("the match is not over");
  const auto& logs = isMirror_ ? mirroredLogs_ : series_->logs();
  std::filesystem::path log = options_.folder / logs.at(static_cast<std::size_t>(round - 1));
  if (series_->isVoid(round) || !std::filesystem::exists(log)) {
    throw IllegalMove("that match's log is lost or damaged");
  }
  return log;
}

void Table::requireOpen() const {
  if (isGone_) throw std::runtime_error(trouble_);
  if (isClosed_) throw IllegalMove("the host has left");
}

void Table::join(const Entrant& entrant) {
  requireOpen();
  if (series_->plan().second || isMirror_) throw IllegalMove("the seat is taken");
  series_->seatSecond(entrant);
  update();
}

void Table::place(Side side, const Fleet& fleet) {
  if (series_->plan().second) return play([&](Game& game) { game.place(side, fleet); });
  if (series_->earlyFleet()) throw IllegalMove("the fleet is placed already");
  if (const auto why = whyIllegal(setup().rules, fleet)) throw IllegalMove(*why);
  series_->placeEarly(fleet);
  update();
}

void Table::fire(Side side, const Salvo& cells) {
  if (isOutOfTime()) tick();
  play([&](Game& game) { game.fire(side, cells); });
}

void Table::forfeit(Side side, Ending reason) {
  play([&](Game& game) { game.forfeit(side, reason); });
}

void Table::useHint(Side side) {
  if (!setup().hints) throw IllegalMove("this match is played without hints");
  if (!state_.mustFire(side)) throw IllegalMove("a hint is for your turn");
  play([&](Game& game) { game.useHint(side); });
}

void Table::say(Side side, std::string_view text, const std::string& id) {
  requireOpen();
  if (series_->hasSaid(side, id)) return;
  if (series_->isFull()) throw IllegalMove("this series has had all the chat that it can hold");
  if (!chatRate_[side].allows(Clock::now())) throw Refusal(Status::TooMany, "chat more slowly");
  series_->say(side, kit::printable(text, kMaxChatLength), id);
  update();
}

void Table::offerRematch(Side side) {
  requireOpen();
  if (!isOver()) throw IllegalMove("the match is not over");
  if (!state_.rematchPossible) throw IllegalMove("this match has no rematch");
  // If the next round is agreed and only its log is still to be made, this wish is not for that
  // round.
  const bool isAgreed = series_->round() != state_.round;
  if (!isAgreed && !series_->wantsRematch()[side]) series_->wantRematch(side);
  update();
}

void Table::drop(Side side, Departure departure) {
  requireOpen();
  if (!series_->departure(side)) series_->drop(side, departure);
  update();
}

void Table::mirror(const GameState& state) {
  isMirror_ = true;
  const Phase before = state_.phase;
  state_ = state;
  if (state.phase == Phase::Closed) state_.phase = state.end ? Phase::Over : before;
  mirroredLogs_.resize(static_cast<std::size_t>(state.round));
  mirroredLogs_.back() = std::filesystem::current_path() / state.logPath;
  publish();
}

void Table::forbidRematch() {
  allowsRematch_ = false;
  update();
}

void Table::close() {
  isClosed_ = true;
  log_.close();
  update();
}

void Table::tick() {
  if (state_.turnDeadline) file().touch();
  if (isOutOfTime() || !trouble_.empty()) update();
}

void Table::checkLog() {
  if (!log_.isStale()) return;
  log_.close();
  update();
}

bool Table::isOutOfTime() const {
  return !isMirror_ && state_.turnDeadline && Clock::now() >= *state_.turnDeadline;
}

void Table::play(const std::function<void(Game&)>& move) {
  requireOpen();
  if (!series_->plan().second) throw IllegalMove("the match has not begun");
  checkLog();
  if (!log_.isOpen()) catchUp();
  if (!log_.isOpen()) throw IllegalMove(isVoid() ? "the match is void" : "the match is over");
  try {
    state_ = log_.play(move);
  } catch (const IllegalMove&) {
    throw;
  } catch (const std::exception& error) {
    // The log is closed, and the next tick opens it again.
    trouble_ = error.what();
    allowTimeToRetry();
    throw;
  }
  update();
}

// What was asked for is written by now, so what fails here is not the caller's failure.
void Table::update() {
  if (isGone_) return;
  try {
    if (!isMirror_ && !isClosed_) catchUp();
    trouble_.clear();
  } catch (const std::exception& error) {
    report(error.what());
  }
  publish();
}

// Nobody loses on time because the disk refuses their move.
void Table::allowTimeToRetry() {
  if (Clock::now() < deadline_) deadline_ = std::max(deadline_, Clock::now() + kTimeToReturn);
}

void Table::report(const std::string& trouble) {
  if (std::exchange(trouble_, trouble) != trouble) options_.warn(trouble_);
}

// Does all that follows from the files. A crash may come between any two steps.
void Table::catchUp() {
  if (!series_->plan().second) {
    state_.fleets.a = series_->earlyFleet();
    state_.hasPlaced.a = state_.fleets.a.has_value();
    return;
  }
  if (!log_.isOpen() && (!isOver() || state_.round != series_->round())) openRound();
  if (isOver() && agreesToRematch(Side::A) && agreesToRematch(Side::B)) {
    const std::filesystem::path& last = series_->logs().back();
    const auto next = rematchLogPath(options_.folder / last, state_.round + 1);
    series_->beginRound(last.parent_path() / next.filename(), state_.score);
    openRound();
  }
  if (state_.mustPlace(Side::A) && series_->earlyFleet()) {
    state_ = log_.play([&](Game& game) { game.place(Side::A, *series_->earlyFleet()); });
  }
  for (const Side side : kSides) {
    if (!series_->departure(side) || isOver()) continue;
    state_ = log_.play([&](Game& game) { game.forfeit(side, Ending::Resigned); });
  }
  runClock();
}

bool Table::agreesToRematch(Side side) const {
  const PerSide<bool> wants = series_->wantsRematch();
  return wants[side] || (wants[other(side)] && series_->seat(side)->isBot());
}

void Table::openRound() {
  using Stage = Series::LogStage;
  const std::filesystem::path path = options_.folder / series_->logs().back();
  const Stage stage = series_->logStage();
  if (stage == Stage::Due && !isBegun(path)) {
    state_ = log_.begin(path, headerOf(*series_));
    return;
  }
  // A match cannot go on from before what it has shown: its answers, and at its end both fleets.
  const auto isWhole = [&](const GameState& logged) {
    return stageOf(logged) >= stage &&
           (logged.round != state_.round || logged.events.size() >= state_.events.size());
  };
  auto found = stage == Stage::Lost ? std::nullopt : log_.open(path, isWhole);
  if (!found) return voidRound();
  state_ = std::move(*found);
}

void Table::voidRound() {
  log_.close();
  if (series_->logStage() != Series::LogStage::Lost) {
    series_->noteLog(Series::LogStage::Lost);
    options_.warn(fmt::format("match {} is void: {} is lost or damaged", id_,
                              kit::escaped(options_.folder / series_->logs().back())));
  }
  state_ = stateBeforeLog(*series_);
  state_.names.b = series_->plan().second->player.name;
  state_.phase = Phase::Over;
}

// This comes after the log is synced, so that no power cut leaves the note ahead of the log.
void Table::noteLogStage() {
  const bool hasLog =
      !isMirror_ && !isGone_ && state_.round == series_->round() && (log_.isOpen() || state_.end);
  const Series::LogStage stage = stageOf(state_);
  try {
    if (hasLog && stage > series_->logStage()) series_->noteLog(stage);
  } catch (const std::exception& error) {
    options_.warn(error.what());
  }
}

void Table::reload(const std::string& failure) {
  report(failure);
  allowTimeToRetry();
  log_.close();
  series_->close();
  try {
    series_ = std::make_unique<Series>(file().path(), commit_.get());
    state_ = stateBeforeLog(*series_);
  } catch (const std::exception&) {
    isGone_ = isClosed_ = true;
  }
  update();
  // The audience has nothing to hear, but a bot whose move was taken back must make it again.
  onChange();
}

void Table::runClock() {
  using std::chrono::milliseconds;
  state_.turnDeadline.reset();
  const Side shooter = state_.match.expected().from;
  if (setup().turnSeconds == 0 || !state_.mustFire(shooter) || series_->seat(shooter)->isBot()) {
    return;
  }
  const int turn = static_cast<int>(state_.events.size());
  if (timedTurn_ != std::pair(state_.round, turn)) {
    milliseconds left = std::chrono::seconds(setup().turnSeconds);
    if (const auto& clock = series_->clock(); clock && clock->turn == turn) {
      // The clock stood still while the server was down.
      const auto ran = std::chrono::floor<milliseconds>(file().lastUsed() - clock->at);
      left = std::min(left, std::max(clock->left - std::max(ran, milliseconds(0)), kTimeToReturn));
    }
    series_->readClock(turn, left);
    timedTurn_ = {state_.round, turn};
    deadline_ = Clock::now() + left;
  }
  if (Clock::now() < deadline_) {
    state_.turnDeadline = deadline_;
    return;
  }
  state_ = log_.play([&](Game& game) { game.forfeit(shooter, Ending::Timeout); });
}

void Table::publish() {
  if (!isMirror_) {
    state_.messages = series_->chat();
    state_.chatPossible = !isClosed_;
    state_.wantsRematch = series_->wantsRematch();
    state_.rematchPossible = isOver() && allowsRematch_ && !isClosed_ &&
                             series_->plan().evening.empty() && !series_->isFull();
  }
  if (isClosed_) state_.turnDeadline.reset();
  const std::uint64_t version = versionOf(state_, series_->changes(), isClosed_);
  if (version == version_) return;
  // A mirrored match can go back, when a guest who never moved gives up the seat.
  version_ = isMirror_ ? std::max(version, version_ + 1) : version;
  publicText_ = publicJson(*this);
  if (commit_->isSynced()) announce();
}

void Table::announce() {
  if (std::exchange(announcedVersion_, version_) == version_) return;
  audience.publish();
  onChange();
}

}  // namespace battleship::web
