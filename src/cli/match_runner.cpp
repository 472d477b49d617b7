#include "battleship/cli/match_runner.h"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/core/text.h"
#include "battleship/ui/front_end.h"

namespace battleship::cli {
namespace {

std::string reasonOf(const GameState& state) {
  if (state.end) return std::string(toString(state.end->outcome.reason));
  return state.failure.empty() ? "left" : state.failure;
}

nlohmann::ordered_json resultJson(const GameState& state, Side side) {
  const auto textOrNull = [](const std::string& text) {
    return text.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(text);
  };
  const auto& end = state.end;
  return {{"result", !end                          ? "unfinished"
                     : end->outcome.winner == side ? "win"
                                                   : "loss"},
          {"reason", reasonOf(state)},
          {"shots", state.match.shotsBy(side)},
          {"opponent_shots", state.match.shotsBy(other(side))},
          {"wire", textOrNull(state.wire)},
          {"fair_play", toString(end ? end->fairPlay : FairPlay::Unchecked)},
          {"log", textOrNull(state.logPath)},
          {"fingerprint", textOrNull(state.fingerprint)},
          {"opponent", textOrNull(state.names[other(side)])},
          {"rules", toString(state.match.rules())},
          {"error", textOrNull(state.failure)}};
}

// The full screen is gone by now, so this is all that stays in the terminal.
void printOutcome(const GameState& state) {
  const Outcome outcome = state.end->outcome;
  fmt::print("{} won after {}: {} {}.\n", state.names[outcome.winner],
             counted(state.match.shotsBy(outcome.winner), "shot"),
             state.names[other(outcome.winner)], describeLoss(outcome.reason));
  if (!state.fingerprint.empty()) {
    fmt::print("Fair play proved; fingerprint {}.\n", state.fingerprint);
  }
  std::fflush(stdout);
}

}  // namespace

std::unique_ptr<Autopilot> startBot(Game& game, Side side, Seat& seat, int delay) {
  if (!seat.bot) return nullptr;
  return std::make_unique<Autopilot>(
      game, side, std::move(seat.bot),
      Autopilot::Options{seat.info.seed, std::chrono::milliseconds(delay), seat.fleet});
}

bool staysForRematch(const Seat& seat, const Arguments& arguments) {
  return seat.info.bot.empty() && !arguments.has("json") &&
         (isatty(STDIN_FILENO) == 1 || arguments.has("rematch"));
}

GameState showGame(Game& game, const Seat& seat, const Arguments& arguments) {
  const bool isPerson = seat.info.bot.empty();
  if (!isPerson && arguments.has("json")) return watchQuietly(game);

  const ui::FrontEndOptions options{.fleet = isPerson ? seat.fleet : FleetSource(),
                                    .seed = seat.info.seed,
                                    .offerRematch = staysForRematch(seat, arguments),
                                    .hints = arguments.has("hints")};
  if (wantsFullScreen(arguments)) {
    ui::playFullScreen(game, options);
  } else {
    ui::playPlain(game, options, STDIN_FILENO, arguments.has("json") ? std::cerr : std::cout);
  }
  game.leave();
  return game.state();
}

GameState watchQuietly(Game& game) {
  for (std::uint64_t shown = 0;;) {
    const GameState state = game.waitUntil([&](const GameState& now) {
      return now.phase == Phase::Over ||
             (!now.messages.empty() && now.messages.back().number > shown);
    });
    for (const Message& message : state.messages) {
      if (message.number <= shown) continue;
      shown = message.number;
      if (message.kind == Message::Kind::Chat) std::cerr << state.names[message.from] << ": ";
      std::cerr << message.text << '\n';
    }
    if (state.phase == Phase::Over || state.phase == Phase::Closed) break;
  }
  game.leave();
  return game.state();
}

int reportResult(const GameState& state, Side side, const Arguments& arguments) {
  if (arguments.has("json")) {
    printJson(resultJson(state, side));
  } else if (state.end && wantsFullScreen(arguments)) {
    printOutcome(state);
  }
  if (!state.logPath.empty() && !arguments.has("json")) {
    std::cerr << "Log: " << state.logPath << '\n';
    if (state.resumable) {
      std::cerr << "The match is saved. To go on: battleship resume " << state.logPath << '\n';
    }
  }
  if (state.failure.empty()) return kExitDone;
  std::cerr << "battleship: " << state.failure << '\n';
  return state.failureIsInput ? kExitBadInput : kExitFailed;
}

}  // namespace battleship::cli
