#include "battleship/analysis/memory.h"

#include <fmt/format.h>

#include <optional>

#include "battleship/core/errors.h"
#include "battleship/play/moves.h"
#include "battleship/play/strategy_player.h"
#include "battleship/strategies/adaptive/opponent_model.h"
#include "kit/data/crypto.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Reads the logs before its first game, and again once it has been told to forget.
class RememberingPlayer final : public Player {
 public:
  RememberingPlayer(Registry registry, std::string_view spec, Memory memory)
      : registry_(std::move(registry)), spec_(spec), memory_(std::move(memory)) {}

  void newGame(const Rules& rules, std::uint64_t seed) override {
    try {
      recall(rules);
    } catch (const std::runtime_error&) {
      // Without the list of what to forget it remembers nothing, and `noticedHabits` says why.
      player_.emplace(registry_, spec_);
      recalled_.reset();
    }
    player_->newGame(rules, seed);
  }
  Fleet placeFleet() override { return player_->placeFleet(); }
  Salvo callShots(const OpponentGrid& grid, int count) override {
    return player_->callShots(grid, count);
  }
  void shotAnswered(const Shot& shot) override { player_->shotAnswered(shot); }
  void shotTaken(const Shot& shot) override { player_->shotTaken(shot); }
  void gameOver(bool won, const Fleet& opponent) override { player_->gameOver(won, opponent); }

 private:
  void recall(const Rules& rules) {
    const int times = memory_.timesForgotten();
    if (times == recalled_) return;
    player_.emplace(registry_, spec_);
    for (const PastGame& game : memory_.games(rules)) player_->learn(rules, game);
    recalled_ = times;
  }

  Registry registry_;
  std::string spec_;
  Memory memory_;
  std::optional<StrategyPlayer> player_;
  /// How often it had been told to forget when it read the logs.
  std::optional<int> recalled_;
};

}  // namespace

PastGame gameAgainst(const MatchRecord& record, Side side) {
  PastGame game;
  game.won = record.outcome().value().winner != side;
  game.ownFleet = record.fleets()[other(side)].value_or(Fleet());
  game.opponentFleet =
      record.fleets()[side].value_or(record.match().gridOf(other(side)).sunkenShips());
  for (const Move& move : movesOf(record)) {
    if (!move.isRepeat) (move.by == side ? game.taken : game.fired).push_back(move.shot);
  }
  return game;
}

std::unique_ptr<Player> makeRememberingPlayer(const Registry& registry, std::string_view spec,
                                              Memory memory) {
  if (!learns(registry, spec)) return std::make_unique<StrategyPlayer>(registry, spec);
  return std::make_unique<RememberingPlayer>(registry, spec, std::move(memory));
}

std::vector<std::string> noticedHabits(const Memory& memory, const Rules& rules) {
  std::vector<PastGame> games;
  try {
    games = memory.games(rules);
  } catch (const InputError& error) {
    return {kit::sentence(error.what())};
  }
  adaptive::OpponentModel model(rules);
  for (const PastGame& game : games) model.learn(game);
  std::vector<std::string> sentences = model.noticed();
  if (sentences.empty()) {
    sentences.push_back(
        fmt::format("No habit stands out in the {} of yours that it has seen under these rules.",
                    kit::pluralised(std::ssize(games), "fleet")));
  }
  return sentences;
}

std::string rulesKey(Rules rules) {
  rules.turns = Rules{}.turns;
  return kit::toHex(kit::hashOf(allKeys(rules, ','))).substr(0, 16);
}

bool isRecalled(const MatchLog& log, const std::string& rules) {
  return !log.fault && log.record.end() && rulesKey(log.record.header().rules) == rules;
}

}  // namespace battleship
