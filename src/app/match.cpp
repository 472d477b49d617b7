#include "battleship/app/match.h"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "battleship/app/output_file.h"
#include "battleship/app/preferences.h"
#include "battleship/bots/player_spec.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/front_end.h"
#include "kit/data/crypto.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

// The file is read once, now, so that a pipe works and a missing file is found before the match.
table::FleetSource fleetSourceOf(const std::optional<std::filesystem::path>& path,
                                 std::uint64_t seed) {
  if (!path) return {};
  return [name = kit::escaped(*path), seed,
          bytes = kit::readFile(*path, kit::kMaxTypedFileBytes)](const Rules& rules) {
    try {
      Random order(Random::derive(seed, 0));
      return parseFleet(bytes, rules, order, ui::shipNames());
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {} (rules: {})", name, error.what(), toString(rules)));
    }
  };
}

/// Prints messages to standard error and nothing else, until the match ends.
void watchQuietly(seat::Game& game) {
  for (std::uint64_t printed = 0;;) {
    const seat::View view = game.waitUntil(game.home(), [&](const seat::View& now) {
      return now.phase == Phase::Over ||
             (!now.messages.empty() && now.messages.back().number > printed);
    });
    for (const Message& message : view.messages) {
      if (message.number <= printed) continue;
      printed = message.number;
      if (message.kind == Message::Kind::Chat) std::cerr << view.names[message.from] << ": ";
      std::cerr << message.text << '\n';
    }
    if (view.phase == Phase::Over || view.phase == Phase::Closed) return;
  }
}

}  // namespace

void printResult(const MatchResult& result, Display display) {
  if (result.end && display == Display::FullScreen) {
    const Outcome outcome = result.end->outcome;
    std::cout << fmt::format("{} won after {}: {} {}.\n", result.names[outcome.winner],
                             kit::pluralised(result.match.shotsBy(outcome.winner), "shot"),
                             result.names[other(outcome.winner)], describeLoss(outcome.reason));
    if (!result.fingerprint.empty()) {
      std::cout << "Fair play proved; fingerprint " << result.fingerprint << ".\n";
    }
  }
  if (result.logPath.empty()) return;
  std::cerr << "Log: " << result.logPath << '\n';
  if (result.resumable) {
    std::cerr << "The match is saved. To go on: battleship resume "
              << kit::shellWord(kit::escaped(result.logPath)) << '\n';
  }
}

Participant ownParticipant(const MatchOptions& options, const std::optional<Rules>& rules) {
  const std::uint64_t seed = options.seed.value_or(kit::randomSeed());
  Participant own =
      options.bot
          ? botParticipant(*options.bot, seed, options.name)
          : Participant{{.name = playerName(options.name, loadPreferences().name), .seed = seed}};
  own.fleet = fleetSourceOf(options.fleetFile, seed);
  if (own.fleet && rules) own.fleet(*rules);
  if (options.bot && options.rematch)
    std::cerr << "note: a bot plays one match, so --rematch does nothing\n";
  return own;
}

Participant botParticipant(const std::string& spec, std::uint64_t seed, std::string_view name) {
  const PlayerSpec player = PlayerSpec::parse(spec);
  return {{.name = playerName(name, player.name), .bot = spec, .seed = seed},
          makePlayer(Registry::builtIn(), player)};
}

Participant loggedParticipant(const LogHeader& header, Side side, const MatchOptions& options) {
  const PlayerInfo& logged = header.players[side];
  const bool isOwn = side == header.owner.value_or(Side::A);
  const auto& given = isOwn ? options.bot : options.against;
  const std::string option = isOwn ? "--bot" : "--against";
  const std::uint64_t seed = options.seed.value_or(kit::randomSeed());
  Participant participant{logged, nullptr,
                          isOwn ? fleetSourceOf(options.fleetFile, seed) : nullptr};
  if (logged.bot.empty()) {
    if (given) throw InputError("a person plays that side, so " + option + " cannot");
    participant.info.seed = seed;
  } else if (!given && PlayerSpec::parse(logged.bot).isOutside()) {
    // A log may come from anyone, so a command in it is never run unasked.
    throw InputError("an outside bot plays that match; to run it again, give " + option + ' ' +
                     kit::shellWord(kit::printable(logged.bot)));
  } else {
    participant.bot = botParticipant(given.value_or(logged.bot), logged.seed, logged.name).bot;
  }
  return participant;
}

std::string playerName(std::string_view name, std::string_view fallback) {
  const std::string whole = kit::printable(kit::trim(name).empty() ? fallback : kit::trim(name));
  std::string cut = kit::printable(whole, kMaxNameLength);
  if (cut != whole) {
    std::cerr << fmt::format("note: a name has at most {} characters, so one is cut to '{}'\n",
                             kMaxNameLength, cut);
  }
  return cut;
}

int delayOf(const MatchOptions& options, std::optional<int> logged) {
  const int usual = logged.value_or(isatty(STDOUT_FILENO) == 1 ? kWatchableDelay : 0);
  return options.delay.value_or(options.display == Display::Quiet ? 0 : usual);
}

std::filesystem::path newLogPath(const MatchOptions& options, std::string_view label) {
  std::filesystem::path path = options.log ? *options.log : freshLogPath(label);
  requireNotReserved(path);
  // The log begins only when an opponent comes; better to find out now that it cannot.
  std::ignore = kit::createPrivateFile(path);
  std::filesystem::remove(path);
  return path;
}

bool staysForRematch(const Participant& own, const MatchOptions& options) {
  const bool isAtTerminal = options.display != Display::Quiet && isatty(STDIN_FILENO) == 1;
  return own.info.bot.empty() && (options.rematch || isAtTerminal);
}

std::unique_ptr<seat::Autopilot> startBot(seat::Game& game, Side side, Participant& participant,
                                          int delay) {
  if (!participant.bot) return nullptr;
  return std::make_unique<seat::Autopilot>(
      game, side, table::BotSeat(std::move(participant.bot), participant.fleet),
      std::chrono::milliseconds(delay));
}

MatchResult runMatch(seat::Game& game, Participant& own, const MatchOptions& options, int delay) {
  const auto bot = startBot(game, game.home(), own, delay);
  const bool isQuiet = options.display == Display::Quiet;
  seat::Controller seat(game, {.fleet = bot ? table::FleetSource() : own.fleet,
                               .seed = own.info.seed,
                               .offerRematch = staysForRematch(own, options),
                               .hints = options.hints,
                               .noticedHabits = own.noticedHabits});
  if (bot && isQuiet) {
    watchQuietly(game);
  } else if (options.display == Display::FullScreen) {
    ui::playFullScreen(seat);
  } else {
    ui::playPlain(seat, STDIN_FILENO, isQuiet ? std::cerr : std::cout);
  }
  game.leave();
  return game.view(game.home());
}

}  // namespace battleship::app
