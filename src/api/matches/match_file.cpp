#include "battleship/api/matches/match_file.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "kit/overloaded.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

using std::chrono::milliseconds;

/// Version 2 only adds keys and events, so a file of version 1 is read, and added to, as it is.
constexpr int kOwnFileVersion = 2;
constexpr std::array<std::string_view, 5> kLogStages{"due", "begun", "battle", "finished", "lost"};

std::optional<kit::Digest> hashAt(const Fields& fields, const char* key) {
  if (!fields.has(key)) return std::nullopt;
  kit::Digest hash{};
  requireField(kit::fromHex(fields.text(key), hash), key, "be a hash");
  return hash;
}

MatchPlan readPlan(const Fields& header) {
  requireKnownVersion(header);
  MatchPlan plan{{.setup = readSetup(header),
                  .seats = {readEntrant(header.object("first")), std::nullopt},
                  .log = header.text("log"),
                  .evening = header.text("evening", ""),
                  .isRated = header.flag("rated", false)}};
  if (header.has("second")) plan.table.seats.b = readEntrant(header.object("second"));
  if (header.has("hosting")) {
    const Fields hosting = header.object("hosting");
    plan.hosting = {hosting.text("address"), hosting.number<std::uint16_t>("port"),
                    hosting.flag("password", true), hosting.text("verifier", "")};
    plan.hosting->publicUrl = hosting.text("public_url", "");
    if (hosting.has("host_names")) plan.hosting->hostNames = hosting.texts("host_names");
    if (hosting.has("proxies")) plan.hosting->trustedProxies = hosting.texts("proxies");
    plan.table.owner = Side::A;
  }
  return plan;
}

table::SeriesEntry readEntry(const Fields& line) {
  const std::string event = line.text("event");
  const auto by = [&] { return sideOfSeat(line.number("by", 1)); };
  if (event == "seat") return table::SecondSeated{readEntrant(line.object("second"))};
  if (event == "place") return table::PlacedEarly{parseFleetLine(line.text("fleet"))};
  if (event == "chat") return table::Said{by(), line.text("text"), line.text("id")};
  if (event == "rematch") return table::RematchWanted{by()};
  if (event == "round")
    return table::RoundBegun{line.text("log"), {line.number("first"), line.number("second")}};
  if (event == "clock")
    return table::ClockStarted{line.number("turn"), milliseconds(line.number("left_ms"))};
  if (event == "drop") return table::Departed{by(), departureIn(line)};
  if (event == "off") return table::CalledOff{};
  if (event != "log") throw InputError("it has the unknown event " + kit::quote(event));
  const auto* stage = std::find(kLogStages.begin(), kLogStages.end(), line.text("stage"));
  if (stage == kLogStages.end()) throw InputError("it has an unknown stage of a log");
  return table::LogReached{static_cast<table::LogStage>(stage - kLogStages.begin())};
}

}  // namespace

table::Series MatchFile::series() const {
  table::Series folded(plan.table);
  for (const table::SeriesEntry& entry : entries) folded.apply(entry);
  return folded;
}

MatchFile parseMatchFile(const kit::Journal& journal) {
  MatchFile file{readPlan(Fields(journal.lines.at(0).text))};
  for (const kit::JournalLine& text : journal.lines) {
    const Fields line(text.text);
    const bool isHeader = &text == &journal.lines.front();
    if (!isHeader) file.entries.push_back(readEntry(line));
    if (line.has("at_ms")) {
      file.clockStarted = Date(milliseconds(line.number("at_ms", INT64_MAX / 1'000'000)));
    }
    // Version 1 did not note when a log was begun, so there a missing log counts as lost.
    if (isHeader || line.has("second")) {
      const bool isDue = line.flag("log_due", false);
      file.entries.emplace_back(
          table::LogReached{isDue ? table::LogStage::Due : table::LogStage::Begun});
    }
  }
  return file;
}

