#include "battleship/web/matches/series.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/play/strategy_player.h"
#include "battleship/web/token.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

constexpr std::string_view kTableFormat = "battleship-table";
constexpr std::size_t kChatKept = 100;
constexpr std::array<std::string_view, 5> kLogStages{"due", "begun", "battle", "finished", "lost"};

}  // namespace

Series::Series(const std::filesystem::path& path, GroupCommit& commit, const TablePlan& plan)
    : file_(path, kTableFormat, &commit, [this](const Fields& line) { fold(line); }) {
  kit::Json header = toJson(plan.setup);
  header["log"] = plan.log.string();
  header["log_due"] = true;
  header["first"] = toJson(plan.first);
  if (plan.second) header["second"] = toJson(*plan.second);
  if (!plan.evening.empty()) header["evening"] = plan.evening;
  if (const auto& hosting = plan.hosting) {
    header["hosting"] = {
        {"address", hosting->address}, {"port", hosting->port}, {"password", hosting->hasPassword}};
  }
  file_.create(header);
}

Series::Series(const std::filesystem::path& path, GroupCommit* commit)
    : file_(path, kTableFormat, commit, [this](const Fields& line) { fold(line); }) {
  file_.load();
}

void Series::seatSecond(const Entrant& entrant) {
  file_.append({{"event", "seat"}, {"second", toJson(entrant)}, {"log_due", true}});
}

void Series::placeEarly(const Fleet& fleet) {
  file_.append({{"event", "place"}, {"fleet", toString(plan_.setup.rules, fleet)}});
}

void Series::say(Side side, const std::string& text, const std::string& id) {
  file_.append({{"event", "chat"}, {"by", seatNumber(side)}, {"text", text}, {"id", id}});
}

void Series::wantRematch(Side side) {
  file_.append({{"event", "rematch"}, {"by", seatNumber(side)}});
}

void Series::beginRound(const std::filesystem::path& log, PerSide<int> score) {
  file_.append({{"event", "round"},
                {"log", log.string()},
                {"first", score.a},
                {"second", score.b},
                {"log_due", true}});
}

void Series::readClock(int turn, std::chrono::milliseconds left) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  file_.append({{"event", "clock"},
                {"turn", turn},
                {"left_ms", left.count()},
                {"at_ms", now.time_since_epoch().count()}});
}

void Series::noteLog(LogStage stage) {
  file_.append({{"event", "log"}, {"stage", kLogStages[static_cast<std::size_t>(stage)]}});
}

void Series::drop(Side side, Departure departure) {
  file_.append(
      {{"event", "drop"}, {"by", seatNumber(side)}, {"left", departure == Departure::Left}});
}

const Entrant* Series::seat(Side side) const {
  if (side == Side::A) return &plan_.first;
  return plan_.second ? &*plan_.second : nullptr;
}

PlayerInfo Series::player(Side side) const {
  PlayerInfo player = seat(side)->player;
  if (!plan_.hosting)
    player.seed = unguessableSeed(player.seed, static_cast<std::uint64_t>(round()));
  return player;
}

void Series::foldHeader(const Fields& header) {
  plan_ = {.setup = readSetup(header),
           .first = readEntrant(header.object("first")),
           .log = header.text("log"),
           .evening = header.text("evening", "")};
  if (header.has("second")) plan_.second = readEntrant(header.object("second"));
  if (header.has("hosting")) {
    const Fields hosting = header.object("hosting");
    plan_.hosting = {hosting.text("address"),
                     static_cast<std::uint16_t>(hosting.number("port", UINT16_MAX)),
                     hosting.flag("password", true)};
  }
  logs_ = {plan_.log};
  expectLog(header);
  for (const Side side : kSides) {
    // A terminal host's bot is not ours to run, and may be an outside one.
    if (plan_.hosting || seat(side) == nullptr || !seat(side)->isBot()) continue;
    learns_[side] = battleship::learns(Registry::builtIn(), seat(side)->player.bot);
  }
}

// Version 1 did not note when a log was begun, so there a missing log counts as lost.
void Series::expectLog(const Fields& line) {
  logStage_ = line.flag("log_due", false) ? LogStage::Due : LogStage::Begun;
}

void Series::fold(const Fields& line) {
  using std::chrono::milliseconds;
  if (logs_.empty()) return foldHeader(line);
  const std::string event = line.text("event");
  if (event == "seat") {
    plan_.second = readEntrant(line.object("second"));
    expectLog(line);
  } else if (event == "log") {
    const auto* stage = std::find(kLogStages.begin(), kLogStages.end(), line.text("stage"));
    if (stage == kLogStages.end()) throw InputError("it has an unknown stage of a log");
    logStage_ = static_cast<LogStage>(stage - kLogStages.begin());
    ++logNotes_;
    if (logStage_ == LogStage::Lost) voidRounds_.insert(round());
  } else if (event == "drop") {
    departures_[sideOfSeat(line.number("by", 1))] = departureIn(line);
  } else if (event == "place") {
    earlyFleet_ = parseFleetLine(line.text("fleet"));
  } else if (event == "chat") {
    const Side by = sideOfSeat(line.number("by", 1));
    const std::uint64_t number = chat_.empty() ? 1 : chat_.back().number + 1;
    chat_.push_back({number, Message::Kind::Chat, by, line.text("text"), round(), 0});
    if (chat_.size() > kChatKept) chat_.pop_front();
    if (const std::string id = line.text("id"); !id.empty()) chatIds_[by].insert(id);
  } else if (event == "rematch") {
    wantsRematch_[sideOfSeat(line.number("by", 1))] = true;
  } else if (event == "round") {
    logs_.emplace_back(line.text("log"));
    score_ = {line.number("first", INT32_MAX), line.number("second", INT32_MAX)};
    expectLog(line);
    earlyFleet_.reset();
    clock_.reset();
    wantsRematch_ = {};
  } else if (event == "clock") {
    const milliseconds at(line.wideNumber("at_ms", INT64_MAX / 1'000'000));
    clock_ = {line.number("turn", INT32_MAX), milliseconds(line.number("left_ms", INT32_MAX)),
              std::chrono::system_clock::time_point(at)};
  } else {
    throw InputError("it has the unknown event " + kit::quote(event));
  }
}

bool isUnusedSeat(const std::filesystem::path& file) {
  try {
    // Most old tables were played at, and this spares parsing them.
    if (kit::readFile(file, kit::kMaxJournalBytes).find("\"second\":") != std::string::npos) {
      return false;
    }
    return !Series(file).plan().second;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace battleship::web
