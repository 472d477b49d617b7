// Who is in an `Evening`, and whose token holds each place.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/api/evenings/evening.h"
#include "battleship/api/matches/match_file.h"
#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

constexpr int kMostMembers = 200;
constexpr int kMostReturns = 5;

Refusal nameIsTaken(const std::string& name) {
  return {Status::Conflict, fmt::format("the name {} is taken", kit::quote(name)), "name"};
}

// The next evening has copies of the tokens, which a hand-over in this one would leave as they are.
void requireNoSuccessor(const EveningState& evening) {
  if (!evening.again.empty()) throw IllegalMove("the next evening is open: hand over there");
}

kit::Json lineAbout(const char* event, int place) {
  kit::Json line{{"event", event}};
  if (place != kOrganiser) line["player"] = place;
  return line;
}

}  // namespace

int Evening::add(table::Entrant entrant, const std::string& requestId) {
  if (const auto known = knownAs(entrant, requestId)) {
    const Member& member = state_.member(*known);
    if (!member.departure || entrant.isBot()) return *known;
    const bool isNewDevice = !member.entrant.holds(entrant.token.value());
    reinstate(*known, false, "");
    if (isNewDevice) handOver(*known, std::move(entrant), "");
    return *known;
  }
  requirePlace(true);
  if (std::ssize(members()) == kMostMembers) {
    throw IllegalMove("too many have come and gone in this evening");
  }
  std::string name = entrant.player.name;
  const std::string stem = kit::printable(name, kMaxNameLength - 3);
  for (int number = 2; entrant.isBot() && isTaken(name); ++number) {
    name = fmt::format("{} {}", stem, number);
  }
  if (isTaken(name)) throw nameIsTaken(name);
  const bool isOrganiser = entrant.token && plan().organiser.holds(*entrant.token);
  if (isOrganiser) entrant = plan().organiser;
  entrant.player.name = name;
  append({{"event", "join"}, {"player", toJson(entrant)}, {"id", requestId}});
  // The organiser is another viewer from now on.
  if (isOrganiser) subscribers.dismiss(kOrganiser);
  return static_cast<int>(members().size()) - 1;
}

// Someone is known by their token, a bot by its request, and a player who has left by their key.
std::optional<int> Evening::knownAs(const table::Entrant& entrant,
                                    const std::string& requestId) const {
  const auto viewer = entrant.token ? viewerOf(*entrant.token) : std::nullopt;
  if (viewer) return *viewer == kOrganiser ? std::nullopt : viewer;
  for (int player = 0; player < std::ssize(members()); ++player) {
    const Member& member = state_.member(player);
    if (!requestId.empty() && member.requestId == requestId) return player;
    const PlayerInfo& known = member.entrant.player;
    if (schedule() && member.departure == Departure::Left && !known.id.empty() &&
        known.id == entrant.player.id && known.name == entrant.player.name) {
      return player;
    }
  }
  return std::nullopt;
}

void Evening::drop(int player, Departure departure, const std::string& requestId) {
  requirePlayer(player);
  if (state_.member(player).departure || state_.hasHad("drop", player, requestId)) return;
  if (isOver()) throw IllegalMove("the evening is over");
  append({{"event", "drop"},
          {"player", player},
          {"left", departure == Departure::Left},
          {"id", requestId}});
}

void Evening::reinstate(int player, bool isUndo, const std::string& requestId) {
  requirePlayer(player);
  const Member& member = state_.member(player);
  if (!member.departure || state_.hasHad("return", player, requestId)) return;
  // A drop may be what has brought the evening to its end.
  if (isUndo ? state_.isEnded : isOver()) throw IllegalMove("the evening is over");
  const bool mayReturn = member.departure == Departure::Left && member.returns < kMostReturns;
  if (!isUndo && !mayReturn && !state_.isOrganiser(player)) {
    throw Refusal(Status::Forbidden, "only the organiser can bring you back");
  }
  requirePlace(!schedule() || !schedule()->has(player));
  if (isTaken(state_.nameOf(player), player)) throw nameIsTaken(state_.nameOf(player));
  requireRoomForChange();
  append({{"event", "return"}, {"player", player}, {"undo", isUndo}, {"id", requestId}});
}

