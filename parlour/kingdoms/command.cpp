#include "parlour/kingdoms/command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/data/json.h"
#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/frame/saved_games.h"
#include "parlour/kingdoms/narration.h"
#include "parlour/kingdoms/session.h"

namespace parlour::kingdoms {
namespace {

constexpr const char* kName = "kingdoms";

std::size_t playersOf(const kit::Arguments& arguments) {
  return arguments.number("players", kFewestPlayers, kMostPlayers).value_or(5);
}

std::vector<Side> randomSidesOf(const kit::Arguments& arguments) {
  std::vector<Side> sides;
  if (!arguments.has("random")) return sides;
  const std::string list = kit::toLower(*arguments.text("random"));
  for (const std::string_view word : kit::split(list, ',')) {
    const auto side = std::find(kSideNames.begin(), kSideNames.end(), kit::trim(word));
    if (side == kSideNames.end()) {
      throw kit::InputError("--random takes lord, rebels and spy, not " + kit::quote(word));
    }
    sides.push_back(static_cast<Side>(side - kSideNames.begin()));
  }
  return sides;
}

void countWins(const kit::Arguments& arguments) {
  const std::size_t players = playersOf(arguments);
  const int games = arguments.integer("games", 1, 10'000'000).value_or(1);
  const std::uint64_t seed = kit::seedOf(arguments);
  const std::vector<Side> randomSides = randomSidesOf(arguments);
  std::map<std::string, int> wins{{"lord", 0}, {"rebels", 0}, {"spy", 0}};
  int unfinished = 0;
  kit::Random seeds(seed);
  for (int game = 0; game < games; ++game) {
    // The first game is the one that the same seed narrates.
    Session session(players, game == 0 ? seed : seeds.next(), {});
    while (session.canAdvance()) session.advance(randomSides);
    const std::optional<Side> winner = session.game().table().winner();
    ++(winner ? wins[entryFor(*winner, kSideNames)] : unfinished);
  }
  if (arguments.has("json")) {
    return fmt::print("{}\n", kit::compact({{"players", players},
                                            {"games", games},
                                            {"seed", std::to_string(seed)},
                                            {"wins", wins},
                                            {"unfinished", unfinished}}));
  }
  fmt::print("Wins in {} of {} players, seed {}:\n", kit::pluralised(games, "game"), players, seed);
  wins["unfinished"] = unfinished;
  for (const auto& [side, won] : wins)
    fmt::print("{:10} {:8} {:5.1f}%\n", side, won, 100.0 * won / games);
}

Session newSession(const kit::Arguments& arguments) {
  const std::size_t seats = playersOf(arguments);
  const std::size_t count =
      arguments.number("people", 0, kMostPlayers).value_or(arguments.has("bots") ? 0 : 1);
  if (count == 0 && (arguments.has("seat") || arguments.has("role"))) {
    throw kit::InputError("--people 0 leaves nobody for --seat or --role");
  }
  if (count > seats) {
    throw kit::InputError(fmt::format("{} people do not fit in {} seats", count, seats));
  }
  std::vector<Seat> people(count);
  Seat next = arguments.number("seat", 1, seats).value_or(1) - 1;
  for (Seat& seat : people) seat = next++ % seats;

  std::uint64_t seed = kit::seedOf(arguments);
  const auto role = arguments.choice("role", {"lord", "loyalist", "rebel", "spy", "any"});
  if (role && *role <= static_cast<std::size_t>(Role::Spy)) {
    const auto wanted = static_cast<Role>(*role);
    for (kit::Random seeds(seed); deal(seats, seed).players[people[0]].role != wanted;)
      seed = seeds.next();
  }
  return {seats, seed, people};
}

std::string describeSave(std::string_view text) { return Session::parse(text).summary(); }

int run(const kit::Arguments& arguments) {
  if (arguments.has("saved")) {
    fmt::print("{}", savedGamesText(kName, describeSave));
    return kit::kExitDone;
  }
  for (const char* option : {"people", "seat", "role"}) {
    if (arguments.has("bots") && arguments.has(option)) {
      throw kit::InputError(fmt::format("--bots leaves no seat for --{}", option));
    }
  }
  for (const char* option : {"games", "json", "random"}) {
    if (!arguments.has(option)) continue;
    if (!arguments.has("bots")) throw kit::InputError(fmt::format("--{} needs --bots", option));
    countWins(arguments);
    return kit::kExitDone;
  }
  const std::chrono::milliseconds delay(arguments.integer("delay", 0, 10'000).value_or(700));
  const bool isFullScreen = usesFullScreen(arguments);
  Session session = newSession(arguments);
  const bool isKept = session.hasPeople();
  if (!isKept && arguments.has("resume")) {
    throw kit::InputError("a game of bots alone is not saved, so there is none to resume");
  }
  const auto fitOf = [&](std::string_view text) {
    const bool isAlike = Session::parse(text).game().table().players.size() == playersOf(arguments);
    return isAlike && arguments.has("players") ? Fit::Exact : Fit::Loose;
  };
  ChosenSave chosen = isKept ? chooseSave(kName, arguments, fitOf) : ChosenSave{SaveFile(kName)};
  SaveFile& file = chosen.file;
  const bool isResumed = !chosen.text.empty();
  if (isResumed) {
    session = Session::parse(chosen.text);
    chosen.notices.insert(chosen.notices.begin(),
                          "This is your saved game. To start another, use --new.");
  }
  std::string notice = fmt::format("{}", fmt::join(chosen.notices, " "));
  // A new game joins other saved ones only once a person has moved in it.
  const auto isWanted = [&] {
    return isKept && (isResumed || !chosen.hasOthers || session.hasPersonMoved());
  };
  std::string failure;
  const auto save = [&] {
    try {
      if (isWanted()) session.game().isOver() ? file.discard() : file.save(session.text());
      failure.clear();
    } catch (const std::runtime_error& error) {
      failure = kit::sentence(error.what());
    }
  };
  save();
  if (!failure.empty()) notice += (notice.empty() ? "" : "\n") + failure;
  isFullScreen ? playOnScreen(session, notice, save, delay) : playByLines(session, notice, save);
  save();
  if (!failure.empty()) throw std::runtime_error(failure);
  if (isWanted() && !session.game().isOver()) {
    fmt::print("Saved. {} resumes it.\n", resumeCommand(kName, file));
  }
  return kit::kExitDone;
}

}  // namespace
}  // namespace parlour::kingdoms

parlour::GameEntry parlour::kingdomsGame() {
  return {
      std::string(kingdoms::kTitle),
      {kingdoms::kName,
       "",
       "play a card game of hidden roles, for 4 to 10",
       "A game with people in it is saved at every decision, and resumed unless --new is "
       "given; it is then kept. In the game, ? shows the rules.",
       withGameOptions(
           {{"players", "N", "4 to 10 (default: 5)"},
            {"people", "N", "how many of them are people, at one screen (default: 1)"},
            {"seat", "N", "the first person's seat; the others follow (default: 1)"},
            {"role", "any|lord|loyalist|rebel|spy", "the first person's role"},
            {"bots", "", "watch a game of bots alone"},
            {"delay", "MS", "the screen's pause after a bot's move (default: 700)"},
            {"games", "N", "with --bots: play so many, and count each side's wins"},
            {"random", "SIDES", "with --bots: these play at random, of lord,rebels,spy"},
            kit::jsonOption()}),
       {"parlour kingdoms --new --players 8 --role spy", "parlour kingdoms --bots --plain",
        "parlour kingdoms --bots --games 1000 --random rebels --seed 1"},
       kingdoms::run},
      kingdoms::describeSave,
      {{"players", "Players", {"5", "4", "6", "7", "8", "9", "10"}},
       {"people", "People among them", {"1", "0", "2", "3", "4", "5", "6", "7", "8", "9", "10"}},
       {"role", "First person's role", {"any", "lord", "loyalist", "rebel", "spy"}, "people", 1}}};
}
