#include "battleship/seat/game.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <system_error>

#include "battleship/core/errors.h"
#include "battleship/record/proofs.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship {
namespace {

constexpr std::size_t kMessagesKept = 100;
constexpr std::size_t kMaxMessageLength = 1000;

Phase phaseOf(const MatchRecord& record) {
  if (record.end()) return Phase::Over;
  switch (record.match().expected().kind) {
    case Expected::Kind::Start: return Phase::Placing;
    case Expected::Kind::Nothing: return Phase::Proving;
    default: return Phase::Playing;
  }
}

Control controlOf(const LogHeader& header, Side side) {
  const bool isRemote = header.network || header.isRefereedByPlayer();
  if (isRemote && header.owner != side) return Control::Peer;
  return header.players[side].bot.empty() ? Control::Person : Control::Bot;
}

}  // namespace

Game::Game() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  changes_ = kit::Descriptor(ends[0]);
  changesWriter_ = kit::Descriptor(ends[1]);
}

GameState Game::state() const {
  const std::lock_guard lock(mutex_);
  return state_;
}

GameState Game::waitUntil(const std::function<bool(const GameState&)>& condition) const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return state_.phase == Phase::Closed || condition(state_); });
  return state_;
}

bool Game::waitUntil(const std::function<bool(const GameState&)>& condition,
                     std::chrono::milliseconds timeout) const {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, timeout,
                           [&] { return state_.phase == Phase::Closed || condition(state_); });
}

GameState Game::takeChanges() {
  const std::lock_guard lock(mutex_);
  char signal = 0;
  if (changesPending_) changesPending_ = read(changes_.get(), &signal, 1) != 1;
  return state_;
}

void Game::fail(const std::exception& error) {
  noteFailure(error);
  leave();
}

void Game::noteFailure(const std::exception& error) {
  update([&](GameState& state) {
    if (state.phase == Phase::Closed || !state.failure.empty()) return;
    state.failure = kit::printable(error.what(), kMaxMessageLength);
    if (dynamic_cast<const InputError*>(&error) != nullptr) state.failureKind = FailureKind::Input;
  });
}

void Game::notify(Message::Kind kind, std::string_view text, Side from) {
  update([&](GameState& state) {
    const std::uint64_t number = state.messages.empty() ? 1 : state.messages.back().number + 1;
    state.messages.push_back({number, kind, from, kit::printable(text, kMaxMessageLength),
                              state.round, state.match.moves()});
    if (state.messages.size() > kMessagesKept) state.messages.pop_front();
  });
}

void Game::update(const std::function<void(GameState&)>& change) {
  {
    const std::lock_guard lock(mutex_);
    change(state_);
    ++state_.version;
    if (!changesPending_) changesPending_ = write(changesWriter_.get(), "!", 1) == 1;
  }
  changed_.notify_all();
}

void showRecord(GameState& state, const MatchRecord& record) {
  const LogHeader& header = record.header();
  state.phase = phaseOf(record);
  state.round = header.round;
  state.score = header.score;
  state.match = record.match();
  state.events = record.events();
  state.fleets = record.fleets();
  state.end = record.end();
  state.longFingerprint = record.end() ? longFingerprint(record) : "";
  state.fingerprint = state.longFingerprint.substr(0, kShortFingerprintLength);
  if (record.end()) ++state.score[record.end()->outcome.winner];
  for (const Side side : kSides) {
    state.names[side] = header.players[side].name;
    state.control[side] = controlOf(header, side);
    state.hasPlaced[side] = record.fleets()[side] || record.commitments(side).fleetCommitment;
    state.hintsUsed[side] = record.hintsUsed(side);
  }
  if (kit::foldedName(state.names.a) == kit::foldedName(state.names.b)) state.names.b += "#2";
}

}  // namespace battleship
