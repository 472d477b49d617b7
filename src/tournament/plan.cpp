#include "battleship/tournament/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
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
  require(settings.limits.bank.value_or(kDefaultTimeBank).count() >= 0,
          "a time bank cannot be negative");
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

/// All the stages, the last one too, each with its roster written out.
std::vector<Stage> stagesOf(const TournamentSettings& settings) {
  std::vector<Stage> stages = settings.earlierStages;
  stages.push_back({settings.players.size(), settings.games, settings.roster});
  const std::size_t entries = std::max(settings.entries.size(), settings.players.size());
  for (Stage& stage : stages) {
    require(stage.players <= entries, "an extension cannot drop players");
    if (stage.roster.empty()) {
      stage.roster.resize(stage.players);
      std::iota(stage.roster.begin(), stage.roster.end(), 0);
    }
    const std::set<std::size_t> distinct(stage.roster.begin(), stage.roster.end());
    require(stage.players >= 2 && stage.roster.size() == stage.players &&
                distinct.size() == stage.players && *distinct.rbegin() < entries,
            "a roster must name each of its players once");
  }
  return stages;
}

}  // namespace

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

Plan::Plan(TournamentSettings settings) : settings_(std::move(settings)) {
  check(settings_);
  seed_ = settings_.seed.empty() ? RunSeed::random() : RunSeed::parse(settings_.seed);
  settings_.seed = seed_.text();
  settings_.limits.bank = settings_.limits.bank.value_or(kDefaultTimeBank);
  const std::vector<Stage> stages = stagesOf(settings_);
  namePlayers(stages);
  const auto number = [&](std::size_t player) { return numberOf(player); };
  bool hasChanged = false;
  for (const Stage& stage : stages) {
    // A resubmission plays the very games that a fresh run would give it, unless the seed is a
    // secret one: its author may have seen the fleets of those games in the replays.
    schedule_.addStage(
        stage.roster, stage.games,
        hasChanged && seed_.isShort() &&
            std::ranges::equal(stage.roster, stages.front().roster, {}, number, number));
    if (stage.lastGame) schedule_.cutAfter(*stage.lastGame);
    hasChanged = hasChanged || stage.lastGame;
  }
}

void Plan::namePlayers(const std::vector<Stage>& stages) {
  const auto& texts = settings_.entries.empty() ? settings_.players : settings_.entries;
  require(texts.size() >= settings_.players.size(), "each player must be among the entries");
  players_.resize(texts.size());
  for (const Stage& stage : stages) {
    std::vector<std::string> named;
    for (const std::size_t player : stage.roster) named.push_back(texts[player]);
    for (std::size_t place = 0; PlayerSpec & spec : uniquelyNamed(named))
      players_[stage.roster[place++]] = std::move(spec);
  }
  std::map<std::string, Identity> latest;
  for (const PlayerSpec& player : players_) {
    Identity& identity = latest.try_emplace(player.name, Identity{latest.size() + 1}).first->second;
    ++identity.version;
    identities_.push_back(identity);
  }
  roster_ = stages.back().roster;
  for (std::size_t place = 0; place < roster_.size(); ++place) {
    require(texts[roster_[place]] == settings_.players[place],
            "each player must be among the entries");
    identities_[roster_[place]].place = place;
  }
}

std::vector<PlayerSpec> Plan::currentPlayers() const {
  std::vector<PlayerSpec> current;
  for (const std::size_t player : roster_) current.push_back(players_[player]);
  return current;
}

std::string Plan::fileNameOf(std::size_t player) const {
  std::string name = nameOf(player);
  std::replace_if(name.begin(), name.end(), std::not_fn(suitsFileName), '_');
  return fmt::format("{}-{:.40}", numberOf(player), name);
}

bool Plan::hasOutsideBots() const {
  return std::ranges::any_of(currentPlayers(), &PlayerSpec::isOutside);
}

// A shard holds whole series, or else whole twos.
std::uint64_t Plan::firstGameOf(int shard) const {
  const std::uint64_t series = settings_.series;
  const std::uint64_t turns = series > 0 ? schedule_.series() : (schedule_.games() + 1) / 2;
  const auto earlier = static_cast<std::uint64_t>(shard - 1);
  const auto shards = static_cast<std::uint64_t>(settings_.shard.count);
  const std::uint64_t before = turns / shards * earlier + std::min(earlier, turns % shards);
  if (before == turns) return 1 + schedule_.games();
  if (series == 0) return 1 + 2 * before;
  const std::uint64_t whole = std::min(before, settings_.games / series * pairings().size());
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
