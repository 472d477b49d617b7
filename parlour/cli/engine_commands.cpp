#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <iostream>

#include "kit/errors.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"
#include "parlour/bots/gtp.h"
#include "parlour/bots/match.h"
#include "parlour/bots/search.h"
#include "parlour/cli/commands.h"
#include "parlour/cli/report.h"
#include "parlour/table/start_position.h"

namespace parlour {
namespace {

Level levelOf(const std::string& name) {
  if (const auto level = levelNamed(name)) return *level;
  throw kit::InputError(fmt::format("{} is not one of {}, or in Reversi gtp=COMMAND",
                                    kit::quote(name), fmt::join(kLevelNames, ", ")));
}

Player<Reversi> reversiPlayer(const std::string& name) {
  return name.starts_with("gtp=") ? gtpPlayer(name.substr(4)) : reversiBot(levelOf(name));
}

kit::Score scoreOfMatch(const kit::Arguments& arguments, std::uint64_t seed) {
  const std::string& game = arguments.operands()[0];
  const std::string& one = arguments.operands()[1];
  const std::string& other = arguments.operands()[2];
  const std::uint64_t games = arguments.number("games", 1, 1'000'000).value_or(20);
  if (game == "dots") {
    const Dots start(arguments.integer("rows", 1, Dots::kLongestSide).value_or(3),
                     arguments.integer("columns", 1, Dots::kLongestSide).value_or(3));
    return playMatch(start, 0, dotsBot(levelOf(one)), dotsBot(levelOf(other)), games, seed);
  }
  if (arguments.has("rows") || arguments.has("columns")) {
    throw kit::InputError("--rows and --columns are for dots alone");
  }
  if (game == "reversi") {
    return playMatch(Reversi{}, 6, reversiPlayer(one), reversiPlayer(other), games, seed);
  }
  if (game == "checkers") {
    return playMatch(Checkers{}, 3, checkersBot(levelOf(one)), checkersBot(levelOf(other)), games,
                     seed);
  }
  throw kit::InputError("match plays reversi, checkers or dots, not " + kit::quote(game));
}

int runMatch(const kit::Arguments& arguments) {
  const std::uint64_t seed = kit::seedOf(arguments);
  const kit::Score score = scoreOfMatch(arguments, seed);
  const kit::Elo elo = kit::eloDifference(score);
  return report(
      arguments,
      fmt::format("{} against {}: {} won, {} lost, {} drawn.\n"
                  "Elo {:+.0f} (95%: {:+.0f} to {:+.0f}). Seed {}.",
                  kit::printable(arguments.operands()[1]), kit::printable(arguments.operands()[2]),
                  score.wins, score.losses, score.draws, elo.value, elo.low, elo.high, seed),
      {{"wins", score.wins},
       {"losses", score.losses},
       {"draws", score.draws},
       {"elo", elo.value},
       {"elo_low", elo.low},
       {"elo_high", elo.high},
       {"seed", std::to_string(seed)}});
}

int serveGtp(const kit::Arguments& arguments) {
  const auto level = arguments.choice("level", {kLevelNames.begin(), kLevelNames.end()});
  GtpEngine engine(level ? static_cast<Level>(*level) : Level::Expert, kit::seedOf(arguments),
                   BATTLESHIP_VERSION);
  for (kit::LineInput input(STDIN_FILENO); !engine.hasQuit() && std::cout;) {
    try {
      const auto line = input.next();
      if (!line) break;
      std::cout << engine.answer(*line) << std::flush;
    } catch (const kit::InputError& error) {
      std::cout << "? " << error.what() << '\n' << std::endl;
    }
  }
  return kit::kExitDone;
}

int runPerft(const kit::Arguments& arguments) {
  const std::string& game = arguments.operands()[0];
  if (game != "reversi" && game != "checkers") {
    throw kit::InputError("perft counts reversi or checkers, not " + kit::quote(game));
  }
  const int depth = arguments.integer("depth", 0, 14).value_or(8);
  const std::uint64_t nodes = game == "reversi" ? perft(reversiStart(arguments), depth)
                                                : perft(checkersStart(arguments), depth);
  return report(arguments, std::to_string(nodes), {{"depth", depth}, {"nodes", nodes}});
}

}  // namespace

std::vector<kit::Command> engineCommands() {
  return {
      {"match",
       "reversi|checkers|dots PLAYER PLAYER",
       "rate one bot against another",
       "A player is random, easy, medium, hard or expert. In Reversi it may also be gtp=COMMAND, "
       "another engine, which loses a game that it resigns. Reversi and Checkers start from random "
       "openings, each played from both "
       "sides. The results are the first player's.",
       {{"games", "N", "how many to play (default: 20)"},
        {"rows", "N", "of boxes, in dots (default: 3)"},
        {"columns", "N", "of boxes, in dots (default: 3)"},
        seedOption(),
        kit::jsonOption()},
       {"parlour match checkers hard medium --games 100",
        "parlour match reversi expert gtp=/usr/games/gtp-rhino"},
       runMatch},
      {"gtp",
       "",
       "serve the Reversi engine over the Go Text Protocol",
       "It reads commands from standard input. A forced pass may be sent or left out.",
       {{"level", "LEVEL", "random, easy, medium, hard or expert (default)"}, seedOption()},
       {"echo 'genmove black' | parlour gtp"},
       serveGtp},
      {"perft",
       "reversi|checkers",
       "count the ways to play the first turns",
       "A pass is a turn, and so is a whole chain of jumps.",
       {{"depth", "N", "how many turns, up to 14 (default: 8)"},
        {"position", "POSITION", "where to start: Reversi's 64 squares, or a PDN FEN"},
        {"to-move", "X|O", "whose turn it is in that position of Reversi"},
        {"moves", "MOVES", "play these first, as in F5D6 or '11-15 23-19'"},
        kit::jsonOption()},
       {"parlour perft reversi --depth 9", "parlour perft checkers --position W:W18,K30:B1-4"},
       runPerft}};
}

}  // namespace parlour
