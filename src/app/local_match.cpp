#include "battleship/app/local_match.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/analysis/memory.h"
#include "battleship/app/preferences.h"
#include "battleship/bots/player_spec.h"
#include "battleship/core/random.h"
#include "battleship/files/data_directory.h"
#include "battleship/play/levels.h"
#include "battleship/play/strategy_player.h"
#include "battleship/seat/local_game.h"
#include "battleship/store/remembered.h"
#include "kit/files/journal_file.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

/// A computer that learns starts from the user's logs, and tells them what it has noticed. Only
/// here does a name stand for a person: over a network, anyone could type it.
void giveMemory(Participant& computer, Participant& user) {
  const std::string& spec = computer.info.bot;
  if (spec.empty() || PlayerSpec::parse(spec).isOutside() || !learns(Registry::builtIn(), spec))
    return;
  const Memory memory = store::memoryOf(std::make_shared<store::Database>(dataDirectory()),
                                        store::Person::local(user.info.name));
  computer.bot = makeRememberingPlayer(Registry::builtIn(), spec, memory);
  user.noticedHabits = [memory](const Rules& rules) -> std::vector<std::string> {
    try {
      return noticedHabits(memory, rules);
    } catch (const std::runtime_error& error) {
      return {fmt::format("It remembers nobody, since {}.", error.what())};
    }
  };
}

MatchResult runLocally(LocalGame& game, Participant own, Participant opponent,
                       const MatchOptions& options, int delay) {
  giveMemory(opponent, own);
  const auto computer = startBot(game, Side::B, opponent, delay);
  return runMatch(game, Side::A, own, options, delay);
}

MatchResult playLocally(const MatchOptions& options, Participant own, Participant opponent) {
  const bool isHotSeat = !opponent.bot;
  const LogHeader header{.kind = isHotSeat ? MatchKind::HotSeat : MatchKind::Computer,
                         .started = kit::timestamp(),
                         .rules = options.rules.value_or(Rules{}),
                         .players = {own.info, opponent.info},
                         .owner = isHotSeat ? std::nullopt : std::optional(Side::A),
                         .delayMilliseconds = delayOf(options)};
  LocalGame game(newLogPath(options, toString(header.kind)), header);
  return runLocally(game, std::move(own), std::move(opponent), options, header.delayMilliseconds);
}

}  // namespace

MatchResult playComputer(const MatchOptions& options, std::string_view level,
                         std::string_view opponent) {
  const Level& chosen = *std::find_if(kLevels.begin(), kLevels.end(),
                                      [&](const Level& known) { return known.name == level; });
  Participant own = ownParticipant(options, options.rules.value_or(Rules{}));
  Participant computer = botParticipant(std::string(chosen.bot), Random::derive(own.info.seed, 1),
                                        playerName(opponent, fmt::format("Computer ({})", level)));
  return playLocally(options, std::move(own), std::move(computer));
}

MatchResult playHotSeat(MatchOptions options, std::string_view opponent) {
  if (kit::trim(options.name).empty()) options.name = "Player 1";
  return playLocally(options, ownParticipant(options, options.rules.value_or(Rules{})),
                     {{playerName(opponent, "Player 2")}});
}

MatchResult resumeLocal(const MatchOptions& options, const std::filesystem::path& log,
                        const LogHeader& header) {
  Participant own = loggedParticipant(header, Side::A, options);
  Participant opponent = loggedParticipant(header, Side::B, options);
  const int delay = delayOf(options, header.delayMilliseconds);
  LocalGame game(log);
  return runLocally(game, std::move(own), std::move(opponent), options, delay);
}

std::string forget(std::string_view name) {
  const std::string person = playerName(name, loadPreferences().name);
  store::Database database(dataDirectory());
  if (!store::forgetPerson(database, store::Person::local(person))) {
    return "There is no match of " + person + " to forget; --name says whom.";
  }
  return "The adaptive level has forgotten " + person + ". The logs stay.";
}

}  // namespace battleship::app
