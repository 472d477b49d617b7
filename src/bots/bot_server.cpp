#include "battleship/bots/bot_server.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <istream>
#include <limits>
#include <ostream>
#include <utility>

#include "battleship/bots/protocol.h"
#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/random.h"
#include "battleship/core/text.h"
#include "battleship/record/crypto.h"

namespace battleship {
namespace {

using LineBuffer = std::array<char, kMaxBotLineBytes + 1>;

/// The next line, without whatever does not fit the buffer.
std::optional<std::string_view> readLine(std::istream& input, LineBuffer& buffer) {
  input.getline(buffer.data(), std::ssize(buffer));
  if (input.gcount() == 0) return std::nullopt;
  if (input.fail()) {
    input.clear();
    input.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  return trim(buffer.data());
}

}  // namespace

BotServer::BotServer(StrategyPlayer& player, std::string name, std::optional<std::uint64_t> seed)
    : player_(player), name_(std::move(name)), seed_(seed) {}

void BotServer::serve(std::istream& input, std::ostream& output, std::ostream& warnings) {
  LineBuffer buffer;
  for (std::uint64_t number = 1; output; ++number) {
    const auto line = readLine(input, buffer);
    if (!line) return;
    const std::string_view word = line->substr(0, line->find_first_of(" \t"));
    if (word == "quit") return;
    try {
      const auto answer = react(word, trim(line->substr(word.size())));
      if (answer) output << *answer << '\n' << std::flush;
      if (player_.placesApproximately() && !std::exchange(hasNotedTightRules_, true)) {
        warnings
            << "note: these rules are too tight to sample exactly; fleets may not be uniform\n";
      }
    } catch (const IllegalMove& error) {
      warnings << fmt::format("line {}, {}, is ignored: {}\n", number, quote(*line), error.what());
    } catch (const InputError& error) {
      throw InputError(fmt::format("line {}, {}: {}", number, quote(*line), error.what()));
    }
  }
}

std::optional<std::string> BotServer::react(std::string_view word, std::string_view rest) {
  if (word == "shoot") return shoot(rest);
  if (word == "battleship") return "ready " + name_;
  if (word == "place") {
    requireGame();
    return toString(player_.placeFleet());
  }
  if (word == "game") startGame(rest);
  if (word == "result") recordResult(rest);
  return std::nullopt;
}

void BotServer::startGame(std::string_view keys) {
  GameKeys game = parseGameKeys(keys);
  if (game.rules != rulesText_) {
    rules_ = playableRules(game.rules);
    rulesText_ = std::move(game.rules);
  }
  ++games_;
  if (seed_) game.seed = Random::derive(*seed_, game.seed.value_or(games_));
  grid_.emplace(rules_);
  player_.newGame(rules_, game.seed ? *game.seed : randomSeed());
}

std::string BotServer::shoot(std::string_view rest) {
  requireGame();
  const auto words = splitWords(rest);
  const auto count = words.empty() ? std::optional<std::uint64_t>(1) : parseUnsigned(words[0]);
  if (!count || *count < 1 || *count > kMaxShips) {
    throw InputError(fmt::format("a turn has 1 to {} shots", kMaxShips));
  }
  const int unshot = rules_.cells() - static_cast<int>(grid_->shots().size());
  if (unshot == 0 || grid_->shipsAfloat() == 0) throw InputError("nothing is left to shoot at");
  return cellsLine(player_.callShots(*grid_, std::min(static_cast<int>(*count), unshot)));
}

void BotServer::recordResult(std::string_view text) {
  const auto shot = parseAnsweredShot(text);
  if (!grid_) throw IllegalMove("no game has begun");
  if (!shot) throw IllegalMove("it is not like 'result B7 sunk 3'");
  grid_->shotResult(*shot);
}

void BotServer::requireGame() const {
  if (!grid_) throw InputError("a 'game' line must come first");
}

}  // namespace battleship
