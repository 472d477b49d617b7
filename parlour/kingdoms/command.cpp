#include "parlour/kingdoms/command.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/errors.h"
#include "kit/files/json.h"
#include "kit/text/text.h"
#include "parlour/frame/save_file.h"
#include "parlour/kingdoms/narration.h"
#include "parlour/kingdoms/session.h"

namespace parlour::kingdoms {
namespace {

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

int run(const kit::Arguments& arguments) {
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
  const SaveFile file("kingdoms");
  std::string notice;
  if (isKept && !arguments.has("new")) {
    const std::string unreadable = file.load([&](std::string_view text) {
      session = Session::parse(text);
      notice = "This is your saved game. To start another, use --new.";
    });
    notice += unreadable;
  }
  // A new game takes the place of a saved one only once a person has moved in it.
  const bool wouldReplace = arguments.has("new") && file.holdsGame();
  const auto isWanted = [&] { return isKept && (!wouldReplace || session.hasPersonMoved()); };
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
  if (isWanted() && !session.game().isOver()) fmt::print("Saved. 'parlour kingdoms' resumes it.\n");
  return kit::kExitDone;
}

}  // namespace
}  // namespace parlour::kingdoms

parlour::GameEntry parlour::kingdomsGame() {
  return {
      std::string(kingdoms::kTitle),
      {"kingdoms",
       "",
       "play a card game of hidden roles, for 4 to 10",
       "A game with people in it is saved at every decision, and resumed unless --new is "
       "given. In the game, ? shows the rules.",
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
      {{"players", "Players", {"5", "4", "6", "7", "8", "9", "10"}},
       {"people", "People among them", {"1", "0", "2", "3", "4", "5", "6", "7", "8", "9", "10"}},
       {"role", "First person's role", {"any", "lord", "loyalist", "rebel", "spy"}, "people", 1}}};
}