kit::Json headerJson(const MatchPlan& plan) {
  kit::Json header = headerJson(kMatchFileFormat, plan.table.setup);
  header["log"] = plan.table.log;
  header["log_due"] = true;
  header["first"] = toJson(plan.table.seats.a.value());
  if (plan.table.seats.b) header["second"] = toJson(*plan.table.seats.b);
  if (!plan.table.evening.empty()) header["evening"] = plan.table.evening;
  if (plan.table.isRated) header["rated"] = true;
  if (const auto& hosting = plan.hosting) {
    header["hosting"] = {
        {"address", hosting->address},       {"port", hosting->port},
        {"password", hosting->hasPassword},  {"verifier", hosting->passwordVerifier},
        {"public_url", hosting->publicUrl},  {"host_names", hosting->hostNames},
        {"proxies", hosting->trustedProxies}};
  }
  return header;
}

kit::Json lineJson(const table::SeriesEntry& entry, const Rules& rules, Date now) {
  using kit::Json;
  const kit::Overloaded write{
      [](const table::SecondSeated& seated) -> Json {
        return {{"event", "seat"}, {"second", toJson(seated.entrant)}, {"log_due", true}};
      },
      [&](const table::PlacedEarly& placed) -> Json {
        return {{"event", "place"}, {"fleet", toString(rules, placed.fleet)}};
      },
      [](const table::Said& said) -> Json {
        return {
            {"event", "chat"}, {"by", seatNumber(said.by)}, {"text", said.text}, {"id", said.id}};
      },
      [](const table::RematchWanted& wish) -> Json {
        return {{"event", "rematch"}, {"by", seatNumber(wish.by)}};
      },
      [](const table::RoundBegun& begun) -> Json {
        return {{"event", "round"},
                {"log", begun.log},
                {"first", begun.score.a},
                {"second", begun.score.b},
                {"log_due", true}};
      },
      [&](const table::ClockStarted& clock) -> Json {
        return {{"event", "clock"},
                {"turn", clock.turn},
                {"left_ms", clock.left.count()},
                {"at_ms", std::chrono::floor<milliseconds>(now.time_since_epoch()).count()}};
      },
      [](const table::Departed& gone) -> Json {
        return {
            {"event", "drop"}, {"by", seatNumber(gone.by)}, {"left", gone.how == Departure::Left}};
      },
      [](const table::CalledOff&) -> Json {
        return {{"event", "off"}};
      },
      [](const table::LogReached& reached) -> Json {
        return {{"event", "log"}, {"stage", kLogStages[static_cast<std::size_t>(reached.stage)]}};
      },
  };
  return std::visit(write, entry);
}

kit::Json headerJson(std::string_view format, const table::Setup& setup) {
  kit::Json header{{"format", format}, {"version", kOwnFileVersion}};
  header.update(toJson(setup));
  return header;
}

void requireKnownVersion(const Fields& header) {
  if (header.number("version") <= kOwnFileVersion) return;
  throw InputError("it is of a version that this release does not know");
}

table::Setup readSetup(const Fields& fields, bool hintsByDefault) {
  return {fields.has("rules") ? fields.parsed("rules", Rules::parse) : Rules{},
          fields.flag("hints", hintsByDefault),
          fields.optionalNumber("turn_seconds", UINT16_MAX).value_or(0),
          fields.optionalNumber("delay_ms", 5000).value_or(0)};
}

kit::Json toJson(const table::Setup& setup) {
  return {{"rules", toString(setup.rules)},
          {"hints", setup.hints},
          {"turn_seconds", setup.turnSeconds},
          {"delay_ms", setup.delayMilliseconds}};
}

table::Entrant readEntrant(const Fields& fields) {
  return {{.name = fields.text("name"),
           .bot = fields.text("bot", ""),
           .seed = kit::parseUnsigned(fields.text("seed", "0")).value(),
           .id = fields.text("player", "")},
          hashAt(fields, "token_hash"),
          hashAt(fields, "spare_token_hash")};
}

kit::Json toJson(const table::Entrant& entrant) {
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

Departure departureIn(const Fields& dropLine) {
  return dropLine.flag("left", false) ? Departure::Left : Departure::Dropped;
}

}  // namespace battleship::api
