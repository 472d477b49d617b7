#include "battleship/table/narration.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "kit/text/text.h"

namespace battleship::table {
namespace {

bool isYou(const View& view, Side side) {
  return view.viewer == side && view.control[side] == Control::Person && !view.isHotSeat;
}

/// "You fire", "Ann fires".
std::string does(const View& view, Side side, std::string_view verb) {
  return isYou(view, side) ? fmt::format("You {}", verb)
                           : fmt::format("{} {}s", view.names[side], verb);
}

const char* verbOf(const Shot& shot) { return shot.isSinking() ? "sank " : "hit "; }

/// "You fire 4 shots: sank the Destroyer at C4; hit at B7; miss at A1 A2."
std::string salvoText(const View& view, Side shooter, std::vector<Shot> shots, ShipNames names) {
  std::stable_sort(shots.begin(), shots.end(), [](const Shot& left, const Shot& right) {
    return std::pair(left.impact, left.ship) > std::pair(right.impact, right.ship);
  });
  std::string text = fmt::format("{} {} shots", does(view, shooter, "fire"), shots.size());
  std::string last;
  for (const Shot& shot : shots) {
    const std::string ship = struckShip(view.match.rules(), shot, names);
    const std::string answer = ship.empty() ? answerText(shot) : verbOf(shot) + ship;
    if (answer != last) text += fmt::format("{} {} at", last.empty() ? ':' : ';', answer);
    last = answer;
    text += ' ' + toString(shot.position);
  }
  return text + '.';
}

/// "You fire at B7: sunk 3. You sank the Cruiser."
std::string shotText(const View& view, Side by, const Shot& shot, ShipNames names) {
  const Shooter shooter = isYou(view, by)          ? Shooter::You
                          : isYou(view, other(by)) ? Shooter::Opponent
                                                   : Shooter::Other;
  const std::string struck = struckText(view.match.rules(), shot, shooter, names);
  return fmt::format("{} at {}: {}.{}{}", does(view, by, "fire"), toString(shot.position),
                     answerText({shot.position, shot.impact, shot.sunkLength}),
                     struck.empty() ? "" : " ", struck);
}

std::string resultText(const View& view, const Outcome& outcome) {
  const Side loser = other(outcome.winner);
  std::string_view loss = describeLoss(outcome.reason);
  if (view.departures[loser] == Departure::Left) loss = "left the evening";
  if (view.departures[loser] == Departure::Dropped) {
    loss = isYou(view, loser) ? "were dropped from the evening" : "was dropped from the evening";
  }
  if (isYou(view, loser)) return fmt::format("You lose: you {}.", loss);
  return fmt::format("{}: {} {}.", does(view, outcome.winner, "win"), view.names[loser], loss);
}

}  // namespace

std::string whose(const View& view, Side side) {
  return isYou(view, side) ? "Your" : view.names[side] + "'s";
}

std::string namedAnswer(const Rules& rules, const Shot& shot, ShipNames names) {
  const std::string ship = struckShip(rules, shot, names);
  if (ship.empty()) return answerText(shot);
  return (shot.isSinking() ? "sunk" : "hit") + ship.substr(ship.find(' '));
}

std::string struckText(const Rules& rules, const Shot& shot, Shooter shooter, ShipNames names) {
  std::string ship = struckShip(rules, shot, names);
  if (ship.empty()) return {};
  if (shooter == Shooter::Opponent && ship.starts_with("the ")) ship.replace(0, 3, "your");
  return fmt::format("{} {}{}.", shooter == Shooter::You ? "You" : "That", verbOf(shot), ship);
}

std::string damageText(const OpponentGrid& grid, ShipNames names) {
  std::string text;
  for (const NamedShip& ship : grid.namedShips()) {
    if (ship.isSunk) continue;
    text += (text.empty() ? "Damaged: " : "; ") + shipName(grid.rules(), ship.place, names);
    for (const GridPosition cell : grid.hitsOn(ship.place)) text += ' ' + toString(cell);
  }
  return text.empty() ? text : text + '.';
}

std::string fleetText(const Rules& rules, const Fleet& fleet, ShipNames names) {
  if (!rules.namesHits()) return toString(fleet);
  const Fleet ships = ordered(rules, fleet);
  std::string text;
  for (std::size_t index = 0; index < ships.size(); ++index) {
    text +=
        fmt::format("{}{} {}", index == 0 ? "" : ", ",
                    shipName(rules, placeOf(rules, ships, index), names), toString(ships[index]));
  }
  return text;
}

std::string eventText(const View& view, const Event& event, ShipNames names) {
  if (const auto* start = std::get_if<Start>(&event))
    return does(view, start->first, "begin") + '.';
  if (const auto* answer = std::get_if<Answer>(&event)) {
    return shotText(view, other(answer->by), answer->shot, names);
  }
  if (const auto* repeat = std::get_if<Repeat>(&event)) {
    return fmt::format("{} at {} again, which wastes the turn.", does(view, repeat->by, "fire"),
                       toString(repeat->cell));
  }
  return {};
}

std::vector<std::string> latestTurns(const View& view, int count, ShipNames names) {
  std::vector<std::string> turns;
  std::vector<Shot> shots;
  Side answerer = Side::A;
  for (const Event& event : view.events) {
    const std::string text = eventText(view, event, names);
    if (text.empty()) continue;
    const auto* answer = std::get_if<Answer>(&event);
    if (answer == nullptr || answer->by != answerer) shots.clear();
    if (shots.empty()) turns.push_back(text);
    if (answer == nullptr) continue;
    answerer = answer->by;
    shots.push_back(answer->shot);
    if (shots.size() > 1) turns.back() = salvoText(view, other(answerer), shots, names);
  }
  return {turns.end() - std::clamp(count, 0, static_cast<int>(turns.size())), turns.end()};
}

std::string messageText(const View& view, const Message& message) {
  if (message.kind == Message::Kind::Chat) {
    return fmt::format("<{}> {}", view.names[message.from], message.text);
  }
  return message.kind == Message::Kind::Warning ? "Warning: " + message.text : message.text;
}

std::vector<Message> currentMessages(const View& view) {
  using Kind = Message::Kind;
  const int movesATurn = view.match.rules().mostShotsATurn();
  std::vector<Message> current;
  for (const Message& message : view.messages) {
    int lifetime = message.kind == Kind::Notice ? 2 * movesATurn : std::max(12, 2 * movesATurn);
    if (message.kind == Kind::Link) {
      lifetime = 0;
      std::erase_if(current, [](const Message& old) { return old.kind == Kind::Link; });
    }
    if (view.match.moves() <= (message.round == view.round ? message.moves + lifetime : 0)) {
      current.push_back(message);
    }
  }
  return current;
}

std::string statusText(const View& view) {
  if (view.isCalledOff) return "This match is void: the organiser of the evening called it off.";
  if (view.isVoid()) return "This match is void: the server's log of it was lost or damaged.";
  if (view.end) return resultText(view, view.end->outcome);
  if (view.phase == Phase::Proving) return "Revealing and checking both fleets.";
  if (view.phase != Phase::Playing) {
    if (view.hasPlaced.a && view.hasPlaced.b) return "Drawing the first turn.";
    return fmt::format("Waiting for {}'s fleet.", view.names[other(view.home())]);
  }
  const Side shooter = view.shooter();
  if (shooter == view.viewer && !view.mustFire(shooter)) return "Waiting for the answer.";
  return whose(view, shooter) + " turn.";
}

std::vector<std::string> fairPlayLines(const View& view) {
  const End& end = view.end.value();
  const std::string detail = end.detail.empty() ? "" : ' ' + kit::sentence(end.detail);
  std::vector<std::string> lines;
  if (end.fairPlay == FairPlay::Violated) {
    lines.push_back("Fair play was violated." + detail);
  } else if (view.isRefereed) {
    lines.emplace_back("This machine was the referee, and knew both fleets.");
  } else if (view.has(Control::Peer) && end.fairPlay == FairPlay::Proved) {
    lines.emplace_back("Fair play is proved: every answer fits the committed fleets.");
  } else if (view.has(Control::Peer)) {
    lines.push_back("The result is unproved." + detail);
  } else if (!detail.empty()) {
    lines.push_back(kit::sentence(end.detail));
  }
  if (!view.fingerprint.empty()) lines.push_back("Match fingerprint: " + view.fingerprint);
  return lines;
}

std::string scoreText(const View& view) {
  const Side home = view.home();
  return fmt::format("{} {}, {} {}", view.names[home], view.score[home], view.names[other(home)],
                     view.score[other(home)]);
}

std::string rematchText(const View& view) {
  const Side opponent = other(view.home());
  if (view.phase != Phase::Over || !view.rematchPossible || view.isHotSeat) return {};
  if (view.wantsRematch[opponent]) return view.names[opponent] + " offers a rematch.";
  if (!view.wantsRematch[view.home()]) return {};
  return fmt::format("Waiting for {} to accept the rematch.", view.names[opponent]);
}

}  // namespace battleship::table
