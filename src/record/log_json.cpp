#include "battleship/record/log_json.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "battleship/record/proofs.h"
#include "kit/data/crypto.h"
#include "kit/data/fields.h"
#include "kit/overloaded.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::size_t kMaxTextLength = 4096;
constexpr int kMaxCount = 1'000'000'000;

using kit::Fields;

std::string textIn(const Fields& fields, std::string_view key, std::size_t most = kMaxTextLength) {
  return kit::printable(fields.text(key), most);
}

template <typename Bytes>
Bytes bytesIn(const Fields& fields, std::string_view key) {
  Bytes value{};
  kit::requireField(kit::fromHex(fields.text(key), value), key, "be hex of the right length");
  return value;
}

/// The value from the first of its type to `last` whose name the key holds.
template <typename Enum>
Enum wordIn(const Fields& fields, std::string_view key, Enum last) {
  const std::string name = fields.text(key);
  int value = static_cast<int>(last);
  while (value >= 0 && toString(static_cast<Enum>(value)) != name) --value;
  kit::requireField(value >= 0, key, "be a word that this release knows");
  return static_cast<Enum>(value);
}

Side sideIn(const Fields& fields, std::string_view key) { return wordIn(fields, key, Side::B); }

Ending reasonIn(const Fields& fields) { return wordIn(fields, "reason", Ending::ProtocolFault); }

Salvo cellsIn(const Fields& fields, std::string_view key) {
  const auto salvo = parseCellsLine(textIn(fields, key));
  kit::requireField(salvo.has_value(), key, "be cells such as B7");
  return *salvo;
}

kit::Json playerJson(const LogHeader& header, Side side) {
  const PlayerInfo& player = header.players[side];
  kit::Json object{{"name", player.name}, {"score", header.score[side]}};
  if (!player.bot.empty()) {
    object["bot"] = player.bot;
    // As text, since many JSON tools round numbers this large.
    object["seed"] = std::to_string(player.seed);
  }
  if (header.network) object["id"] = header.network->ids[side];
  if (player.key) object["key"] = kit::toHex(*player.key);
  if (!player.id.empty()) object["player"] = player.id;
  return object;
}

void readPlayer(const Fields& fields, Side side, LogHeader& header) {
  PlayerInfo& player = header.players[side];
  player.name = textIn(fields, "name", kMaxNameLength);
  header.score[side] = fields.number("score", kMaxCount);
  if (fields.has("bot")) {
    player.bot = textIn(fields, "bot");
    const auto seed = kit::parseUnsigned(textIn(fields, "seed"));
    kit::requireField(seed.has_value(), "seed", "be a whole number");
    player.seed = *seed;
  }
  if (header.network) header.network->ids[side] = fields.number("id", UINT32_MAX);
  if (fields.has("key")) player.key = bytesIn<PublicKey>(fields, "key");
  if (fields.has("player")) player.id = textIn(fields, "player");
}

kit::Json eventBy(const char* name, Side by, const char* key = nullptr,
                  std::string_view value = "") {
  // Each move comes through here, and a braced list would first make an array of each member.
  kit::Json::object_t object;
  object.reserve(4);
  object.emplace_back("event", name);
  object.emplace_back("by", toString(by));
  if (key != nullptr) object.emplace_back(key, value);
  return object;
}

kit::Json with(kit::Json object, const char* key, std::string_view value) {
  if (!value.empty()) object[key] = value;
  return object;
}

kit::Json endJson(const End& end) {
  const kit::Json object{{"event", "end"},
                         {"winner", toString(end.outcome.winner)},
                         {"reason", toString(end.outcome.reason)},
                         {"fair_play", toString(end.fairPlay)}};
  return with(with(object, "detail", end.detail), "seal", end.seal ? kit::toHex(*end.seal) : "");
}

End readEnd(const Fields& fields) {
  End end{{sideIn(fields, "winner"), reasonIn(fields)},
          wordIn(fields, "fair_play", FairPlay::Refereed)};
  if (fields.has("detail")) end.detail = textIn(fields, "detail");
  if (fields.has("seal")) end.seal = bytesIn<Signature>(fields, "seal");
  return end;
}

Shot readShot(const Fields& fields) {
  const auto shot = parseAnswer(cellsIn(fields, "cell").front(), textIn(fields, "result"));
  kit::requireField(shot.has_value(), "result", "be the answer to a shot");
  return *shot;
}

}  // namespace

std::string_view toString(Side side) { return side == Side::A ? "a" : "b"; }

