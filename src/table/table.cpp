// How a table's series moves on by itself: rounds begin, shots are answered, and clocks run out.

#include "battleship/table/table.h"

#include <algorithm>

#include "battleship/record/verify.h"

namespace battleship::table {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr std::size_t kMessagesKept = 100;
constexpr std::size_t kMaxMessageLength = 1000;
/// A restart leaves at least this much of a turn, since the page has to connect again.
constexpr milliseconds kTimeToReturn{3000};
/// Placing a fleet gets two turns' time, but at least this much.
constexpr seconds kLeastTimeToPlace{60};

LogStage stageOf(const MatchRecord& record) {
  if (record.end()) return LogStage::Finished;
  return record.events().empty() ? LogStage::Begun : LogStage::Battle;
}

}  // namespace

Table::Table(Plan plan, Options options)
    : options_(std::move(options)),
      series_(std::move(plan)),
      chatRate_{options_.chat, options_.chat} {}

void Table::restore(const SeriesEntry& entry) {
  series_.apply(entry);
  ++revision_;
  if (const auto* said = std::get_if<Said>(&entry)) {
    addMessage(Message::Kind::Chat, said->text, said->by);
  }
}

void Table::note(const SeriesEntry& entry) {
  restore(entry);
  entries_.emplace_back(entry);
}

void Table::append(const LogEntry& entry) {
  if (series_.hasOpenSeat()) throw IllegalMove("the match has not begun");
  if (!record_) throw IllegalMove("the match is void");
  record_->apply(entry);
  entries_.emplace_back(record_->entries().back());
  ++revision_;
  const auto* hint = std::get_if<HintUsed>(&entry);
  if (hint != nullptr && controlOf(hint->by) == Control::Peer) {
    notify(Message::Kind::Notice, plan().seats[hint->by]->player.name + " used a hint.");
  }
}

// A match cannot go on from before what it has shown: its answers, and at its end both fleets.
void Table::resume(MatchRecord record, milliseconds clockRan) {
  if (stageOf(record) < series_.logStage ||
      (record_ && record.events().size() < record_->events().size())) {
    return voidRound();
  }
  record_ = std::move(record);
  ++revision_;
  if (auto& clock = series_.clock) {
    clock->left = std::max(clock->left - std::max(clockRan, milliseconds(0)), kTimeToReturn);
  }
}

void Table::voidRound() {
  record_.reset();
  if (!isVoid()) note(LogReached{LogStage::Lost});
}

void Table::noteLogStored() {
  if (!record_ || stageOf(*record_) <= series_.logStage) return;
  series_.logStage = stageOf(*record_);
  entries_.emplace_back(LogReached{series_.logStage});
}

void Table::seatPeer(const LogHeader& header) {
  versionBase_ = version();
  series_ = Series(planOf(header, plan().log));
  // The peer's limit is looser than our own, since a slow link bunches messages up.
  for (const Side side : kSides) chatRate_[side] = {side == header.owner ? 5 : 10, seconds(1)};
  record_.reset();
  step_.reset();
  ++revision_;
}

const MatchRecord& Table::peerRecord() const {
  if (!isPeerMatch()) throw std::logic_error("a referee's record holds both fleets");
  return record_.value();
}

void Table::notify(Message::Kind kind, std::string_view text) { addMessage(kind, text, Side::A); }

void Table::addMessage(Message::Kind kind, std::string_view text, Side from) {
  const std::uint64_t number = messages_.empty() ? 1 : messages_.back().number + 1;
  messages_.push_back({number, kind, from, kit::printable(text, kMaxMessageLength), series_.round(),
                       record_ ? record_->match().moves() : 0});
  if (messages_.size() > kMessagesKept) messages_.pop_front();
  ++revision_;
}

void Table::notePresent(Side side, Time now) {
  lastSeen_[side] = now;
  change(isAway_[side], false);
}

