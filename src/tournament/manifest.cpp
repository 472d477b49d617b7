#include "battleship/tournament/manifest.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/stored_games.h"

namespace battleship {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kFormat = "battleship-tournament";
/// Covers the order of the games and `games.csv` too.
constexpr int kVersion = 1;
constexpr std::size_t kMaxBytes = 4'000'000;

Json toJson(const Manifest& manifest) {
  const TournamentSettings& settings = manifest.settings;
  Json json;
  json["format"] = kFormat;
  json["version"] = kVersion;
  json["release"] = manifest.release;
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
  return json;
}

Manifest fromJson(const Json& json) {
  if (json.at("format").get<std::string>() != kFormat) throw InputError("it is of another format");
  if (json.at("version").get<int>() != kVersion) {
    throw InputError(fmt::format("it has version {}, and this release reads only {}",
                                 json.at("version").get<int>(), kVersion));
  }
  TournamentSettings settings;
  json.at("players").get_to(settings.players);
  settings.rules = Rules::parse(json.at("rules").get<std::string>());
  json.at("games").get_to(settings.games);
  json.at("gauntlet").get_to(settings.gauntlet);
  settings.seed = RunSeed::parse(json.at("seed").get<std::string>()).text();
  settings.shard = parseShard(json.at("shard").get<std::string>());
  if (const Json& sprt = json.at("sprt"); !sprt.is_null()) {
    settings.sprt = {sprt.at("elo0").get<double>(), sprt.at("elo1").get<double>(),
                     sprt.at("alpha").get<double>(), sprt.at("beta").get<double>()};
  }
  settings.limits.move = std::chrono::milliseconds(json.at("move_time").get<int>());
  settings.limits.start = std::chrono::milliseconds(json.at("start_time").get<int>());
  json.at("moves").get_to(settings.keepMoves);
  return {Plan(settings).settings(), json.at("release").get<std::string>()};
}

std::string shownValue(const Json& value) {
  if (value.is_null()) return "none";
  return printable(value.is_string() ? value.get<std::string>()
                                     : value.dump(-1, ' ', false, Json::error_handler_t::replace),
                   400);
}

}  // namespace

std::string Manifest::thisRelease() { return BATTLESHIP_VERSION; }

Manifest Manifest::read(const std::filesystem::path& folder) {
  if (!isTournamentFolder(folder)) {
    throw InputError(fmt::format("{} is no tournament folder: there is no {} in it", shown(folder),
                                 kManifestFile));
  }
  const auto path = folder / kManifestFile;
  const std::string bytes = readFile(path, kMaxBytes);
  try {
    return fromJson(Json::parse(bytes));
  } catch (const std::exception& error) {
    throw InputError(fmt::format("cannot read {}: {}", shown(path), printable(error.what(), 300)));
  }
}

std::string Manifest::text() const {
  try {
    return toJson(*this).dump(2) + '\n';
  } catch (const Json::type_error&) {
    throw InputError("a player's name and command must be UTF-8 text");
  }
}

std::optional<std::string> Manifest::differenceFrom(const Manifest& other) const {
  const Json ours = toJson(*this);
  const Json theirs = toJson(other);
  for (const auto& item : ours.items()) {
    const Json& their = theirs.at(item.key());
    if (item.value() == their) continue;
    return fmt::format("{} {}, not {}", item.key(), shownValue(item.value()), shownValue(their));
  }
  return std::nullopt;
}

}  // namespace battleship
