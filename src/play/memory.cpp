#include "battleship/play/memory.h"

#include <fmt/format.h>

#include <optional>

#include "battleship/core/errors.h"
#include "battleship/play/moves.h"
#include "battleship/play/strategy_player.h"
#include "battleship/record/remembered.h"
#include "battleship/strategies/adaptive/opponent_model.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Older ones would have faded from its memory anyway.
constexpr std::size_t kMaxGamesRecalled = 100;

/// As the opponents of `name` saw them, oldest first.
std::vector<PastGame> gamesAgainst(std::string_view name, const Rules& rules,
                                   const std::filesystem::path& folder) {
  std::vector<PastGame> games;
  for (const auto& [record, side] : rememberedMatches(name, rules, folder, kMaxGamesRecalled)) {
    PastGame& game = games.emplace_back();
    game.won = record.outcome()->winner != side;
    game.ownFleet = record.fleets()[other(side)].value_or(Fleet());
    game.opponentFleet =
        record.fleets()[side].value_or(record.match().gridOf(other(side)).sunkenShips());
    for (const Move& move : movesOf(record)) {
      if (!move.isRepeat) (move.by == side ? game.taken : game.fired).push_back(move.shot);
    }
  }
  return games;
}

/// Reads the logs before its first game, and again once it has been told to forget.
class RememberingPlayer final : public Player {
 public:
  RememberingPlayer(Registry registry, std::string_view spec, NameSource name,
                    std::filesystem::path folder)
      : registry_(std::move(registry)),
        spec_(spec),
        name_(std::move(name)),
        folder_(std::move(folder)) {}

  void newGame(const Rules& rules, std::uint64_t seed) override {
    try {
      recall(rules);
    } catch (const InputError&) {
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
    const std::string name = name_();
    const std::pair wanted(name, timesForgotten(name, folder_));
    if (wanted == recalled_) return;
    player_.emplace(registry_, spec_);
    for (const PastGame& game : gamesAgainst(name, rules, folder_)) player_->learn(rules, game);
    recalled_ = wanted;
  }

  Registry registry_;
  std::string spec_;
  NameSource name_;
  std::filesystem::path folder_;
  std::optional<StrategyPlayer> player_;
  /// Whose logs it has read, and how often it had been told to forget them.
  std::optional<std::pair<std::string, int>> recalled_;
};

}  // namespace

bool learns(const Registry& registry, std::string_view spec) {
  return StrategyPlayer(registry, spec).learns();
}

std::unique_ptr<Player> makeRememberingPlayer(const Registry& registry, std::string_view spec,
                                              NameSource name, std::filesystem::path folder) {
  if (!learns(registry, spec)) return std::make_unique<StrategyPlayer>(registry, spec);
  return std::make_unique<RememberingPlayer>(registry, spec, std::move(name), std::move(folder));
}

std::vector<std::string> noticedHabits(std::string_view name, const Rules& rules,
                                       const std::filesystem::path& folder) {
  std::vector<PastGame> games;
  try {
    games = gamesAgainst(name, rules, folder);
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

bool forgetPlayer(std::string_view name, const std::filesystem::path& folder) {
  return forgetMatches(name, folder);
}

}  // namespace battleship
