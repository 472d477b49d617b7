#include "battleship/bots/bot_server.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <istream>
#include <limits>
#include <ostream>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/random.h"
#include "battleship/core/wording.h"
#include "battleship/strategies/placer.h"
#include "kit/text/text.h"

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
  return buffer.data();
}

}  // namespace

BotServer::BotServer(const Registry& registry, std::string spec, BotSeeds seeds)
    : registry_(registry), spec_(std::move(spec)), learns_(learns(registry, spec_)), seeds_(seeds) {
  recall({});
}

void BotServer::serve(std::istream& input, std::ostream& output, std::ostream& warnings) {
  LineBuffer buffer;
  while (output) {
    const auto line = readLine(input, buffer);
    if (!line) return;
    const Reaction reaction = hear(*line);
    if (reaction.quits) return;
    if (reaction.answer) output << *reaction.answer << '\n' << std::flush;
    if (!reaction.warnings.empty()) warnings << reaction.warnings;
  }
}

BotServer::Reaction BotServer::hear(std::string_view line) {
  ++lines_;
  line = kit::trim(line);
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  Reaction reaction{.quits = word == "quit"};
  try {
    reaction.answer = react(word, kit::trim(line.substr(word.size())));
    if (player().placesApproximately() && !std::exchange(hasNotedTightRules_, true)) {
      reaction.warnings = fmt::format("note: {}\n", kApproximateFleetsNote);
    }
  } catch (const IllegalMove& error) {
    reaction.warnings =
        fmt::format("line {}, {}, is ignored: {}\n", lines_, kit::quote(line), error.what());
  } catch (const InputError& error) {
    throw InputError(fmt::format("line {}, {}: {}", lines_, kit::quote(line), error.what()));
  }
  return reaction;
}

std::optional<std::string> BotServer::react(std::string_view word, std::string_view rest) {
  if (word == "shoot") return shoot(rest);
  if (word == "battleship") return "ready " + spec_;
  if (word == "place") {
    requireGame();
    return toString(rules_, player().placeFleet());
  }
  if (word == "game") startGame(rest);
  if (word == "result" || word == "incoming") recordShot(word, rest);
  if (word == "end") endGame(rest);
  return std::nullopt;
}

void BotServer::startGame(std::string_view keys) {
  GameKeys game = parseGameKeys(keys);
  if (game.rules != rulesText_) {
    rules_ = playableRules(game.rules);
    rulesText_ = std::move(game.rules);
  }
  ++games_;
  grid_.emplace(rules_);
  incoming_ = {};
  hasEnded_ = false;
  if (learns_) recall(game.encounter);
  player().newGame(rules_, seedOfGame(game.seed));
}

std::uint64_t BotServer::seedOfGame(const std::optional<std::string>& sent) const {
  if (!sent) return Random::derive(seeds_.own.value_or(seeds_.spare), games_);
  const std::optional<std::uint64_t> number = kit::parseUnsigned(*sent);
  const std::uint64_t seed = number ? *number : seeds_.hash(*sent);
  return seeds_.own ? Random::derive(*seeds_.own, seed) : seed;
}

void BotServer::recall(const Encounter& encounter) {
  const auto known = std::ranges::find_if(memories_, [&](const Memory& memory) {
    return memory.encounter.opponent == encounter.opponent;
  });
  Memory memory{encounter, nullptr};
  if (known != memories_.end()) {
    if (known->encounter.series == encounter.series) memory.player = std::move(known->player);
    memories_.erase(known);
  }
  if (!memory.player) memory.player = std::make_unique<StrategyPlayer>(registry_, spec_);
  if (memories_.size() == kMaxOpponents) memories_.erase(memories_.begin());
  memories_.push_back(std::move(memory));
}

std::string BotServer::shoot(std::string_view rest) {
  requireGame();
  const auto words = kit::splitWords(rest);
  const auto count = words.empty() ? std::optional<std::uint64_t>(1) : kit::parseUnsigned(words[0]);
  if (!count || *count < 1 || *count > kMaxShips) {
    throw InputError(fmt::format("a turn has 1 to {} shots", kMaxShips));
  }
  const int unshot = rules_.cells() - static_cast<int>(grid_->shots().size());
  if (unshot == 0 || grid_->shipsAfloat() == 0) throw InputError("nothing is left to shoot at");
  return spaced(player().callShots(*grid_, std::min(static_cast<int>(*count), unshot)));
}

void BotServer::recordShot(std::string_view word, std::string_view text) {
  const auto shot = parseAnsweredShot(text);
  if (!grid_) throw IllegalMove("no game has begun");
  if (!shot) throw IllegalMove(fmt::format("it is not like '{} B7 sunk 3'", word));
  if (word == "result") {
    grid_->shotResult(*shot);
    player().shotAnswered(*shot);
  } else if (rules_.contains(shot->position) && !incoming_.contains(shot->position)) {
    incoming_.insert(shot->position);
    player().shotTaken(*shot);
  }
}

void BotServer::endGame(std::string_view rest) {
  if (!grid_ || std::exchange(hasEnded_, true)) return;
  const auto words = kit::splitWords(rest);
  Fleet fleet;
  for (const auto word : words) {
    if (word.find('-') == std::string_view::npos || word.find('=') != std::string_view::npos)
      continue;
    try {
      const Ship ship = parseFleetLine(word).front();
      if (const auto why = whyNotPlaceable(rules_, fleet, ship)) throw IllegalMove(*why);
      fleet.add(ship);
    } catch (const InputError& error) {
      throw IllegalMove(error.what());
    }
  }
  player().gameOver(rest.starts_with("win"), fleet.empty() ? grid_->sunkenShips() : fleet);
}

void BotServer::requireGame() const {
  if (!grid_) throw InputError("a 'game' line must come first");
}

}  // namespace battleship
