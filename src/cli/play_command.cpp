#include "battleship/cli/common_options.h"
#include "battleship/cli/match_runner.h"
#include "battleship/core/errors.h"
#include "battleship/core/random.h"
#include "battleship/play/levels.h"
#include "battleship/play/local_game.h"
#include "battleship/record/journal.h"

namespace battleship::cli {
namespace {

Seat computerSeat(const Arguments& arguments, std::uint64_t seed) {
  std::vector<std::string_view> names;
  names.reserve(kLevels.size());
  for (const Level& level : kLevels) names.push_back(level.name);
  const auto chosen = arguments.choice("level", names);
  const std::string_view name = chosen ? names[*chosen] : kDefaultLevel;
  const Level& level =
      *std::find_if(kLevels.begin(), kLevels.end(), [&](const Level& l) { return l.name == name; });

  Seat seat = botSeat(std::string(level.bot), Random::derive(seed, 1));
  seat.info.name = nameOf(arguments, "opponent", "Computer (" + std::string(name) + ")");
  return seat;
}

int play(const Arguments& arguments) {
  const bool isHotSeat = arguments.has("hotseat");
  if (isHotSeat && (arguments.has("level") || arguments.has("bot"))) {
    throw InputError("--hotseat is for two people, so it takes neither --level nor --bot");
  }
  const Rules rules = rulesOf(arguments);
  Seat own = ownSeat(arguments, rules);
  Seat opponent = isHotSeat ? Seat{{nameOf(arguments, "opponent", "Player 2")}, nullptr, {}}
                            : computerSeat(arguments, own.info.seed);
  if (isHotSeat && !arguments.has("name")) own.info.name = "Player 1";

  const LogHeader header{.kind = isHotSeat ? MatchKind::HotSeat : MatchKind::Computer,
                         .started = timestamp(),
                         .rules = rules,
                         .players = {own.info, opponent.info},
                         .owner = isHotSeat ? std::nullopt : std::optional(Side::A),
                         .delayMilliseconds = delayOf(arguments)};
  LocalGame game(logPathOf(arguments, toString(header.kind)), header);
  const auto ownBot = startBot(game, Side::A, own, header.delayMilliseconds);
  const auto computer = startBot(game, Side::B, opponent, header.delayMilliseconds);
  return reportResult(showGame(game, own, arguments), Side::A, arguments);
}

}  // namespace

Command playCommand() {
  const auto options = withMatchOptions(
      {{"level", "easy|medium|hard|expert", "how well the computer plays (default: medium)"},
       {"hotseat", "", "two people take turns at this keyboard"},
       {"opponent", "NAME", "the second player's name"}},
      {"rules", "name", "fleet", "bot", "seed", "delay", "hints", "rematch", "log", "plain",
       "json"});
  return {"play",
          "",
          "play the computer, or a friend at the same keyboard",
          "Every move is saved as it is made, so 'battleship resume' goes on after you quit.",
          options,
          {"battleship play", "battleship play --level expert --rules classic",
           "battleship play --hotseat --name Ada --opponent Grace"},
          play};
}

}  // namespace battleship::cli