std::string_view toString(MatchKind kind) {
  constexpr std::array<std::string_view, 5> kNames{"network", "computer", "hotseat", "tournament",
                                                   "web"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::string_view toString(FairPlay fairPlay) {
  constexpr std::array<std::string_view, 4> kNames{"unchecked", "proved", "violated", "refereed"};
  return kNames[static_cast<std::size_t>(fairPlay)];
}

kit::Json toJson(const LogHeader& header) {
  kit::Json object{{"format", kMatchLogFormat},           {"version", kMatchLogVersion},
                   {"kind", toString(header.kind)},       {"started", header.started},
                   {"rules", toString(header.rules)},     {"round", header.round},
                   {"a", playerJson(header, Side::A)},    {"b", playerJson(header, Side::B)},
                   {"delay_ms", header.delayMilliseconds}};
  if (header.owner) object["owner"] = toString(*header.owner);
  if (header.kind == MatchKind::Web) {
    object["referee"] = "the machine that served this match, which knew both fleets";
  }
  if (const auto& network = header.network) {
    object["network"] = {{"role", header.owner == Side::A ? "host" : "guest"},
                         {"address", network->address},
                         {"port", network->port},
                         {"game", network->game},
                         {"timeout", network->timeoutSeconds},
                         {"turn_clock", network->turnSeconds}};
    if (network->isOpenToAll) object["network"]["open"] = true;
  }
  return object;
}

LogHeader parseHeader(std::string_view line) {
  const Fields fields(line, kit::reparseJson);
  LogHeader header{.kind = wordIn(fields, "kind", MatchKind::Web),
                   .started = textIn(fields, "started", 32),
                   .rules = Rules::parse(textIn(fields, "rules")),
                   .round = fields.number("round", kMaxCount),
                   .delayMilliseconds = fields.number("delay_ms", kMaxCount)};
  if (fields.has("owner") || header.kind == MatchKind::Network)
    header.owner = sideIn(fields, "owner");
  if (header.kind == MatchKind::Network) {
    const Fields network = fields.object("network");
    header.network = {.address = textIn(network, "address"),
                      .port = network.number<std::uint16_t>("port"),
                      .game = network.number("game", UINT32_MAX),
                      .timeoutSeconds = network.number("timeout", kMaxCount),
                      .turnSeconds = network.number("turn_clock", int{UINT16_MAX}),
                      .isOpenToAll = network.flag("open", false)};
  }
  readPlayer(fields.object("a"), Side::A, header);
  readPlayer(fields.object("b"), Side::B, header);
  return header;
}

kit::Json toJson(const LogEntry& entry) {
  using kit::toHex;
  const kit::Overloaded line{
      [](const Start& e) {
        return with({{"event", "start"}}, "first", toString(e.first));
      },
      [](const Call& e) { return eventBy("shot", e.by, "cells", spaced(e.cells)); },
      [](const Answer& e) {
        return with(eventBy("answer", e.by, "cell", toString(e.shot.position)), "result",
                    answerText(e.shot));
      },
      [](const Repeat& e) { return eventBy("repeat", e.by, "cell", toString(e.cell)); },
      [](const Forfeit& e) { return eventBy("forfeit", e.by, "reason", toString(e.reason)); },
      [](const FleetPlaced& e) { return eventBy("place", e.by, "fleet", spaced(e.fleet)); },
      [](const FleetCommitted& e) {
        return eventBy("commit-fleet", e.by, "commitment", toHex(e.commitment));
      },
      [](const RollCommitted& e) {
        return eventBy("commit-roll", e.by, "commitment", toHex(e.commitment));
      },
      [](const RollRevealed& e) { return eventBy("reveal-roll", e.by, "roll", toHex(e.roll)); },
      [](const FleetRevealed& e) {
        return with(eventBy("reveal-fleet", e.by, "fleet", e.text), "salt", toHex(e.salt));
      },
      [](const Signed& e) { return eventBy("sign", e.by, "signature", toHex(e.signature)); },
      [](const HintUsed& e) { return eventBy("hint", e.by); },
      [](const Note& e) {
        return kit::Json{{"event", "note"}, {"text", e.text}};
      },
      [](const End& e) { return endJson(e); }};
  return std::visit(line, entry);
}

LogEntry parseEntry(std::string_view line) {
  const Fields fields(line, kit::reparseJson);
  const std::string event = fields.text("event");
  if (event == "start") return Start{sideIn(fields, "first")};
  if (event == "note") return Note{textIn(fields, "text")};
  if (event == "end") return readEnd(fields);

  const Side by = sideIn(fields, "by");
  if (event == "shot") return Call{by, cellsIn(fields, "cells")};
  if (event == "answer") return Answer{by, readShot(fields)};
  if (event == "repeat") return Repeat{by, cellsIn(fields, "cell").front()};
  if (event == "forfeit") return Forfeit{by, reasonIn(fields)};
  if (event == "place") return FleetPlaced{by, parseFleetLine(textIn(fields, "fleet"))};
  if (event == "commit-fleet") return FleetCommitted{by, bytesIn<Digest>(fields, "commitment")};
  if (event == "commit-roll") return RollCommitted{by, bytesIn<Digest>(fields, "commitment")};
  if (event == "reveal-roll") return RollRevealed{by, bytesIn<Secret>(fields, "roll")};
  if (event == "reveal-fleet")
    return revealOf(by, textIn(fields, "fleet"), bytesIn<Secret>(fields, "salt"));
  if (event == "sign") return Signed{by, bytesIn<Signature>(fields, "signature")};
  if (event == "hint") return HintUsed{by};
  throw InputError(fmt::format("{} is no known event", kit::quote(event)));
}

}  // namespace battleship