void Evening::offer(int place, const kit::Digest& code) {
  if (place != kOrganiser) requirePlayer(place);
  if (state_.holderOf(place).isBot()) throw IllegalMove("a bot's place cannot be handed over");
  if (const auto known = state_.offers.find(kit::toHex(code)); known != state_.offers.end()) {
    return requireField(known->second.place == place, "code", "be a new one");
  }
  requireNoSuccessor(state_);
  requireRoomForChange();
  const auto until = (environment_.scheduler.date() + kOfferLife).time_since_epoch();
  kit::Json line = lineAbout("offer", place);
  line["code_hash"] = kit::toHex(code);
  line["until"] = std::chrono::floor<std::chrono::seconds>(until).count();
  append(line);
}

// The organiser knows the code but never the new token, and so can see no fleet that it places.
void Evening::takeOver(int place, const kit::Digest& code, table::Entrant holder) {
  const kit::Digest token = holder.token.value();
  const auto found = state_.offers.find(kit::toHex(code));
  if (found == state_.offers.end() || found->second.place != place) {
    throw Refusal(Status::Forbidden, "that link hands over nothing in this evening");
  }
  requireField(token != code, "token", "not be the code, which the organiser knows");
  if (state_.holderOf(place).holds(token)) {
    if (found->second.isTaken) return;
    throw IllegalMove("this device has that already: open the link on the other one");
  }
  if (found->second.isTaken) throw IllegalMove("that link has been used: ask for a new one");
  if (environment_.scheduler.date() > found->second.until) {
    throw IllegalMove("that link is out of date: ask for a new one");
  }
  requireNoSuccessor(state_);
  // A player may take the role, and the organiser a place, with the token that they have.
  if (const auto viewer = viewerOf(token)) {
    if (*viewer != kOrganiser && place != kOrganiser) {
      throw IllegalMove("this device has another place in the evening");
    }
    holder = state_.holderOf(*viewer);
  }
  handOver(place, std::move(holder), found->first);
}

void Evening::handOver(int place, table::Entrant holder, const std::string& codeHash) {
  holder.player.name = place == kOrganiser ? "" : state_.nameOf(place);
  kit::Json line = lineAbout("handover", place);
  line["holder"] = toJson(holder);
  if (!codeHash.empty()) line["code_hash"] = codeHash;
  append(line);
  // A stream proves its token only when it opens.
  subscribers.dismiss(place);
  subscribers.dismiss(kOrganiser);
}

std::optional<int> Evening::viewerOf(const kit::Digest& token) const {
  for (int player = 0; player < std::ssize(members()); ++player) {
    if (state_.holderOf(player).holds(token)) return player;
  }
  return plan().organiser.holds(token) ? std::optional(kOrganiser) : std::nullopt;
}

// One who has left after the start keeps their name, since the standings show it.
bool Evening::isTaken(const std::string& name, int except) const {
  const std::string folded = environment_.foldName(name);
  for (int player = 0; player < std::ssize(members()); ++player) {
    const bool isShown =
        !state_.member(player).departure || (schedule() && schedule()->has(player));
    if (player != except && isShown && environment_.foldName(state_.nameOf(player)) == folded) {
      return true;
    }
  }
  return false;
}

void Evening::requirePlayer(int player, const char* key) const {
  requireField(player < std::ssize(members()), key, "be one of the evening's players");
}

void Evening::requirePlace(bool isNewToSchedule) const {
  if (isNewToSchedule && schedule() && plan().format != Format::Swiss) {
    throw IllegalMove("the evening has begun");
  }
  if (isNewToSchedule && isOver()) throw IllegalMove("the evening is over");
  const int most = mostPlayers(plan().format);
  if (std::ssize(state_.present()) < most) return;
  throw IllegalMove(fmt::format("{} has at most {} players",
                                plan().format == Format::Swiss ? "a Swiss" : "this evening", most));
}

}  // namespace battleship::api
