#include "battleship/ui/narration.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "battleship/core/overloaded.h"
#include "battleship/core/random.h"

namespace battleship::ui {
namespace {

bool isYou(const GameState& state, Side side) {
  return state.control[side] == Control::Person && !isHotSeat(state);
}

/// "You fire", "Ann fires".
std::string does(const GameState& state, Side side, std::string_view verb) {
  return isYou(state, side) ? fmt::format("You {}", verb)
                            : fmt::format("{} {}s", state.names[side], verb);
}

}  // namespace

bool isHotSeat(const GameState& state) {
  return state.control.a == Control::Person && state.control.b == Control::Person;
}

bool hasPerson(const GameState& state) {
  return state.control.a == Control::Person || state.control.b == Control::Person;
}

bool hasPeer(const GameState& state) {
  return state.control.a == Control::Peer || state.control.b == Control::Peer;
}

std::optional<Side> personToAct(const GameState& state) {
  for (const Side side : kSides) {
    const bool mustAct = state.mustPlace(side) || state.mustFire(side);
    if (mustAct && state.control[side] == Control::Person) return side;
  }
  return std::nullopt;
}

Side homeSide(const GameState& state) {
  if (state.control.a == Control::Person) return Side::A;
  return state.control.b == Control::Person || state.control.a == Control::Peer ? Side::B : Side::A;
}

Side shooter(const Match& match) {
  const Expected due = match.expected();
  return due.kind == Expected::Kind::Answer ? other(due.from) : due.from;
}

std::uint64_t placingSeed(std::uint64_t seed, const GameState& state, Side side) {
  // A stream of its own, so that one `--seed` does not give a person and a bot the same fleet.
  constexpr std::uint64_t kPersonStream = 0x706572736f6e;
  const auto seat = static_cast<std::uint64_t>(2 * state.round) + static_cast<std::uint64_t>(side);
  return Random::derive(Random::derive(seed, kPersonStream), seat);
}

int secondsUntil(GameState::Time deadline) {
  const auto left =
      std::chrono::ceil<std::chrono::seconds>(deadline - std::chrono::steady_clock::now());
  return std::max(0, static_cast<int>(left.count()));
}

std::string whose(const GameState& state, Side side) {
  return isYou(state, side) ? "Your" : state.names[side] + "'s";
}

std::optional<std::string> tell(const GameState& state, const Event& event) {
  using Told = std::optional<std::string>;
  return std::visit(
      Overloaded{
          [&](const Start& start) -> Told { return does(state, start.first, "begin") + '.'; },
          [&](const Answer& answer) -> Told {
            return fmt::format("{} at {}: {}.", does(state, other(answer.by), "fire"),
                               toString(answer.shot.position), answerText(answer.shot));
          },
          [&](const Repeat& repeat) -> Told {
            return fmt::format("{} at {} again, which wastes the turn.",
                               does(state, repeat.by, "fire"), toString(repeat.cell));
          },
          [](const auto&) -> Told { return std::nullopt; },
      },
      event);
}

std::string tell(const GameState& state, const Message& message) {
  if (message.kind == Message::Kind::Chat) {
    return fmt::format("<{}> {}", state.names[message.from], message.text);
  }
  return message.kind == Message::Kind::Warning ? "Warning: " + message.text : message.text;
}

std::string tellResult(const GameState& state) {
  const Outcome outcome = state.end.value().outcome;
  const Side loser = other(outcome.winner);
  const bool youLose = isYou(state, loser);
  return fmt::format("{}: {} {}.", youLose ? "You lose" : does(state, outcome.winner, "win"),
                     youLose ? "you" : state.names[loser], describeLoss(outcome.reason));
}

std::vector<std::string> tellFairPlay(const GameState& state) {
  const End& end = state.end.value();
  const std::string detail = end.detail.empty() ? "" : ' ' + sentence(end.detail);
  std::vector<std::string> lines;
  if (end.fairPlay == FairPlay::Violated) {
    lines.push_back("Fair play was violated." + detail);
  } else if (hasPeer(state) && end.fairPlay == FairPlay::Proved) {
    lines.emplace_back("Fair play is proved: every answer fits the committed fleets.");
  } else if (hasPeer(state)) {
    lines.push_back("The result is unproved." + detail);
  } else if (!detail.empty()) {
    lines.push_back(sentence(end.detail));
  }
  if (!state.fingerprint.empty()) lines.push_back("Match fingerprint: " + state.fingerprint);
  return lines;
}

std::string tellScore(const GameState& state) {
  const Side home = homeSide(state);
  return fmt::format("{} {}, {} {}", state.names[home], state.score[home], state.names[other(home)],
                     state.score[other(home)]);
}

std::optional<std::string> tellRematch(const GameState& before, const GameState& state) {
  const Side peer = other(homeSide(state));
  const bool isNew = state.wantsRematch[peer] && !before.wantsRematch[peer];
  if (!isNew || !hasPeer(state) || state.phase != Phase::Over) return std::nullopt;
  return state.names[peer] + " offers a rematch.";
}

std::optional<std::string> whyNotShootable(const OpponentGrid& grid, GridPosition cell) {
  if (!grid.rules().contains(cell)) {
    return fmt::format("{} is off the board ({})", toString(cell), boardRange(grid.rules()));
  }
  if (!grid.isShot(cell)) return std::nullopt;
  return fmt::format("you have already fired at {}; that costs no turn", toString(cell));
}

std::string sentence(std::string_view message) {
  std::string text(message);
  if (text.empty()) return text;
  const std::string_view first = message.substr(0, message.find(' '));
  const bool isWord = std::all_of(first.begin(), first.end(),
                                  [](char letter) { return letter >= 'a' && letter <= 'z'; });
  if (isWord) text[0] = static_cast<char>(std::toupper(text[0]));
  if (text.find_last_of(".!?") != text.size() - 1) text += '.';
  return text;
}

}  // namespace battleship::ui
