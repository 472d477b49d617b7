#include "battleship/cli/match_options.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "battleship/bots/player_spec.h"
#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/ui/settings.h"

namespace battleship::cli {
namespace {

constexpr int kWatchableDelay = 300;

std::vector<Option> everyMatchOption() {
  return {
      rulesOption(),
      {"name", "NAME", fmt::format("your name, of up to {} characters", kMaxNameLength)},
      {"fleet", "FILE", "take your fleet from a file"},
      {"bot", "STRATEGY", "let a bot play your side: a strategy, STRATEGY/PLACER or NAME=COMMAND"},
      seedOption(),
      {"delay", "MS",
       fmt::format("wait before each bot shot (default: {} on a terminal, else 0)",
                   kWatchableDelay)},
      {"hints", "", "start with the heat map and hint on; the log and a peer are told"},
      {"rematch", "", "ask about a rematch even when input is not a terminal"},
      {"log", "FILE", "where to write the log; an existing file is never overwritten"},
      {"game", "ID", "the game's number, which both sides must share (default: 0)"},
      {"id", "ID", "this client's number on the wire"},
      {"password", "TEXT",
       "the game's password; BATTLESHIP_PASSWORD keeps it off the command line"},
      {"timeout", "SECONDS",
       "how long to wait for a silent or lost peer (default: 60, or 900 for a base peer's move)"},
      {"wire", "auto|documented|original", "fix a dialect of the base protocol, with no extension"},
      plainOption(),
      jsonOption(),
  };
}

}  // namespace

std::vector<Option> withMatchOptions(std::vector<Option> own,
                                     const std::vector<std::string_view>& names) {
  for (Option& option : everyMatchOption()) {
    if (std::find(names.begin(), names.end(), option.name) != names.end()) {
      own.push_back(std::move(option));
    }
  }
  return own;
}

// The file is read once, now, so that a pipe works and a missing file is found before the match.
FleetSource fleetSourceOf(const Arguments& arguments) {
  const auto path = arguments.text("fleet");
  if (!path) return {};
  return [name = shown(*path), bytes = readFile(*path, kMaxTypedFileBytes)](const Rules& rules) {
    try {
      return parseFleet(bytes, rules);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {} (rules: {})", name, error.what(), toString(rules)));
    }
  };
}

Seat ownSeat(const Arguments& arguments, const std::optional<Rules>& rules) {
  const std::uint64_t seed = seedOf(arguments);
  const auto spec = arguments.text("bot");
  Seat seat = spec ? botSeat(*spec, seed)
                   : Seat{{.name = ui::loadSettings().name, .seed = seed}, nullptr, {}};
  seat.info.name = nameOf(arguments, "name", seat.info.name);
  seat.fleet = fleetSourceOf(arguments);
  if (seat.fleet && rules) seat.fleet(*rules);
  return seat;
}

Seat botSeat(const std::string& spec, std::uint64_t seed) {
  const PlayerSpec player = PlayerSpec::parse(spec);
  return {{.name = printable(player.name, kMaxNameLength), .bot = spec, .seed = seed},
          makePlayer(Registry::builtIn(), player),
          {}};
}

std::string nameOf(const Arguments& arguments, std::string_view option, std::string_view fallback) {
  const std::string given = arguments.text(option).value_or("");
  return printable(trim(given).empty() ? fallback : trim(given), kMaxNameLength);
}

int delayOf(const Arguments& arguments) {
  const bool isWatched = !arguments.has("json") && isatty(STDOUT_FILENO) == 1;
  return arguments.integer("delay", 0, 3'600'000).value_or(isWatched ? kWatchableDelay : 0);
}

std::filesystem::path logPathOf(const Arguments& arguments, std::string_view label) {
  const auto given = arguments.text("log");
  std::filesystem::path path = given ? std::filesystem::path(*given) : freshLogPath(label);
  // The log begins only when an opponent comes; better to find out now that it cannot.
  std::ignore = createPrivateFile(path);
  std::filesystem::remove(path);
  return path;
}

}  // namespace battleship::cli
