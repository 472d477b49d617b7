#include "battleship/api/evenings/evening.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/api/matches/match_file.h"
#include "battleship/api/rules_json.h"
#include "battleship/core/errors.h"
#include "battleship/core/random.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

constexpr std::string_view kEveningFormat = "battleship-evening";
/// Those who came and left again keep their numbers.
constexpr int kMostMembers = 100;

std::string_view phaseName(const Evening& evening) {
  if (!evening.schedule()) return "gathering";
  return evening.isOver() ? "over" : "playing";
}

kit::Json playerJson(std::optional<int> player) {
  return player ? kit::Json(*player) : kit::Json();
}

kit::Json pairingJson(const Pairing& pairing) {
  constexpr std::array kStates{"pending", "playing", "played", "bye", "walkover"};
  const auto& [a, b] = pairing.players;
  return {{"players", kit::Json::array({playerJson(a), playerJson(b)})},
          {"state", kStates[static_cast<std::size_t>(pairing.state)]},
          {"match", pairing.match.empty() ? kit::Json() : kit::Json(pairing.match)},
          {"winner", playerJson(pairing.winner)},
          {"voided", pairing.voided}};
}

void addSchedule(kit::Json& object, const Schedule& schedule, int viewer) {
  for (const Pairing& pairing : schedule.pairings()) {
    object["rounds"][static_cast<std::size_t>(pairing.round)].push_back(pairingJson(pairing));
    if (pairing.state == Pairing::State::Playing && pairing.has(viewer)) {
      object["next"] = pairing.match;
    }
  }
  for (const Standing& standing : schedule.standings()) {
    object["standings"].push_back({{"player", standing.player},
                                   {"rank", standing.rank},
                                   {"wins", standing.wins},
                                   {"losses", standing.losses},
                                   {"out", standing.isOut}});
  }
  object["winners"] = schedule.winners();
}

}  // namespace

Evening::Evening(const Environment& environment, const std::string& file,
                 const std::optional<EveningPlan>& plan)
    : Stored(environment, file) {
  if (plan) {
    kit::Json header = headerJson(kEveningFormat, plan->setup);
    header["title"] = plan->title;
    header["pairing"] = toString(plan->format);
    header["organiser"] = toJson(plan->organiser);
    file_.create(header);
  }
  restore();
  releasedLines_ = lines_;
}

int Evening::add(table::Entrant entrant, const std::string& requestId) {
  for (int player = 0; player < std::ssize(members_); ++player) {
    const bool isSameToken = entrant.token && member(player).entrant.holds(*entrant.token);
    if (isSameToken || (!requestId.empty() && member(player).requestId == requestId)) return player;
  }
  if (schedule_) throw IllegalMove("the evening has begun");
  if (std::ssize(present()) == kMostPlayers || std::ssize(members_) == kMostMembers) {
    throw IllegalMove(fmt::format("an evening has at most {} players", kMostPlayers));
  }
  std::string& name = entrant.player.name;
  const std::string stem = kit::printable(name, kMaxNameLength - 3);
  for (int number = 2; entrant.isBot() && isTaken(name); ++number) {
    name = fmt::format("{} {}", stem, number);
  }
  if (isTaken(name)) {
    throw Refusal(Status::Conflict, fmt::format("the name {} is taken", kit::quote(name)), "name");
  }
  append({{"event", "join"}, {"player", toJson(entrant)}, {"id", requestId}});
  return static_cast<int>(members_.size()) - 1;
}

void Evening::start(std::uint64_t seed) {
  if (schedule_) return;
  if (std::ssize(present()) < kFewestPlayers) {
    throw IllegalMove(fmt::format("an evening needs at least {} players", kFewestPlayers));
  }
  append({{"event", "start"}, {"seed", std::to_string(seed)}});
}

void Evening::drop(int player, Departure departure) {
  requireField(player < std::ssize(members_), "player", "be one of the evening's");
  if (member(player).departure) return;
  if (isOver()) throw IllegalMove("the evening is over");
  append({{"event", "drop"}, {"player", player}, {"left", departure == Departure::Left}});
}

void Evening::beginMatch(std::size_t pairing, const std::string& match) {
  append({{"event", "match"}, {"pairing", pairing}, {"match", match}});
}

void Evening::finishMatch(std::size_t pairing, Side winner) {
  append({{"event", "result"}, {"pairing", pairing}, {"winner", seatNumber(winner)}});
}

void Evening::voidMatch(std::size_t pairing) { append({{"event", "void"}, {"pairing", pairing}}); }