// A crash may come between any two of these steps, so each looks at the state alone.
void Table::tick(Time now) {
  if (isClosed_ || series_.hasOpenSeat()) return;
  if (!record_ && series_.logStage != LogStage::Due) voidRound();
  if (phase() == Phase::Over && agreesToRematch(Side::A) && agreesToRematch(Side::B)) {
    beginRematch();
  }
  if (!record_ && !isVoid()) {
    entries_.emplace_back(record_.emplace(series_.header()).header());
    ++revision_;
  }
  if (isInPlay() && !isPeerMatch()) referee();
  if (plan().isRated) claimForWhoStayed(now);
  runClock(now);
  for (const Side side : kSides) {
    const Time seen = *(lastSeen_[side] = lastSeen_[side].value_or(now));
    // Only someone who plays through a token can be away without leaving.
    change(isAway_[side], plan().seats[side]->token && isInPlay() && now >= seen + kAwayAfter);
  }
}

bool Table::agreesToRematch(Side side) const {
  const bool alwaysAgrees = plan().seats[side]->isBot() && !isPeerMatch();
  return series_.wantsRematch[side] || (series_.wantsRematch[other(side)] && alwaysAgrees);
}

void Table::beginRematch() {
  for (const Side side : kSides) {
    previousViews_[side].reset();
    if (plan().seats[side]->isBot()) previousViews_[side] = std::make_shared<View>(viewFor(side));
  }
  note(RoundBegun{options_.nextLog(series_.logs.back(), series_.round() + 1), score()});
  record_.reset();
}

// Side A begins the first round, and the sides take turns to begin after that.
void Table::referee() {
  const Match& match = record_->match();
  if (series_.earlyFleet && mustMove(Side::A) && !hasPlaced(Side::A)) {
    append(FleetPlaced{Side::A, *series_.earlyFleet});
  }
  if (phase() == Phase::Placing && hasPlaced(Side::A) && hasPlaced(Side::B)) {
    append(Start{series_.round() % 2 == 1 ? Side::A : Side::B});
  }
  while (match.expected().kind == Expected::Kind::Answer) {
    append(record_->nextAnswer(match.expected().from));
  }
  for (const Side side : kSides) {
    if (series_.departures[side] && !match.outcome()) append(Forfeit{side, Ending::Resigned});
  }
  if (match.outcome()) append(End{*match.outcome(), fairPlayShown(*record_)});
}

// A bot never claims a match, and its opponent must not escape a loss by that.
void Table::claimForWhoStayed(Time now) {
  for (const Side side : kSides) {
    if (step_ != currentStep() || now < claimTime(side).value_or(Time::max())) continue;
    append(Forfeit{other(side), Ending::Timeout});
    referee();
  }
}

Table::Step Table::currentStep() const {
  const int turn = record_ ? static_cast<int>(record_->events().size()) : 0;
  return {series_.round(), turn, hasPlaced(Side::A) || hasPlaced(Side::B)};
}

void Table::runClock(Time now) {
  if (!isInPlay()) return clock_.stop();
  const Step step = currentStep();
  if (std::exchange(step_, step) != step) {
    stepBegan_ = now;
    startClock(std::get<1>(step), now);
  }
  // Against a peer the session gives up for us, since the peer has to be told.
  if (isPeerMatch() || now < clock_.deadline().value_or(Time::max())) return;
  append(Forfeit{clock_.side(), Ending::Timeout});
  referee();
  clock_.stop();
}

// While both sides are placing, neither keeps the other waiting, so no clock runs. A rated
// match must end even if neither ever places, so there the first seat's does.
void Table::startClock(int turn, Time now) {
  const bool wasRunning = clock_.isSet();
  clock_.stop();
  const seconds turnTime(plan().setup.turnSeconds);
  const bool areBothDue = mustMove(Side::A) == mustMove(Side::B);
  if (turnTime == seconds(0) || (areBothDue && !plan().isRated)) return;
  const Side side = mustMove(Side::A) ? Side::A : Side::B;
  const bool isPlacing = phase() == Phase::Placing;
  // The wire has no clock for placing, and a server's bots have limits of their own.
  if (isPeerMatch() ? isPlacing : plan().seats[side]->isBot()) return;

  milliseconds left = isPlacing ? std::max(2 * turnTime, kLeastTimeToPlace) : turnTime;
  // The other side's time for placing is no part of this side's.
  const bool wasOthers = wasRunning && clock_.side() != side;
  if (series_.clock && series_.clock->turn == turn && !wasOthers)
    left = std::min(left, series_.clock->left);
  if (!isPeerMatch()) note(ClockStarted{turn, left});
  clock_.start(side, left, now);
}

}  // namespace battleship::table
