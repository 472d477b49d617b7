#include "battleship/record/log_json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/core/overloaded.h"
#include "battleship/core/text.h"
#include "battleship/record/crypto.h"
#include "battleship/record/match_journal.h"

namespace battleship {
namespace {

constexpr std::size_t kMaxTextLength = 4096;
constexpr int kMaxCount = 1'000'000'000;

/// Reads one object's values, and names the key when one is missing or wrong.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {}

  [[nodiscard]] bool has(const char* key) const { return object_.contains(key); }

  [[nodiscard]] Fields object(const char* key) const {
    if (!has(key) || !object_[key].is_object()) refuse(key);
    return Fields(object_[key]);
  }
  [[nodiscard]] std::string text(const char* key, std::size_t most = kMaxTextLength) const {
    if (!has(key) || !object_[key].is_string()) refuse(key);
    return printable(object_[key].get<std::string>(), most);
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
    if (!fromHex(text(key), value)) refuse(key);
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
    const std::string names = text(key);
    Salvo salvo;
    for (const auto name : splitWords(names)) {
      const auto cell = GridPosition::parse(name);
      if (!cell || salvo.full()) refuse(key);
      salvo.add(*cell);
    }
    if (salvo.empty()) refuse(key);
    return salvo;
  }

  [[noreturn]] static void refuse(const char* key) {
    throw InputError(fmt::format("\"{}\" is missing or wrong", key));
  }

 private:
  const Json& object_;
};

Json playerJson(const LogHeader& header, Side side) {
  const PlayerInfo& player = header.players[side];
  Json object{{"name", player.name}, {"score", header.score[side]}};
  if (!player.bot.empty()) {
    object["bot"] = player.bot;
    // As text, since many JSON tools round numbers this large.
    object["seed"] = std::to_string(player.seed);
  }
  if (header.network) object["id"] = header.network->ids[side];
  if (player.key) object["key"] = toHex(*player.key);
  return object;
}

void readPlayer(const Fields& fields, Side side, LogHeader& header) {
  PlayerInfo& player = header.players[side];
  player.name = fields.text("name", kMaxNameLength);
  header.score[side] = fields.number("score", kMaxCount);
  if (fields.has("bot")) {
    player.bot = fields.text("bot");
    const auto seed = parseUnsigned(fields.text("seed"));
    if (!seed) Fields::refuse("seed");
    player.seed = *seed;
  }
  if (header.network) header.network->ids[side] = fields.number("id", UINT32_MAX);
  if (fields.has("key")) player.key = fields.bytes<PublicKey>("key");
}

Json eventBy(const char* name, Side by, const Json& details = Json::object()) {
  Json object{{"event", name}, {"by", toString(by)}};
  object.update(details);
  return object;
}

std::string cellsText(const Salvo& cells) {
  std::string text;
  for (const GridPosition cell : cells) text += (text.empty() ? "" : " ") + toString(cell);
  return text;
}

Json endJson(const End& end) {
  Json object{{"event", "end"},
              {"winner", toString(end.outcome.winner)},
              {"reason", toString(end.outcome.reason)},
              {"fair_play", toString(end.fairPlay)}};
  if (!end.detail.empty()) object["detail"] = end.detail;
  if (end.seal) object["seal"] = toHex(*end.seal);
  return object;
}

End readEnd(const Fields& fields) {
  End end{{fields.side("winner"), fields.ending("reason")},
          fields.word("fair_play", FairPlay::Violated)};
  if (fields.has("detail")) end.detail = fields.text("detail");
  if (fields.has("seal")) end.seal = fields.bytes<Signature>("seal");
  return end;
}

Shot readShot(const Fields& fields) {
  const GridPosition cell = fields.cells("cell").front();
  const std::string result = fields.text("result");
  if (result == "miss") return {cell};
  if (result == "hit") return {cell, Shot::Impact::HIT};
  for (std::uint8_t length = 0; length <= kMaxShipLength; ++length) {
    const Shot sinking{cell, Shot::Impact::SUNKEN, length};
    if (result == answerText(sinking)) return sinking;
  }
  Fields::refuse("result");
}

}  // namespace

