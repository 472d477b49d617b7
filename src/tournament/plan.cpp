#include "battleship/tournament/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"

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
  if (settings.sprt) checkSprt(*settings.sprt, settings);
}

std::vector<PlayerSpec> namedApart(const std::vector<std::string>& texts) {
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
  players_ = namedApart(settings_.players);
  for (std::size_t a = 0; a < (settings_.gauntlet ? 1 : players_.size()); ++a) {
    for (std::size_t b = a + 1; b < players_.size(); ++b) pairings_.push_back({a, b});
  }
}

bool Plan::hasOutsideBots() const {
  return std::any_of(players_.begin(), players_.end(), std::mem_fn(&PlayerSpec::isOutside));
}

Pairing Plan::playersOf(std::uint64_t game) const {
  const std::uint64_t index = game - 1;
  const std::uint64_t inTwos = settings_.games / 2 * 2 * pairings_.size();
  // An odd number of games leaves one for each pairing at the end.
  if (index >= inTwos) return pairings_[index - inTwos];
  const Pairing& pairing = pairings_[index / 2 % pairings_.size()];
  return index % 2 == 0 ? pairing : Pairing{pairing.b, pairing.a};
}

std::uint64_t Plan::firstGameOf(int shard) const {
  const std::uint64_t total = settings_.games * pairings_.size();
  const std::uint64_t twos = (total + 1) / 2;
  const auto before = static_cast<std::uint64_t>(shard - 1);
  const auto shards = static_cast<std::uint64_t>(settings_.shard.count);
  return 1 + std::min(total, 2 * (twos / shards * before + std::min(before, twos % shards)));
}

Shard parseShard(std::string_view text) {
  const auto parts = split(text, '/');
  const auto index = parseUnsigned(trim(parts.front()));
  const auto count = parseUnsigned(trim(parts.back()));
  require(parts.size() == 2 && index && count && *index >= 1 && *index <= *count &&
              *count <= kMaxShards,
          fmt::format("--shard takes I/N with I from 1 to N, such as 2/8, not {}", quote(text)));
  return {static_cast<int>(*index), static_cast<int>(*count)};
}

std::string toString(const Shard& shard) { return fmt::format("{}/{}", shard.index, shard.count); }

}  // namespace battleship
