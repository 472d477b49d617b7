#include "battleship/tournament/manifest.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/stored_games.h"
#include "kit/data/fields.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

using kit::Json;

constexpr std::string_view kFormat = "battleship-tournament";
/// Covers the order of the games and `games.csv` too. A run that release 1.1.0 would play in the
/// same way is written as version 2.
constexpr int kVersion = 3;
/// In the order of `Confinement`.
constexpr std::array<std::string_view, 4> kSandboxWords{"", "on", "partly", "off"};
constexpr std::size_t kMaxBytes = 64'000'000;

/// Entries are counted from 1, as in `1 4 3`.
std::string rosterText(const std::vector<std::size_t>& roster) {
  return kit::joined(roster, " ", [](std::size_t player) { return player + 1; });
}

std::vector<std::size_t> readRoster(const kit::Fields& fields) {
  const std::string text = fields.text("roster", "");
  std::vector<std::size_t> roster;
  for (const std::string_view word : kit::splitWords(text)) {
    const std::uint64_t number = kit::parseUnsigned(word).value_or(0);
    kit::requireField(number > 0, "roster", "be numbers of entries, from 1");
    roster.push_back(number - 1);
  }
  return roster;
}

/// The key of a player's hashes. No name has a `=`.
std::string versionKeyOf(const Plan& plan, std::size_t player) {
  const std::size_t version = plan.versionOf(player);
  return version == 1 ? plan.nameOf(player) : fmt::format("{}={}", plan.nameOf(player), version);
}

