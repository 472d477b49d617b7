#include "battleship/tournament/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw InputError(otherwise);
}

void checkSprt(const Sprt& sprt, const TournamentSettings& settings) {
  require(settings.players.size() == 2,
          fmt::format("--sprt compares two players, not {}", settings.players.size()));
  require(settings.shard.count == 1, "--sprt reads games in order, so it cannot run in shards");
  require(sprt.elo0 < sprt.elo1,
          fmt::format("--elo1 ({}) must be above --elo0 ({})", sprt.elo1, sprt.elo0));
  require(sprt.elo0 >= -kMaxSprtElo && sprt.elo1 <= kMaxSprtElo,
          fmt::format("--elo0 and --elo1 must be from -{0} to {0}", kMaxSprtElo));
  require(sprt.alpha > 0 && sprt.alpha < 0.5 && sprt.beta > 0 && sprt.beta < 0.5,
          "--alpha and --beta must be above 0 and below 0.5");
}

void check(const TournamentSettings& settings) {
  const Shard& shard = settings.shard;
  require(settings.players.size() >= 2 && settings.players.size() <= kMaxPlayers,
          fmt::format("a tournament takes 2 to {} players, not {}; for example: density dfs",
                      kMaxPlayers, settings.players.size()));
  require(settings.games >= 1 && settings.games <= kMaxGamesPerPair,
          fmt::format("a pair plays 1 to {} games, not {}", kMaxGamesPerPair, settings.games));
  require(shard.index >= 1 && shard.index <= shard.count && shard.count <= kMaxShards,
          fmt::format("there is no shard {}: I/N has I from 1 to N", toString(shard)));
  require(
      shard.count == 1 || !settings.seed.empty(),
      fmt::format("the shards of a run need one --seed in common; here is a fresh one: --seed {}",
                  RunSeed::random().text()));
  require(settings.limits.move.count() > 0 && settings.limits.start.count() > 0,
          "a time limit must be at least 1 ms");
  require(settings.series <= kMaxSeries, fmt::format("a series has at most {} games", kMaxSeries));
  require(settings.memoryMegabytes >= 0 && settings.memoryMegabytes <= kMaxMemoryMegabytes,
          fmt::format("--memory takes 0 to {} MB", kMaxMemoryMegabytes));
  require(shard.count == 1 || settings.retireAfter == 0,
          "--retire-after reads games in order, so it cannot run in shards; turn it off with "
          "--retire-after 0");
  require(shard.count == 1 || settings.earlierStages.empty(),
          "a shard cannot be extended; merge the shards, and extend the result");
  require(settings.earlierStages.size() <= kMaxExtensions,
          fmt::format("a run can be extended {} times", kMaxExtensions));
  if (settings.sprt) checkSprt(*settings.sprt, settings);
}

bool suitsFileName(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-';
}

std::vector<PlayerSpec> uniquelyNamed(const std::vector<std::string>& texts) {
  std::vector<PlayerSpec> players;
  std::set<std::string> taken;
  for (const std::string& text : texts) {
    PlayerSpec player = PlayerSpec::parse(text);
    const std::string name = player.name;
    for (int copy = 2; !taken.insert(player.name).second; ++copy) {
      player.name = fmt::format("{}#{}", name, copy);
    }
    players.push_back(std::move(player));
  }
  return players;
}

}  // namespace

Plan::Plan(TournamentSettings settings) : settings_(std::move(settings)) {
  check(settings_);
  seed_ = settings_.seed.empty() ? RunSeed::random() : RunSeed::parse(settings_.seed);
  settings_.seed = seed_.text();
  players_ = uniquelyNamed(settings_.players);
  Stage before;
  for (const Stage& stage : settings_.earlierStages) addStage(std::exchange(before, stage), stage);
  addStage(before, {players_.size(), settings_.games});
}