std::optional<int> Evening::viewerOf(const kit::Digest& token) const {
  for (int player = 0; player < std::ssize(members_); ++player) {
    if (member(player).entrant.holds(token)) return player;
  }
  return plan_.organiser.holds(token) ? std::optional(kOrganiser) : std::nullopt;
}

bool Evening::isOrganiser(int viewer) const {
  return viewer == kOrganiser ||
         (viewer >= 0 && member(viewer).entrant.holds(*plan_.organiser.token));
}

std::vector<int> Evening::present() const {
  std::vector<int> players;
  for (int player = 0; player < std::ssize(members_); ++player) {
    if (!member(player).departure) players.push_back(player);
  }
  return players;
}

bool Evening::isTaken(const std::string& name) const {
  return std::any_of(members_.begin(), members_.end(), [&](const Member& member) {
    return !member.departure &&
           environment_.foldName(member.entrant.player.name) == environment_.foldName(name);
  });
}

void Evening::release() {
  if (std::exchange(releasedLines_, lines_) != lines_) subscribers.publish();
}

void Evening::reload(const std::string& failure) {
  environment_.warn(failure);
  try {
    restore();
  } catch (const std::exception&) {
    isGone_ = true;
  }
}

void Evening::restore() {
  lines_ = 0;
  load(kEveningFormat, [this](const kit::Journal& journal) {
    for (const kit::JournalLine& line : journal.lines) fold(Fields(line.text));
  });
}

void Evening::append(const kit::Json& line) {
  file_.append(std::vector(1, line));
  fold(Fields(kit::compact(line)));
}

void Evening::fold(const Fields& line) {
  if (lines_++ == 0) {
    requireKnownVersion(line);
    members_.clear();
    schedule_.reset();
    plan_ = {line.text("title"), parseFormat(line.text("pairing")), readSetup(line),
             readEntrant(line.object("organiser"))};
    if (!plan_.organiser.token) throw InputError("its organiser has no token");
    if (!plan_.organiser.player.name.empty()) members_.push_back({plan_.organiser});
    return;
  }
  const auto pairing = [&] { return static_cast<std::size_t>(line.number("pairing")); };
  const std::string event = line.text("event");
  if (event == "join") {
    members_.push_back({readEntrant(line.object("player")), line.text("id")});
  } else if (event == "start") {
    std::vector<int> players = present();
    Random(kit::parseUnsigned(line.text("seed")).value()).shuffle(players);
    schedule_.emplace(plan_.format, players);
  } else if (event == "drop") {
    const int player = line.number("player", kMostMembers);
    members_.at(static_cast<std::size_t>(player)).departure = departureIn(line);
    if (schedule_) schedule_->drop(player);
  } else if (event == "match") {
    schedule_.value().begin(pairing(), line.text("match"));
  } else if (event == "void") {
    schedule_.value().reopen(pairing());
  } else if (event == "result") {
    schedule_.value().finish(pairing(), sideOfSeat(line.number("winner", 1)));
  } else {
    throw InputError("it has the unknown event " + kit::quote(event));
  }
}

std::string Evening::viewJson(int viewer) const {
  kit::Json object{{"phase", phaseName(*this)},
                   {"version", version()},
                   {"title", plan_.title},
                   {"format", toString(plan_.format)},
                   {"setup", rulesJson(plan_.setup.rules)},
                   {"organiser", isOrganiser(viewer)},
                   {"you", viewer >= 0 ? kit::Json(viewer) : kit::Json()},
                   {"next", nullptr}};
  object.update(toJson(plan_.setup));
  for (const char* list : {"players", "rounds", "standings", "winners"}) {
    object[list] = kit::Json::array();
  }
  for (const Member& member : members()) {
    object["players"].push_back({{"name", member.entrant.player.name},
                                 {"bot", member.entrant.isBot()},
                                 {"dropped", member.departure.has_value()}});
  }
  if (schedule()) addSchedule(object, *schedule(), viewer);
  return kit::compact(object);
}

kit::Json Evening::summaryJson() const {
  kit::Json names = kit::Json::array();
  for (const Member& member : members()) {
    if (!member.departure) names.push_back(member.entrant.player.name);
  }
  return {{"evening", id()},
          {"title", plan().title},
          {"rules", toString(plan().setup.rules)},
          {"format", toString(plan().format)},
          {"players", std::move(names)},
          {"phase", phaseName(*this)}};
}

}  // namespace battleship::api