Json toJson(const TournamentSettings& settings) {
  Json json;
  json["players"] = settings.players;
  json["rules"] = toString(settings.rules);
  json["games"] = settings.games;
  json["gauntlet"] = settings.gauntlet;
  json["seed"] = settings.seed;
  json["shard"] = toString(settings.shard);
  json["sprt"] = nullptr;
  if (const auto& sprt = settings.sprt) {
    json["sprt"] = {
        {"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"alpha", sprt->alpha}, {"beta", sprt->beta}};
  }
  json["move_time"] = settings.limits.move.count();
  json["start_time"] = settings.limits.start.count();
  json["time_bank"] = settings.limits.bank.value_or(kDefaultTimeBank).count();
  json["moves"] = settings.keepMoves;
  json["series"] = settings.series;
  json["memory"] = settings.memoryMegabytes;
  json["retire_after"] = settings.retireAfter;
  json["earlier_stages"] = Json::array();
  for (const Stage& stage : settings.earlierStages) {
    json["earlier_stages"].push_back({{"players", stage.players}, {"games", stage.games}});
    if (!stage.roster.empty()) json["earlier_stages"].back()["roster"] = rosterText(stage.roster);
    if (stage.lastGame) json["earlier_stages"].back()["last_game"] = *stage.lastGame;
  }
  return json;
}

TournamentSettings readSettings(const kit::Fields& fields, int version) {
  using std::chrono::milliseconds;
  TournamentSettings settings{.players = fields.texts("players"),
                              .rules = Rules::parse(fields.text("rules")),
                              .games = fields.number<std::uint64_t>("games"),
                              .gauntlet = fields.flag("gauntlet"),
                              .seed = RunSeed::parse(fields.text("seed")).text(),
                              .shard = parseShard(fields.text("shard")),
                              .limits = {.start = milliseconds(fields.number("start_time")),
                                         .move = milliseconds(fields.number("move_time"))},
                              .keepMoves = fields.flag("moves")};
  settings.limits.bank = milliseconds(fields.has("time_bank") ? fields.number("time_bank") : 0);
  if (fields.has("sprt")) {
    const kit::Fields sprt = fields.object("sprt");
    settings.sprt = {sprt.realNumber("elo0"), sprt.realNumber("elo1"), sprt.realNumber("alpha"),
                     sprt.realNumber("beta")};
  }
  if (version >= 2) {
    settings.series = fields.number<std::uint64_t>("series");
    settings.memoryMegabytes = fields.number("memory");
    settings.retireAfter = fields.number<std::uint64_t>("retire_after");
    for (const kit::Fields& stage : fields.objects("earlier_stages")) {
      settings.earlierStages.push_back({stage.number<std::size_t>("players"),
                                        stage.number<std::uint64_t>("games"), readRoster(stage)});
      if (stage.has("last_game"))
        settings.earlierStages.back().lastGame = stage.number<std::uint64_t>("last_game");
    }
  }
  if (fields.has("entries")) {
    settings.entries = fields.texts("entries");
    settings.roster = readRoster(fields);
  }
  if (fields.has("last_kept_game"))
    settings.lastKeptGame = fields.number<std::uint64_t>("last_kept_game");
  if (fields.has("sandbox")) {
    const auto* word = std::ranges::find(kSandboxWords, fields.text("sandbox"));
    kit::requireField(word != kSandboxWords.end() && !word->empty(), "sandbox",
                      "be on, partly or off");
    settings.confinement = static_cast<Confinement>(word - kSandboxWords.begin());
    settings.playersFiles = fields.texts("players_files");
  }
  return settings;
}

Manifest readManifest(const kit::Fields& fields) {
  if (fields.text("format", "") != kFormat) throw InputError("it is of another format");
  const int version = fields.number("version");
  if (version < 1 || version > kVersion) {
    throw InputError(
        fmt::format("it has version {}, and this release reads 1 to {}", version, kVersion));
  }
  const Plan plan(readSettings(fields, version));
  Manifest manifest{plan.settings(), {}, fields.textMap("directories"), {}, fields.text("release")};
  const auto has = [&](std::string_view part, const std::string& key) {
    return fields.has(part) && fields.object(part).has(key);
  };
  for (std::size_t player = 0; player < plan.players().size(); ++player) {
    Version& own = manifest.versions.emplace_back();
    const std::string key = versionKeyOf(plan, player);
    if (has("fingerprints", key)) own.fingerprint = fields.object("fingerprints").textMap(key);
    if (has("contents", key)) own.contents = fields.object("contents").textMap(key);
    if (has("releases", key)) own.releases = fields.object("releases").texts(key);
    if (own.releases.empty()) own.releases = {manifest.release};
    if (!has("left_behind", key)) continue;
    const std::vector<std::string> files = fields.object("left_behind").texts(key);
    manifest.leftBehind[key] = {files.begin(), files.end()};
  }
  return manifest;
}

void addVersions(Json& json, const Manifest& manifest, const Plan& plan) {
  std::map<std::string, const Version*> byKey;
  for (std::size_t player = 0; player < manifest.versions.size(); ++player)
    byKey[versionKeyOf(plan, player)] = &manifest.versions[player];
  for (const auto& [key, version] : byKey) json["fingerprints"][key] = version->fingerprint;
  for (const auto& [key, version] : byKey) {
    if (version->contents) json["contents"][key] = *version->contents;
  }
  for (std::size_t player = 0; player < manifest.versions.size(); ++player) {
    const std::vector<std::string>& releases = manifest.versions[player].releases;
    if (!plan.players()[player].isOutside() && releases != std::vector{manifest.release})
      json["releases"][versionKeyOf(plan, player)] = releases;
  }
  for (const auto& [name, files] : manifest.leftBehind) {
    if (!files.empty()) json["left_behind"][name] = files;
  }
}

std::uint64_t numberInRelease(std::string_view part) {
  return kit::parseUnsigned(part).value_or(0);
}

std::string valueText(const Json& value) {
  if (value.is_null()) return "none";
  return kit::printable(value.is_string() ? value.get<std::string>() : kit::compact(value), 400);
}

}  // namespace

bool isEarlierRelease(std::string_view release, std::string_view other) {
  return std::ranges::lexicographical_compare(kit::split(release, '.'), kit::split(other, '.'), {},
                                              numberInRelease, numberInRelease);
}

void Version::addRelease(const std::string& release) {
  if (std::ranges::count(releases, release) > 0) return;
  releases.insert(std::ranges::upper_bound(releases, release, isEarlierRelease), release);
}

std::vector<std::string> Version::changesIn(const Version& now, const FileNames& leftBehind) const {
  if (contents && now.contents) return changesInContents(*contents, *now.contents, leftBehind);
  return changesBetween(fingerprint, now.fingerprint);
}

MixedReleases Manifest::mixedReleases() const {
  const Plan plan(settings);
  MixedReleases mixed;
  for (const std::size_t player : plan.roster()) {
    const std::vector<std::string>& releases = versions.at(player).releases;
    if (releases.size() > 1) mixed[plan.nameOf(player)] = releases;
  }
  return mixed;
}

FileNames Manifest::leftBehindBy(const std::string& name) const {
  return leftBehind.contains(name) ? leftBehind.at(name) : FileNames{};
}

std::string Manifest::thisRelease() { return BATTLESHIP_VERSION; }

Manifest Manifest::read(const std::filesystem::path& folder) {
  if (!isTournamentFolder(folder)) {
    throw InputError(fmt::format("{} is no tournament folder: there is no {} in it",
                                 kit::escaped(folder), kManifestFile));
  }
  const auto path = folder / kManifestFile;
  const std::string bytes = kit::readFile(path, kMaxBytes);
  try {
    return readManifest(kit::Fields(bytes));
  } catch (const std::exception& error) {
    throw InputError(
        fmt::format("cannot read {}: {}", kit::escaped(path), kit::printable(error.what(), 300)));
  }
}

std::string Manifest::text() const {
  try {
    Json json{{"format", kFormat}, {"version", 2}, {"release", release}};
    json.update(toJson(settings));
    const Plan plan(settings);
    if (json["time_bank"] == 0) json.erase("time_bank");
    if (json.contains("time_bank") && plan.hasOutsideBots()) json["version"] = 3;
    if (!settings.entries.empty()) {
      json["version"] = 3;
      json["entries"] = settings.entries;
      json["roster"] = rosterText(settings.roster);
    }
    if (settings.confinement != Confinement::NotAsked) {
      json["version"] = 3;
      json["sandbox"] = kSandboxWords[static_cast<std::size_t>(settings.confinement)];
      json["players_files"] = Json::array();
      for (const std::string& file : settings.playersFiles) {
        if (kit::printable(file) == file) json["players_files"].push_back(file);
      }
    }
    if (settings.lastKeptGame > 0) {
      json["version"] = 3;
      json["last_kept_game"] = settings.lastKeptGame;
    }
    addVersions(json, *this, plan);
    for (const auto& [name, directory] : directories) {
      // JSON cannot hold every path. Without one, the fingerprints still catch a wrong folder.
      if (kit::printable(directory) == directory) json["directories"][name] = directory;
    }
    return kit::indented(json);
  } catch (const Json::type_error&) {
    throw InputError("a player's name and command must be UTF-8 text");
  }
}

std::optional<std::string> Manifest::differenceFrom(const Manifest& other) const {
  Json ours = toJson(settings);
  Json theirs = toJson(other.settings);
  // Only outside bots are timed, so the shards of other runs may come from any release.
  if (!Plan(settings).hasOutsideBots()) ours.erase("time_bank");
  // Of two long lists, only the players that one lacks are worth naming.
  const auto without = [](std::vector<std::string> players, const std::vector<std::string>& rest) {
    std::erase_if(players,
                  [&](const auto& player) { return std::ranges::count(rest, player) > 0; });
    return players.empty() ? Json() : Json(players);
  };
  const Json onlyOurs = without(settings.players, other.settings.players);
  const Json onlyTheirs = without(other.settings.players, settings.players);
  if (onlyOurs != onlyTheirs) {
    ours["players"] = onlyOurs;
    theirs["players"] = onlyTheirs;
  }
  std::vector<std::string> differences;
  for (const auto& item : ours.items()) {
    const Json& their = theirs.at(item.key());
    if (item.value() == their) continue;
    differences.push_back(
        fmt::format("{} {}, not {}", item.key(), valueText(item.value()), valueText(their)));
  }
  if (differences.empty()) return std::nullopt;
  return kit::joined(differences, "; ");
}

}  // namespace battleship