void Plan::addStage(const Stage& before, const Stage& after) {
  require(
      after.games >= before.games,
      fmt::format("each pair has {} games already; --games is the new total, so it cannot be {}",
                  before.games, after.games));
  require(after.players >= before.players && after.players <= players_.size(),
          "an extension cannot drop players");
  std::vector<Pairing> added;
  pairings_.clear();
  for (std::size_t a = 0; a < (settings_.gauntlet ? 1 : after.players); ++a) {
    for (std::size_t b = a + 1; b < after.players; ++b) {
      pairings_.push_back({a, b});
      if (b >= before.players) added.push_back({a, b});
    }
  }
  // New pairings catch up first.
  addBlock(added, 0, before.games);
  addBlock(pairings_, before.games, after.games - before.games);
}

void Plan::addBlock(const std::vector<Pairing>& pairings, std::uint64_t earlier,
                    std::uint64_t games) {
  if (pairings.empty() || games == 0) return;
  blocks_.push_back({totalGames_ + 1, totalSeries_ + 1, pairings, earlier, games});
  totalGames_ += pairings.size() * games;
  totalSeries_ += pairings.size() * ((games + turnLength() - 1) / turnLength());
}

std::string Plan::fileNameOf(std::size_t player) const {
  std::string name = nameOf(player);
  std::replace_if(name.begin(), name.end(), std::not_fn(suitsFileName), '_');
  return fmt::format("{}-{:.40}", player + 1, name);
}

bool Plan::hasOutsideBots() const {
  return std::any_of(players_.begin(), players_.end(), std::mem_fn(&PlayerSpec::isOutside));
}

Slot Plan::slotOf(std::uint64_t game) const {
  const Block& block = *std::prev(std::ranges::upper_bound(blocks_, game, {}, &Block::firstGame));
  const std::uint64_t pairs = block.pairings.size();
  const std::uint64_t wholeTurns = block.games / turnLength() * pairs;
  std::uint64_t index = game - block.firstGame;
  std::uint64_t length = turnLength();
  std::uint64_t turn = 0;
  // What is left after the whole turns makes a shorter one for each pairing.
  if (index >= wholeTurns * length) {
    index -= wholeTurns * length;
    length = block.games % length;
    turn = wholeTurns;
  }
  turn += index / length;
  const std::uint64_t place = index % length;
  Pairing players = block.pairings[turn % pairs];
  if ((block.earlier + turn / pairs * turnLength() + place) % 2 == 1)
    std::swap(players.a, players.b);
  if (settings_.series == 0) return {players};
  return {players, block.firstSeries + turn, place, length};
}

// A shard holds whole series, or else whole twos.
std::uint64_t Plan::firstGameOf(int shard) const {
  const std::uint64_t series = settings_.series;
  const std::uint64_t turns = series > 0 ? totalSeries_ : (totalGames_ + 1) / 2;
  const auto earlier = static_cast<std::uint64_t>(shard - 1);
  const auto shards = static_cast<std::uint64_t>(settings_.shard.count);
  const std::uint64_t before = turns / shards * earlier + std::min(earlier, turns % shards);
  if (before == turns) return 1 + totalGames_;
  if (series == 0) return 1 + 2 * before;
  const std::uint64_t whole = std::min(before, settings_.games / series * pairings_.size());
  return 1 + whole * series + (before - whole) * (settings_.games % series);
}

Shard parseShard(std::string_view text) {
  const auto parts = kit::split(text, '/');
  const auto index = kit::parseUnsigned(kit::trim(parts.front()));
  const auto count = kit::parseUnsigned(kit::trim(parts.back()));
  require(
      parts.size() == 2 && index && count && *index >= 1 && *index <= *count &&
          *count <= kMaxShards,
      fmt::format("--shard takes I/N with I from 1 to N, such as 2/8, not {}", kit::quote(text)));
  return {static_cast<int>(*index), static_cast<int>(*count)};
}

std::string toString(const Shard& shard) { return fmt::format("{}/{}", shard.index, shard.count); }

}  // namespace battleship
