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
/// Covers the order of the games and `games.csv` too. Only a contest has the keys of version 3, so
/// any other run is written as version 2.
constexpr int kVersion = 3;
/// In the order of `Confinement`.
constexpr std::array<std::string_view, 4> kSandboxWords{"", "on", "partly", "off"};
constexpr std::size_t kMaxBytes = 4'000'000;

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
  json["moves"] = settings.keepMoves;
  json["series"] = settings.series;
  json["memory"] = settings.memoryMegabytes;
  json["retire_after"] = settings.retireAfter;
  json["earlier_stages"] = Json::array();
  for (const Stage& stage : settings.earlierStages) {
    json["earlier_stages"].push_back({{"players", stage.players}, {"games", stage.games}});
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
      settings.earlierStages.push_back(
          {stage.number<std::size_t>("players"), stage.number<std::uint64_t>("games")});
    }
  }
  if (version >= 3) {
    const auto* word = std::ranges::find(kSandboxWords, fields.text("sandbox"));
    kit::requireField(word != kSandboxWords.end() && !word->empty(), "sandbox",
                      "be on, partly or off");
    settings.confinement = static_cast<Confinement>(word - kSandboxWords.begin());
    settings.playersFiles = fields.texts("players_files");
  }
  return Plan(settings).settings();
}

Manifest readManifest(const kit::Fields& fields) {
  if (fields.text("format", "") != kFormat) throw InputError("it is of another format");
  const int version = fields.number("version");
  if (version < 1 || version > kVersion) {
    throw InputError(
        fmt::format("it has version {}, and this release reads 1 to {}", version, kVersion));
  }
  Manifest manifest{
      readSettings(fields, version), {}, fields.textMap("directories"), fields.text("release")};
  if (!fields.has("fingerprints")) return manifest;
  const kit::Fields players = fields.object("fingerprints");
  for (const std::string& name : players.keys())
    manifest.fingerprints[name] = players.textMap(name);
  return manifest;
}

std::string valueText(const Json& value) {
  if (value.is_null()) return "none";
  return kit::printable(value.is_string() ? value.get<std::string>() : kit::compact(value), 400);
}

}  // namespace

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
    if (settings.confinement != Confinement::NotAsked) {
      json["version"] = 3;
      json["sandbox"] = kSandboxWords[static_cast<std::size_t>(settings.confinement)];
      json["players_files"] = Json::array();
      for (const std::string& file : settings.playersFiles) {
        if (kit::printable(file) == file) json["players_files"].push_back(file);
      }
    }
    if (!fingerprints.empty()) json["fingerprints"] = fingerprints;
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
