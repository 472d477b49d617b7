#include "battleship/record/log_json.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "battleship/record/proofs.h"
#include "kit/data/crypto.h"
#include "kit/data/json.h"
#include "kit/overloaded.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::size_t kMaxTextLength = 4096;
constexpr int kMaxCount = 1'000'000'000;

/// Reads one object's values, and names the key when one is missing or wrong.
class Fields {
 public:
  explicit Fields(const kit::Json& object) : object_(object) {}

  [[nodiscard]] bool has(const char* key) const { return object_.contains(key); }

  [[nodiscard]] Fields object(const char* key) const {
    if (!has(key) || !object_[key].is_object()) refuse(key);
    return Fields(object_[key]);
  }
  [[nodiscard]] std::string text(const char* key, std::size_t most = kMaxTextLength) const {
    if (!has(key) || !object_[key].is_string()) refuse(key);
    return kit::printable(object_[key].get<std::string>(), most);
  }
  template <typename Integer>
  [[nodiscard]] Integer number(const char* key, Integer most) const {
    if (!has(key) || !object_[key].is_number_unsigned() ||
        object_[key].get<std::uint64_t>() > static_cast<std::uint64_t>(most)) {
      refuse(key);
    }
    return object_[key].get<Integer>();
  }
  template <typename Bytes>
  [[nodiscard]] Bytes bytes(const char* key) const {
    Bytes value{};
    if (!kit::fromHex(text(key), value)) refuse(key);
    return value;
  }
  /// The value from the first of its type to `last` whose name the key holds.
  template <typename Enum>
  [[nodiscard]] Enum word(const char* key, Enum last) const {
    const std::string name = text(key);
    for (int value = 0; value <= static_cast<int>(last); ++value) {
      if (toString(static_cast<Enum>(value)) == name) return static_cast<Enum>(value);
    }
    refuse(key);
  }
  [[nodiscard]] Side side(const char* key) const { return word(key, Side::B); }
  [[nodiscard]] Ending ending(const char* key) const { return word(key, Ending::ProtocolFault); }
  [[nodiscard]] Salvo cells(const char* key) const {
    const auto salvo = parseCellsLine(text(key));
    if (!salvo) refuse(key);
    return *salvo;
  }

  [[noreturn]] static void refuse(const char* key) {
    throw InputError(fmt::format("\"{}\" is missing or wrong", key));
  }

 private:
  const kit::Json& object_;
};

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
  player.name = fields.text("name", kMaxNameLength);
  header.score[side] = fields.number("score", kMaxCount);
  if (fields.has("bot")) {
    player.bot = fields.text("bot");
    const auto seed = kit::parseUnsigned(fields.text("seed"));
    if (!seed) Fields::refuse("seed");
    player.seed = *seed;
  }
  if (header.network) header.network->ids[side] = fields.number("id", UINT32_MAX);
  if (fields.has("key")) player.key = fields.bytes<PublicKey>("key");
  if (fields.has("player")) player.id = fields.text("player");
}

kit::Json eventBy(const char* name, Side by, const char* key = nullptr,
                  std::string_view value = "") {
  kit::Json object{{"event", name}, {"by", toString(by)}};
  if (key != nullptr) object[key] = value;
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
  End end{{fields.side("winner"), fields.ending("reason")},
          fields.word("fair_play", FairPlay::Refereed)};
  if (fields.has("detail")) end.detail = fields.text("detail");
  if (fields.has("seal")) end.seal = fields.bytes<Signature>("seal");
  return end;
}

Shot readShot(const Fields& fields) {
  const auto shot = parseAnswer(fields.cells("cell").front(), fields.text("result"));
  if (!shot) Fields::refuse("result");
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
  const kit::Json object = kit::reparseJson(line);
  const Fields fields(object);
  LogHeader header{.kind = fields.word("kind", MatchKind::Web),
                   .started = fields.text("started", 32),
                   .rules = Rules::parse(fields.text("rules")),
                   .round = fields.number("round", kMaxCount),
                   .delayMilliseconds = fields.number("delay_ms", kMaxCount)};
  if (fields.has("owner") || header.kind == MatchKind::Network) header.owner = fields.side("owner");
  if (header.kind == MatchKind::Network) {
    const Fields network = fields.object("network");
    header.network = {.address = network.text("address"),
                      .port = network.number<std::uint16_t>("port", UINT16_MAX),
                      .game = network.number("game", UINT32_MAX),
                      .timeoutSeconds = network.number("timeout", kMaxCount),
                      .turnSeconds = network.number("turn_clock", int{UINT16_MAX}),
                      .isOpenToAll = object["network"].value("open", kit::Json()) == true};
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
  const kit::Json object = kit::reparseJson(line);
  const Fields fields(object);
  const std::string event = fields.text("event");
  if (event == "start") return Start{fields.side("first")};
  if (event == "note") return Note{fields.text("text")};
  if (event == "end") return readEnd(fields);

  const Side by = fields.side("by");
  if (event == "shot") return Call{by, fields.cells("cells")};
  if (event == "answer") return Answer{by, readShot(fields)};
  if (event == "repeat") return Repeat{by, fields.cells("cell").front()};
  if (event == "forfeit") return Forfeit{by, fields.ending("reason")};
  if (event == "place") return FleetPlaced{by, parseFleetLine(fields.text("fleet"))};
  if (event == "commit-fleet") return FleetCommitted{by, fields.bytes<Digest>("commitment")};
  if (event == "commit-roll") return RollCommitted{by, fields.bytes<Digest>("commitment")};
  if (event == "reveal-roll") return RollRevealed{by, fields.bytes<Secret>("roll")};
  if (event == "reveal-fleet")
    return revealOf(by, fields.text("fleet"), fields.bytes<Secret>("salt"));
  if (event == "sign") return Signed{by, fields.bytes<Signature>("signature")};
  if (event == "hint") return HintUsed{by};
  throw InputError(fmt::format("{} is no known event", kit::quote(event)));
}

}  // namespace battleship
