#include "battleship/web/matches/setup.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/name.h"
#include "battleship/play/levels.h"
#include "battleship/play/strategy_player.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

std::optional<kit::Digest> hashAt(const Fields& fields, const char* key) {
  if (!fields.has(key)) return std::nullopt;
  kit::Digest hash{};
  if (!kit::fromHex(fields.text(key), hash))
    throw InputError(fmt::format("\"{}\" is no hash", key));
  return hash;
}

}  // namespace

Setup readSetup(const Fields& fields, bool hintsByDefault) {
  return {fields.has("rules") ? Rules::parse(fields.text("rules")) : Rules{},
          fields.flag("hints", hintsByDefault),
          fields.optionalNumber("turn_seconds", UINT16_MAX).value_or(0),
          fields.optionalNumber("delay_ms", 5000).value_or(0)};
}

kit::Json toJson(const Setup& setup) {
  return {{"rules", toString(setup.rules)},
          {"hints", setup.hints},
          {"turn_seconds", setup.turnSeconds},
          {"delay_ms", setup.delayMilliseconds}};
}

Entrant readEntrant(const Fields& fields) {
  Entrant entrant{{.name = fields.text("name"),
                   .bot = fields.text("bot", ""),
                   .seed = kit::parseUnsigned(fields.text("seed", "0")).value(),
                   .id = fields.text("player", "")}};
  entrant.token = hashAt(fields, "token_hash");
  entrant.spareToken = hashAt(fields, "spare_token_hash");
  return entrant;
}

kit::Json toJson(const Entrant& entrant) {
  kit::Json object{{"name", entrant.player.name}};
  if (entrant.isBot()) {
    object["bot"] = entrant.player.bot;
    object["seed"] = std::to_string(entrant.player.seed);
  }
  if (!entrant.player.id.empty()) object["player"] = entrant.player.id;
  if (entrant.token) object["token_hash"] = kit::toHex(*entrant.token);
  if (entrant.spareToken) object["spare_token_hash"] = kit::toHex(*entrant.spareToken);
  return object;
}

Entrant botEntrant(const std::string& opponent, std::uint64_t seed) {
  std::string spec = opponent;
  std::string name = opponent;
  for (const Level& level : kLevels) {
    if (level.name != opponent) continue;
    spec = level.bot;
    name = fmt::format("Computer ({})", level.name);
  }
  try {
    const StrategyPlayer trial(Registry::builtIn(), spec);
  } catch (const InputError& error) {
    throw InputError(fmt::format("the opponent must be a level or a strategy: {}", error.what()));
  }
  return {{.name = kit::printable(name, kMaxNameLength), .bot = spec, .seed = seed}};
}

}  // namespace battleship::web
