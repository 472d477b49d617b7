#include "battleship/app/play/play.h"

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

MatchResult runLocally(seat::LocalGame& game, Participant own, Participant opponent,
                       const MatchOptions& options, int delay) {
  giveMemory(opponent, own);
  const auto computer = startBot(game, Side::B, opponent, delay);
  return runMatch(game, own, options, delay);
}

MatchResult playLocally(const MatchOptions& options, Participant own, Participant opponent) {
  const bool isHotSeat = !opponent.bot;
  const LogHeader header{.kind = isHotSeat ? MatchKind::HotSeat : MatchKind::Computer,
                         .rules = options.rules.value_or(Rules{}),
                         .players = {own.info, opponent.info},
                         .owner = isHotSeat ? std::nullopt : std::optional(Side::A),
                         .delayMilliseconds = delayOf(options)};
  seat::LocalGame game(newLogPath(options, toString(header.kind)), header);
  return runLocally(game, std::move(own), std::move(opponent), options, header.delayMilliseconds);
}

}  // namespace

MatchResult playComputer(const MatchOptions& options, std::string_view opponent) {
  const std::string against = options.against.value_or(std::string(kDefaultLevel));
  const auto* const level = std::ranges::find(kLevels, kit::toLower(against), &Level::name);
  const bool isLevel = level != kLevels.end();
  Participant own = ownParticipant(options, options.rules.value_or(Rules{}));
  Participant computer =
      botParticipant(isLevel ? std::string(level->bot) : against, Random::derive(own.info.seed, 1),
                     playerName(opponent, isLevel ? level->seatName() : ""));
  return playLocally(options, std::move(own), std::move(computer));
}

MatchResult playHotSeat(MatchOptions options, std::string_view opponent) {
  if (kit::trim(options.name).empty()) options.name = "Player 1";
  return playLocally(options, ownParticipant(options, options.rules.value_or(Rules{})),
                     {{playerName(opponent, "Player 2")}});
}

MatchResult resumeLocal(const MatchOptions& options, const std::filesystem::path& log,
                        MatchRecord record) {
  const LogHeader& header = record.header();
  Participant own = loggedParticipant(header, Side::A, options);
  Participant opponent = loggedParticipant(header, Side::B, options);
  const int delay = delayOf(options, header.delayMilliseconds);
  seat::LocalGame game(log, std::move(record));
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
