#include "battleship/bots/bot_trial.h"

#include "battleship/bots/protocol.h"
#include "battleship/play/strategy_player.h"

namespace battleship {
namespace {

constexpr std::size_t kErrorLinesKept = 6;

/// Stands between the referee and the bot, and adds the quirk.
class QuirkInjector final : public Player {
 public:
  QuirkInjector(BotPlayer& bot, Quirk quirk) : bot_(bot), quirk_(quirk) {}

  void newGame(const Rules& rules, std::uint64_t seed) override {
    standIn_.newGame(rules, seed);
    if (quirk_ != Quirk::UnknownKeys) return bot_.newGame(rules, seed);
    bot_.greet();
    std::string line = gameLine(rules, seed, {"2", "1"}) + " weather=calm";
    bot_.link().tell(line.insert(line.find(' '), " round=3"));
  }
  Fleet placeFleet() override {
    addNoise("opponent Nemo");
    return quirk_ == Quirk::NoPlace ? standIn_.placeFleet() : bot_.placeFleet();
  }
  Salvo callShots(const OpponentGrid& grid, int count) override {
    addNoise("clock left=60000");
    return bot_.callShots(grid, count);
  }
  void shotAnswered(const Shot& shot) override { bot_.shotAnswered(shot); }
  void shotTaken(const Shot& shot) override { bot_.shotTaken(shot); }

 private:
  void addNoise(std::string_view line) {
    if (quirk_ == Quirk::UnknownLines) bot_.link().tell(line);
  }

  BotPlayer& bot_;
  Quirk quirk_;
  StrategyPlayer standIn_{Registry::builtIn(), "random"};
};

/// Plays as a strategy, or with `EarlyEnd` forfeits at its third turn.
class SparringPartner final : public Player {
 public:
  SparringPartner(std::string_view strategy, Quirk quirk)
      : player_(Registry::builtIn(), strategy), quirk_(quirk) {}

  void newGame(const Rules& rules, std::uint64_t seed) override { player_.newGame(rules, seed); }
  Fleet placeFleet() override { return player_.placeFleet(); }
  Salvo callShots(const OpponentGrid& grid, int count) override {
    if (quirk_ == Quirk::EarlyEnd && ++turns_ == 3) throw PlayerFault(Ending::Resigned, "");
    return player_.callShots(grid, count);
  }

 private:
  StrategyPlayer player_;
  Quirk quirk_;
  int turns_ = 0;
};

}  // namespace

BotTrial::BotTrial(std::vector<std::string> command, const BotCheckOptions& options)
    : limits_(options.limits),
      bot_(
          std::move(command),
          {.limits = options.limits,
           .onErrorOutput = [this](std::string_view text) { errors_.add(text); },
           .onLine = [this](char direction, std::string_view line) { lines_.add(direction, line); },
           .memoryMegabytes = options.memoryMegabytes,
           .sandbox = options.sandbox}) {}

Fleet BotTrial::place(const Rules& rules, std::uint64_t seed) {
  bot_.newGame(rules, seed);
  const Fleet fleet = bot_.placeFleet();
  if (const auto why = whyIllegal(rules, fleet)) bot_.link().fail(Ending::IllegalFleet, *why);
  bot_.gameOver(true, fleet);
  return fleet;
}

RefereedGame BotTrial::play(const Rules& rules, std::uint64_t seed, Quirk quirk,
                            std::string_view opponent) {
  const Side side = seed % 2 == 1 ? Side::A : Side::B;
  QuirkInjector bot(bot_, quirk);
  SparringPartner partner(opponent, quirk);
  PerSide<Player*> players{&partner, &partner};
  PerSide<std::uint64_t> seeds{~seed, ~seed};
  players[side] = &bot;
  seeds[side] = seed;

  RefereedGame game = refereeGame(rules, players, seeds);
  const bool won = game.outcome.winner == side;
  if (!won && game.outcome.reason != Ending::Sunk) {
    bot_.link().fail(game.outcome.reason, game.fault);
  }
  bot_.gameOver(won, game.fleets[other(side)]);
  return game;
}

BotLink::QuitResult BotTrial::quit(BotLink::Input input) {
  return bot_.link().quit(limits_.move, input);
}

std::vector<std::string> BotTrial::transcript() const {
  std::vector<std::string> lines = bot_.failedOnEnd() ? lines_.linesToEnd() : lines_.lines();
  for (const std::string& line : errors_.lastLines(kErrorLinesKept)) lines.push_back("! " + line);
  return lines;
}

}  // namespace battleship
