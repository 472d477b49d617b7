#include "parlour/kingdoms/session.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "kit/data/json.h"
#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/kingdoms/bot.h"

namespace parlour::kingdoms {
namespace {

constexpr std::string_view kFormat = "parlour-kingdoms";
constexpr int kVersion = 1;

/// "play Attack 8♥ 3".
std::string notationOf(const Move& move) {
  constexpr std::array kVerbs{"pass",        "play",       "discard", "give", "remove",
                              "benevolence", "alienation", "recover", "draw"};
  std::string text = entryFor(move.verb, kVerbs);
  if (move.card) text += ' ' + toString(*move.card);
  for (const Seat seat : {move.target, move.second}) {
    if (seat != kNobody) text += fmt::format(" {}", seat + 1);
  }
  return text;
}

void require(bool condition, const std::string& complaint) {
  if (!condition) throw kit::InputError(complaint);
}

bool isBetween(const kit::Json& value, std::size_t least, std::size_t most) {
  return value.is_number_unsigned() && value >= least && value <= most;
}

}  // namespace

Session::Session(std::size_t players, std::uint64_t seed, std::vector<Seat> people)
    : seed_(seed), people_(std::move(people)), game_(deal(players, seed)) {}

Session Session::parse(std::string_view text) {
  kit::Json save = kit::parseJson(text);
  require(save.is_object() && save["format"] == kFormat, "it is not a save of this game");
  require(save["version"] == kVersion, fmt::format("its version is not {}", kVersion));
  require(isBetween(save["players"], kFewestPlayers, kMostPlayers), "'players' is not 4 to 10");
  const auto players = save["players"].get<std::size_t>();
  const auto seed = kit::parseUnsigned(save["seed"].is_string() ? save.value("seed", "") : "");
  require(seed.has_value(), "'seed' is not a number in quotes");
  require(save["people"].is_array() && !save["people"].empty(), "'people' is not a list of seats");
  require(save["moves"].is_array(), "'moves' is not a list");

  Session session(players, *seed, {});
  for (const kit::Json& seat : save["people"]) {
    require(isBetween(seat, 1, players) && !session.isPerson(seat.get<Seat>() - 1),
            "'people' has a seat twice, or one that is not at the table");
    session.people_.push_back(seat.get<Seat>() - 1);
  }
  for (const kit::Json& written : save["moves"]) {
    const auto legal = session.game_.isOver() ? std::vector<Move>{} : session.game_.legalMoves();
    const auto move =
        std::ranges::find_if(legal, [&](const Move& one) { return written == notationOf(one); });
    require(move != legal.end(), fmt::format("move {}, {}, is not legal", session.moves_.size() + 1,
                                             kit::quote(kit::compact(written))));
    session.apply(*move);
  }
  return session;
}

std::string Session::text() const {
  kit::Json save{{"format", kFormat},
                 {"version", kVersion},
                 {"players", game_.table().players.size()},
                 {"seed", std::to_string(seed_)},  // Many JSON tools round 64-bit numbers.
                 {"people", kit::Json::array()},
                 {"moves", kit::Json::array()}};
  for (const Seat seat : people_) save["people"].push_back(seat + 1);
  for (const Move& move : moves_) save["moves"].push_back(notationOf(move));
  return save.dump(1) + '\n';
}

std::string Session::summary() const {
  return fmt::format("{} players, {} {}, {}", game_.table().players.size(), people_.size(),
                     people_.size() == 1 ? "person" : "people",
                     kit::pluralised(std::ssize(moves_), "move"));
}

View Session::view() const {
  return viewFor(game_, people_.size() == 1 ? people_.front() : holder_);
}

bool Session::canAdvance() const {
  if (game_.isOver()) return false;
  const Step& question = game_.question();
  // Among several people, not to ask one would tell the others what that one lacks.
  return !isPerson(question.seat) || (people_.size() == 1 && question.type != Step::Type::Play &&
                                      game_.legalMoves().size() == 1);
}

void Session::advance(const std::vector<Side>& randomSides) {
  // A stream for each move, so that a resumed game goes on as it would have.
  kit::Random random(kit::Random::derive(seed_, moves_.size() + 1));
  const View view = viewFor(game_, game_.question().seat);
  const bool isRandom = std::ranges::count(randomSides, sideOf(*view.players[view.seat].role)) > 0;
  apply(isRandom ? random.pick(view.moves) : botMove(view, random));
}

Seat Session::awaited() const {
  if (game_.isOver() || people_.size() < 2) return kNobody;
  const Seat asked = game_.question().seat;
  return isPerson(asked) && asked != holder_ ? asked : kNobody;
}

void Session::play(const Move& move) {
  apply(move);
  hasPersonMoved_ = true;
}

void Session::apply(const Move& move) {
  game_.play(move);
  moves_.push_back(move);
  const bool keepsScreen = !game_.isOver() && awaited() == kNobody &&
                           (game_.turn().seat == holder_ || game_.question().seat == holder_);
  if (!keepsScreen) holder_ = kNobody;
}

bool Session::isPerson(Seat seat) const {
  return std::ranges::find(people_, seat) != people_.end();
}

}  // namespace parlour::kingdoms
