#include "battleship/web/evenings/evening.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/name.h"
#include "battleship/core/random.h"
#include "battleship/web/evenings/evening_json.h"
#include "battleship/web/matches/series.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::web {
namespace {

/// Those who came and left again keep their numbers.
constexpr int kMostMembers = 100;

}  // namespace

Evening::Evening(const Options& options, Disk& disk, const std::filesystem::path& file,
                 const std::optional<EveningPlan>& plan)
    : audience([this](int viewer) { return eveningJson(*this, viewer); }),
      id_(file.stem()),
      commit_(std::make_shared<GroupCommit>(
          disk, GroupCommit::Owner{[] {}, [this] { announce(); },
                                   [this, &options](const std::string& failure) {
                                     options.warn(failure);
                                     reload();
                                   }})),
      file_(file, "battleship-evening", commit_.get(), [this](const Fields& line) { fold(line); }) {
  if (!plan) {
    file_.load();
    announcedLines_ = file_.lines();
    return;
  }
  kit::Json header = toJson(plan->setup);
  header["title"] = plan->title;
  header["pairing"] = toString(plan->format);
  header["organiser"] = toJson(plan->organiser);
  file_.create(header);
}

int Evening::add(Entrant entrant, const std::string& requestId) {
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
  if (isTaken(name)) throw IllegalMove(fmt::format("the name {} is taken", kit::quote(name)));
  file_.append({{"event", "join"}, {"player", toJson(entrant)}, {"id", requestId}});
  return static_cast<int>(members_.size()) - 1;
}

void Evening::start(std::uint64_t seed) {
  if (schedule_) return;
  if (std::ssize(present()) < kFewestPlayers) {
    throw IllegalMove(fmt::format("an evening needs at least {} players", kFewestPlayers));
  }
  file_.append({{"event", "start"}, {"seed", std::to_string(seed)}});
}

void Evening::drop(int player, Departure departure) {
  if (player >= std::ssize(members_)) throw InputError("there is no such player");
  if (member(player).departure) return;
  if (isOver()) throw IllegalMove("the evening is over");
  file_.append({{"event", "drop"}, {"player", player}, {"left", departure == Departure::Left}});
}

void Evening::beginMatch(std::size_t pairing, const std::string& match) {
  file_.append({{"event", "match"}, {"pairing", pairing}, {"match", match}});
}

void Evening::finishMatch(std::size_t pairing, Side winner) {
  file_.append({{"event", "result"}, {"pairing", pairing}, {"winner", seatNumber(winner)}});
}

void Evening::voidMatch(std::size_t pairing) {
  file_.append({{"event", "void"}, {"pairing", pairing}});
}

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
           kit::foldedName(member.entrant.player.name) == kit::foldedName(name);
  });
}

void Evening::announce() {
  if (std::exchange(announcedLines_, file_.lines()) != file_.lines()) audience.publish();
}

void Evening::reload() {
  try {
    file_.load();
  } catch (const std::exception&) {
    file_.close();
    isGone_ = true;
  }
}

void Evening::fold(const Fields& line) {
  if (file_.lines() == 0) {
    members_.clear();
    schedule_.reset();
    plan_ = {line.text("title"), parseFormat(line.text("pairing")), readSetup(line),
             readEntrant(line.object("organiser"))};
    if (!plan_.organiser.token) throw InputError("its organiser has no token");
    if (!plan_.organiser.player.name.empty()) members_.push_back({plan_.organiser});
    return;
  }
  const auto pairing = [&] { return static_cast<std::size_t>(line.number("pairing", INT32_MAX)); };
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

}  // namespace battleship::web
