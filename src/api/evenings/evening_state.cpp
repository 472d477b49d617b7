#include "battleship/api/evenings/evening_state.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/api/matches/match_file.h"
#include "battleship/core/errors.h"
#include "battleship/core/random.h"
#include "kit/text/text.h"

namespace battleship::api {
namespace {

int placeIn(const Fields& line) { return line.has("player") ? line.number("player") : kOrganiser; }

std::vector<Opponents> roundIn(const Fields& line, int members) {
  std::vector<Opponents> round;
  for (const Fields& pair : line.objects("pairs")) {
    round.push_back(
        {pair.number("first", members - 1), pair.optionalNumber("second", members - 1)});
  }
  return round;
}

}  // namespace

kit::Json headerJson(const EveningPlan& plan) {
  kit::Json header = headerJson(kEveningFormat, plan.setup);
  header["title"] = plan.title;
  header["pairing"] = toString(plan.format);
  header["organiser"] = toJson(plan.organiser);
  if (plan.rounds) header["rounds"] = *plan.rounds;
  for (const table::Entrant& entrant : plan.players) header["players"].push_back(toJson(entrant));
  return header;
}

void EveningState::fold(const Fields& line) {
  if (lines++ == 0) return foldHeader(line);
  const std::string event = line.text("event");
  if (event != "join" && !line.text("id", "").empty()) {
    requests_.insert({event, line.number("player"), line.text("id")});
  }
  if (event == "start") {
    std::vector<int> players = present();
    seed = kit::parseUnsigned(line.text("seed")).value();
    Random(seed).shuffle(players);
    schedule.emplace(plan.format, players, plan.rounds);
    started = line.text("at", "");
  } else if (event == "end") {
    isEnded = true;
    if (schedule) schedule->end();
    changes.emplace_back("The organiser ended the evening early.");
  } else if (event == "again") {
    again = line.text("evening");
  } else if (!foldPeople(event, line) && !foldMatches(event, line)) {
    throw InputError("it has the unknown event " + kit::quote(event));
  }
}

void EveningState::foldHeader(const Fields& header) {
  requireKnownVersion(header);
  plan = {header.text("title"), parseFormat(header.text("pairing")), readSetup(header),
          readEntrant(header.object("organiser")), header.optionalNumber("rounds", INT32_MAX)};
  if (!plan.organiser.token) throw InputError("its organiser has no token");
  if (!plan.organiser.player.name.empty()) members.push_back({plan.organiser});
  if (!header.has("players")) return;
  for (const Fields& player : header.objects("players")) members.push_back({readEntrant(player)});
}

bool EveningState::foldPeople(const std::string& event, const Fields& line) {
  if (event == "join") {
    members.push_back({readEntrant(line.object("player")), line.text("id")});
    if (!schedule) return true;
    schedule->add(static_cast<int>(members.size()) - 1);
    changes.push_back(fmt::format("{} joined during round {}.", members.back().entrant.player.name,
                                  std::max(schedule->roundsPaired(), 1)));
  } else if (event == "drop") {
    const int player = line.number("player");
    const bool hasLeft = (memberAt(player).departure = departureIn(line)) == Departure::Left;
    if (!schedule) return true;
    schedule->drop(player);
    changes.push_back(hasLeft ? nameOf(player) + " left."
                              : fmt::format("The organiser dropped {}.", nameOf(player)));
  } else if (event == "return") {
    foldReturn(line.number("player"), line.flag("undo"));
  } else if (event == "offer") {
    lapseOffers(placeIn(line));
    const std::chrono::seconds until(line.number("until", INT64_MAX / 1'000'000'000));
    offers.insert({line.text("code_hash"), {placeIn(line), Date(until)}});
  } else if (event == "handover") {
    foldHandover(line);
  } else {
    return false;
  }
  return true;
}

void EveningState::foldReturn(int player, bool isUndo) {
  memberAt(player).departure.reset();
  memberAt(player).returns += !isUndo;
  if (!schedule) return;
  schedule->has(player) ? schedule->reinstate(player, isUndo) : schedule->add(player);
  changes.push_back(isUndo ? fmt::format("The organiser brought {} back.", nameOf(player))
                           : nameOf(player) + " came back.");
}

void EveningState::foldHandover(const Fields& line) {
  const int place = placeIn(line);
  lapseOffers(place);
  if (line.has("code_hash")) offers.at(line.text("code_hash")).isTaken = true;
  if (place == kOrganiser) {
    plan.organiser = readEntrant(line.object("holder"));
    // The former organiser knows the codes that are still open.
    for (auto& [hash, offer] : offers) offer.until = {};
    changes.emplace_back("The organiser's role moved to another device.");
  } else {
    memberAt(place).entrant = readEntrant(line.object("holder"));
    memberAt(place).matches.clear();
    const char* device = isOrganiser(place) ? "the organiser's device" : "another device";
    changes.push_back(fmt::format("The place of {} moved to {}.", nameOf(place), device));
  }
}

void EveningState::lapseOffers(int place) {
  for (auto& [hash, offer] : offers) {
    if (offer.place == place) offer.until = {};
  }
}

bool EveningState::foldMatches(const std::string& event, const Fields& line) {
  const auto pairing = [&] { return static_cast<std::size_t>(line.number("pairing")); };
  if (event == "round") {
    schedule.value().addRound(roundIn(line, static_cast<int>(members.size())));
  } else if (event == "match") {
    schedule.value().begin(pairing(), line.text("match"));
    for (const Side side : kSides) {
      const int player = schedule->pairings()[pairing()].players[side].value();
      memberAt(player).matches.push_back(line.text("match"));
    }
  } else if (event == "void") {
    schedule.value().reopen(pairing(), line.flag("running", false));
  } else if (event == "result") {
    const Side winner = sideOfSeat(line.number("winner", 1));
    const int loser = schedule.value().pairings().at(pairing()).players[other(winner)].value();
    // Version 1 did not say so, but there a result came right after the drop that caused it.
    schedule->finish(pairing(), winner, line.flag("forfeit", member(loser).departure.has_value()));
  } else if (event == "correct") {
    const int winner = line.number("player");
    changes.push_back(
        fmt::format("The organiser gave {} to {}.", describe(pairing()), nameOf(winner)));
    schedule->correct(pairing(), winner);
  } else if (event == "replay") {
    changes.push_back(fmt::format("The organiser had {} played again.", describe(pairing())));
    schedule->reopen(pairing(), true);
  } else if (event == "stopped") {
    schedule.value().noteStopped(line.text("match"));
  } else {
    return false;
  }
  return true;
}

std::string EveningState::describe(std::size_t pairing) const {
  const Pairing& paired = schedule.value().pairings().at(pairing);
  return fmt::format("{} v {} in round {}", nameOf(paired.players.a.value()),
                     nameOf(paired.players.b.value()), paired.round + 1);
}

std::vector<int> EveningState::present() const {
  std::vector<int> players;
  for (int player = 0; player < std::ssize(members); ++player) {
    if (!member(player).departure) players.push_back(player);
  }
  return players;
}

bool EveningState::isOrganiser(int viewer) const {
  return viewer == kOrganiser ||
         (viewer >= 0 && member(viewer).entrant.holds(plan.organiser.token.value()));
}

}  // namespace battleship::api