Json toJson(const LogHeader& header) {
  Json object{{"format", kMatchLogFormat},           {"version", kMatchLogVersion},
              {"kind", toString(header.kind)},       {"started", header.started},
              {"rules", toString(header.rules)},     {"round", header.round},
              {"a", playerJson(header, Side::A)},    {"b", playerJson(header, Side::B)},
              {"delay_ms", header.delayMilliseconds}};
  if (header.owner) object["owner"] = toString(*header.owner);
  if (const auto& network = header.network) {
    object["network"] = {{"role", header.owner == Side::A ? "host" : "guest"},
                         {"address", network->address},
                         {"port", network->port},
                         {"game", network->game},
                         {"timeout", network->timeoutSeconds},
                         {"turn_clock", network->turnSeconds}};
  }
  return object;
}

LogHeader parseHeader(std::string_view line) {
  const Json object = Json::parse(line);
  const Fields fields(object);
  LogHeader header{.kind = fields.word("kind", MatchKind::Tournament),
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
                      .turnSeconds = network.number("turn_clock", int{UINT16_MAX})};
  }
  readPlayer(fields.object("a"), Side::A, header);
  readPlayer(fields.object("b"), Side::B, header);
  return header;
}

Json toJson(const LogEntry& entry) {
  return std::visit(
      Overloaded{
          [](const Start& e) {
            return Json{{"event", "start"}, {"first", toString(e.first)}};
          },
          [](const Call& e) {
            return eventBy("shot", e.by, {{"cells", cellsText(e.cells)}});
          },
          [](const Answer& e) {
            return eventBy("answer", e.by,
                           {{"cell", toString(e.shot.position)}, {"result", answerText(e.shot)}});
          },
          [](const Repeat& e) {
            return eventBy("repeat", e.by, {{"cell", toString(e.cell)}});
          },
          [](const Forfeit& e) {
            return eventBy("forfeit", e.by, {{"reason", toString(e.reason)}});
          },
          [](const FleetPlaced& e) {
            return eventBy("place", e.by, {{"fleet", toString(e.fleet)}});
          },
          [](const FleetCommitted& e) {
            return eventBy("commit-fleet", e.by, {{"commitment", toHex(e.commitment)}});
          },
          [](const RollCommitted& e) {
            return eventBy("commit-roll", e.by, {{"commitment", toHex(e.commitment)}});
          },
          [](const RollRevealed& e) {
            return eventBy("reveal-roll", e.by, {{"roll", toHex(e.roll)}});
          },
          [](const FleetRevealed& e) {
            return eventBy("reveal-fleet", e.by,
                           {{"fleet", toString(e.fleet)}, {"salt", toHex(e.salt)}});
          },
          [](const Signed& e) {
            return eventBy("sign", e.by, {{"signature", toHex(e.signature)}});
          },
          [](const HintUsed& e) { return eventBy("hint", e.by); },
          [](const Note& e) {
            return Json{{"event", "note"}, {"text", e.text}};
          },
          [](const End& e) { return endJson(e); },
      },
      entry);
}

std::string logLine(const LogHeader& header, Digest& chain) {
  return chainedLine(toJson(header), chain);
}

std::string logLine(const LogEntry& entry, Digest& chain) {
  return chainedLine(toJson(entry), chain);
}

LogEntry parseEntry(std::string_view line) {
  const Json object = Json::parse(line);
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
  if (event == "reveal-fleet") {
    return FleetRevealed{by, parseFleetLine(fields.text("fleet")), fields.bytes<Secret>("salt")};
  }
  if (event == "sign") return Signed{by, fields.bytes<Signature>("signature")};
  if (event == "hint") return HintUsed{by};
  throw InputError(fmt::format("{} is no known event", quote(event)));
}

}  // namespace battleship
